package game_test

import (
	"os"
	"slices"
	"testing"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
)

func choose(i int) command.Command { return command.Command{Do: command.Choose, Index: i} }

func onFloor(floor int, screen view.Screen) func(view.View) bool {
	return func(v view.View) bool { return v.Screen == screen && v.Run.Floor == floor }
}

// holding starts a run with one of the shipped relics of the road.
func holding(t *testing.T, relic string, console ...string) *table {
	t.Helper()
	road, err := os.ReadFile("../content/data/relics/road.toml")
	must(t, err)
	c := easy(t, `
		status.boost.stats.damage = 1
		card.trigger = { type = "tower", target = "tower", effects = [{ do = "fire" }] }`, string(road), `
		pool.common.relics.add = ["pebble_a", "pebble_b"]
		relic = { pebble_a.glyph = "a", pebble_b.glyph = "b" }
		card.smite.upgrade.cost = 0
		card.smite.cost = 1`)
	g := start(t, game.Setup{Content: c, Headless: true, Stored: true}, game.Slot{ID: "ada"})
	return g.play(do(command.Dive)).console("relic " + relic).console(console...)
}

func TestRelicsThatHearOfRewards(t *testing.T) {
	g := holding(t, "begging_bowl").until(on(view.ScreenReward)).play(do(command.Skip))
	g = g.reopen(newMemory(), "ada") // the hook waits for the way down
	equal(t, "the bowl upgrades", g.until(onFloor(2, view.ScreenPick)).View().Pick.Remove, false)

	g = holding(t, "turnstile").until(on(view.ScreenReward))
	equal(t, "cards on offer", len(g.View().Reward.Cards), 2)
	equal(t, "the turnstile removes", g.play(choose(0)).until(onFloor(2, view.ScreenPick)).View().Pick.Remove, true)
}

func TestRelicsThatHearOfShops(t *testing.T) {
	g := holding(t, "forged_voucher", "gold 900").until(on(view.ScreenShop))
	gold, remove := g.View().Run.Gold, command.Command{Do: command.RemoveCard}
	equal(t, "Gold after the first payment", g.play(remove).View().Run.Gold, gold)
	equal(t, "and the second", g.play(remove).View().Run.Gold, gold-g.View().Shop.Remove)

	g = holding(t, "pawn_ticket").until(onFloor(4, view.ScreenEvent))
	most := g.View().Run.MaxHealth
	g = g.reopen(newMemory(), "ada")
	equal(t, "who asks", g.View().Event.Name, "Pawn Ticket")
	g.refuses(do(command.Skip), command.NotNow)
	g.play(choose(0), choose(0))
	equal(t, "the screen, the relics and the health", []any{g.Screen(), len(g.View().Run.Relics), g.View().Run.MaxHealth}, []any{view.ScreenShop, 2, most - 5})

	g = holding(t, "sewn_purse", "gold 900").until(on(view.ScreenShop))
	growth := func() int { return g.Snapshot().Run.Growth.Of("relic.sewn_purse") }
	equal(t, "growth by floor 4", growth(), 3)
	g.play(remove)
	equal(t, "and after paying", growth(), 1)
}

func TestRelicsThatHearOfDescentsAndEvents(t *testing.T) {
	g := holding(t, "yeast_jar", "gold 600").until(won(1))
	for g.downward().Do != command.Descend {
		g.play(g.downward())
	}
	gold := g.View().Run.Gold
	equal(t, "Gold with its interest", g.play(do(command.Descend)).View().Run.Gold, gold+gold/15)

	g = holding(t, "ferry_token").until(onFloor(2, view.ScreenEvent))
	before := g.View()
	equal(t, "why not heal", before.Event.Options[1].Refusal != "", true)
	after := g.play(choose(0)).View().Run
	equal(t, "health and Gold", []int{after.Health, after.Gold}, []int{before.Run.Health - 2, before.Run.Gold + 100})

	equal(t, "relics at an event", len(holding(t, "guest_book").until(on(view.ScreenEvent)).View().Run.Relics), 2)
}

func TestRelicsThatHearOfAssembly(t *testing.T) {
	g := holding(t, "crucible").until(on(view.ScreenAssembly)) // with too few parts it does not ask
	g.console("part lance", "part lance").until(onFloor(3, view.ScreenEvent))
	loose := func() []*view.Part {
		return lists.Filter(g.View().Run.Inventory, func(p *view.Part) bool { return p != nil })
	}
	before := len(loose())
	g.play(choose(0))
	equal(t, "parts", len(loose()), before-2)
	equal(t, "one is Purple", slices.ContainsFunc(loose(), func(p *view.Part) bool { return p.Rarity >= def.Purple }), true)

	g = holding(t, "pattern_book", "part lance", "part line", "part tripod", "part lance", "part line", "part tripod").until(on(view.ScreenAssembly))
	for i := range 2 * def.SlotCount {
		to := command.Place{Area: command.Grid, Index: 2 + i/def.SlotCount, Slot: def.Slot(i % def.SlotCount)}
		g.play(command.Command{Do: command.Move, From: command.Place{Area: command.Inventory, Index: i}, To: to})
	}
	equal(t, "the first upgrade's floor", g.until(on(view.ScreenPick)).View().Run.Floor, 3)
}

func TestAChainOfEventsGoesOnInTheNextRun(t *testing.T) {
	c := easy(t, `
		flag.owed = { name = "a debt", lasts = true }
		flag.wet = {}
		floor.six.events.add = ["collector"]
		event.collector = { hint = "a collector", after = "owed", scene = "He has found you.", options = [
			{ label = "Pay", if = { is = "flag", flag = "owed" }, effects = [{ do = "gold", amount = 1 }, { do = "unflag", flag = "owed" }] },
			{ label = "Drip", if = { is = "flag", flag = "wet" } }, { label = "Run" },
		] }
		event.shrine.options = [{ label = "Borrow", effects = [{ do = "flag", flag = "owed" }, { do = "flag", flag = "wet" }] }, { label = "Go" }]
		event.peddler.options = [{ label = "Borrow", effects = [{ do = "flag", flag = "owed" }, { do = "flag", flag = "wet" }] }, { label = "Go" }]`)
	g := start(t, game.Setup{Content: c, Headless: true, Stored: true}, game.Slot{ID: "ada"})
	collector := func() int {
		paths := g.play(do(command.Dive)).until(onFloor(6, view.ScreenPath)).View().Path.Paths
		return slices.IndexFunc(paths, func(p view.Path) bool { return p.Hint[0] == "a collector" })
	}
	equal(t, "his path in the first run", collector(), -1)
	g = g.play(choose(0), do(command.Confirm), choose(0), do(command.GiveUp)).reopen(newMemory(), "ada")
	g.play(choose(collector()), do(command.Confirm))
	equal(t, "a flag of the last run", g.View().Event.Options[1].Refusal != "", true)
	g.play(choose(0), do(command.GiveUp))
	equal(t, "his path once he is paid", collector(), -1)
}

func TestTheFinaleEndsTheStoryAndGatesNothing(t *testing.T) {
	g := atCamp(t, easy(t, `
		campaign = { finale = "heart", credits = [{ heading = "Thanks", lines = ["Go"] }] }
		level.heart = { biome = "plain", pay = 120, after = ["plain"] }
		diver.diver.ending = "Home."
		line.chalk = { text = "Turn back.", biome = "plain", floor = 3 }`))
	open := func() (ids []def.ID) {
		for _, l := range lists.Filter(g.View().Camp.Levels, func(l view.Level) bool { return l.Reachable }) {
			ids = append(ids, l.ID)
		}
		return ids
	}
	equal(t, "open at first", open(), []def.ID{"plain"})
	equal(t, "the line", g.play(do(command.Dive)).until(onFloor(3, view.ScreenBoon)).View().Boon.Line, &view.Term{Name: "Chalk", Text: "Turn back."})
	equal(t, "an ending after the first level", g.clear().Finale, nil)
	equal(t, "lines in the compendium", len(g.Player().Compendium(g.Content()).Chapters[view.TopicLines].Entries), 1)
	g.play(do(command.Leave))
	equal(t, "open then", open(), []def.ID{"plain", "heart", "plain_deep"})
	finale := g.play(do(command.Dive)).clear().Finale
	equal(t, "the ending and the credits", []string{finale.Ending, finale.Credits[0].Heading}, []string{"Home.", "Thanks"})
}
