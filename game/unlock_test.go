package game_test

import (
	"slices"
	"testing"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
)

const wares = `
	biome.plain.pools.add = ["gems"]
	pool.gems.cards = ["jet", "onyx"]
	card.jet.effects = [{ do = "armour", amount = 1 }]
	card.onyx.effects = [{ do = "armour", amount = 2 }]
	unlock.gems = { price = 100, pools = ["gems"], inherited = true }
	unlock.mole = { price = 300, diver = "mole", after = "gems" }
	unlock.claws = { price = 400, kits = ["claws"], needs = "first_clear" }`

func buy(id def.ID) command.Command { return command.Command{Do: command.BuyUnlock, ID: id} }

func TestWhatIsLockedSaysHowItOpens(t *testing.T) {
	g := atCamp(t, easy(t, mole, wares)).console("gold 450")
	shown := g.View().Camp.Divers[1]
	equal(t, "the diver", shown.Needs, "Buy Gems. Buy Mole at camp, under Unlocks, for 300 Gold.")
	equal(t, "its second kit", shown.Kits[1].Needs, "Clear 1 level. Buy Claws at camp, under Unlocks, for 400 Gold.")
	g.refuses(command.Command{Do: command.Dive, Diver: "mole"}, command.Locked)
	g.refuses(buy("mole"), command.Locked)
	g.refuses(buy("wings"), command.NoSuch)
	g.refuses(command.Command{Do: command.SwitchUnlock, ID: "gems"}, command.NotOwned)

	g.play(buy("gems"), buy("mole")).console("unlock first_clear")
	g.refuses(buy("gems"), command.AlreadyOwned)
	g.refuses(buy("claws"), command.NeedsMore)
	g.refuses(command.Command{Do: command.SwitchUnlock, ID: "mole"}, command.Unmet)
	g.refuses(command.Command{Do: command.Dive, Kit: "claws"}, command.Locked)
	result := g.play(command.Command{Do: command.Dive, Diver: "mole"}, do(command.GiveUp)).View().Result
	equal(t, "in reach", result.Reach, []view.Reach{{Name: "Claws", Price: 400, Short: 350}})
}

func TestASetLeadsTheNextRunsOffersAndCanBeSwitchedOff(t *testing.T) {
	g := atCamp(t, easy(t, mole, wares)).console("gold 100")
	// offers counts the set's cards in the first offers of some runs.
	offers := func(runs int) (n int) {
		for range runs {
			n += lists.Count(g.play(do(command.Dive)).offered(), func(id def.ID) bool { return id == "jet" || id == "onyx" })
			g.play(do(command.GiveUp), do(command.Leave))
		}
		return n
	}
	equal(t, "before it is bought", offers(10), 0)
	g.play(buy("gems"), command.Command{Do: command.Dive, Text: "seed"})
	equal(t, "the first offer has both", slices.Contains(g.offered(), "jet") && slices.Contains(g.offered(), "onyx"), true)
	g.play(do(command.GiveUp), do(command.Leave))
	later := offers(10)
	equal(t, "later it comes by chance", later > 0 && later < 20, true)
	g.play(command.Command{Do: command.SwitchUnlock, ID: "gems"})
	equal(t, "switched off", offers(10), 0)
}

func TestOnlyAPlaythroughHasAnythingLocked(t *testing.T) {
	c := easy(t, mole, wares)
	daily, err := game.Daily(game.Setup{Content: c}, "2031-03-15", "seed")
	plan := sit(t, daily, err).Snapshot().Run.Plan
	equal(t, "the daily dive's kit and closed pools", []any{plan.Kit.ID, len(plan.Closed)}, []any{def.ID("claws"), 0})
	g := start(t, game.Setup{Content: c, Unlocked: true}, game.Slot{}).play(command.Command{Do: command.Dive, Kit: "claws"})
	equal(t, "a simulation's closed and featured pools", len(g.Snapshot().Run.Plan.Closed)+len(g.Snapshot().Run.Plan.Featured), 0)
}

func TestAnOfferIsRedrawnAsOftenAsASkillAllows(t *testing.T) {
	g := atCamp(t, easy(t, `skill.look = { prices = [1], stats = { redraws = 1 } }`)).console("skill look").play(do(command.Dive))
	first := g.offered()
	second := g.play(do(command.Redraw)).offered()
	equal(t, "as many cards, all of them others", len(slices.Compact(slices.Sorted(slices.Values(append(first, second...))))), 6)
	g.refuses(do(command.Redraw), command.NeedsMore)
}

func TestAPartIsKeptForOneRun(t *testing.T) {
	g := atCamp(t, easy(t, `skill.keep = { prices = [1], stats = { kept_parts = 1 } }`)).console("skill keep")
	g.play(do(command.Dive)).console("part anvil").until(won(1)).lift()
	kept := g.play(do(command.Leave)).View().Camp.Parts
	equal(t, "parts kept", len(kept), 1)
	equal(t, "the next run's part", g.play(do(command.Dive)).View().Run.Inventory[0].Name, kept[0].Name)
	equal(t, "parts after a death", len(g.play(do(command.GiveUp), do(command.Leave)).View().Camp.Parts), 0)
}
