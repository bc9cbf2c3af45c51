package game_test

import (
	"slices"
	"testing"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// mole is a second diver, with a resource, two kits and cards of its own.
const mole = `
	campaign.divers = ["mole"]
	resource.dirt = { refill = "keep", income = 1, text = "It piles up." }
	diver.mole = { health = 400, rule = "It digs.", resources = ["dirt"], kits = ["spade", "claws"], pools = ["mole"] }
	pool.mole.cards = ["burrow", "heave", "tunnel"]
	card.burrow.effects = [{ do = "gain", resource = "dirt", amount = 1 }]
	card.heave.effects = [{ do = "gain", resource = "dirt", amount = 2 }]
	card.tunnel.effects = [{ do = "gain", resource = "dirt", amount = 3 }]
	kit.spade = { deck = ["smite", "smite", "smite", "smite"], designs = [["lance", "line", "tripod"], ["frost", "ring", "plinth"]] }
	kit.claws = { deck = ["smite"], designs = [["lance", "line", "tripod"], ["frost", "ring", "plinth"]] }`

// offered returns the ids of the cards of the next offer.
func (g *table) offered() (ids []def.ID) {
	g.t.Helper()
	for _, card := range g.until(on(view.ScreenReward)).View().Reward.Cards {
		ids = append(ids, card.ID)
	}
	slices.Sort(ids)
	return ids
}

func TestADiverHasItsOwnKitsAndCards(t *testing.T) {
	g := atCamp(t, easy(t, mole))
	g.refuses(command.Command{Do: command.Dive, Diver: "nobody"}, command.NoSuch)
	g.refuses(command.Command{Do: command.Dive, Diver: "mole", Kit: "surveyor"}, command.NoSuch)
	shown := g.View().Camp.Divers[1]
	equal(t, "its resources", shown.Resources, []view.Term{{Name: "Dirt", Text: "It piles up."}})

	g.play(command.Command{Do: command.Dive, Kit: "claws"})
	equal(t, "the health of the kit's diver", g.View().Run.MaxHealth, 400)
	equal(t, "its offer", g.offered(), []def.ID{"burrow", "heave", "tunnel"})
	record, _ := g.play(do(command.GiveUp), do(command.Dive), do(command.GiveUp)).Record()
	equal(t, "who dives again", []def.ID{record.DiverID, record.KitID}, []def.ID{"mole", "claws"})

	first := g.play(do(command.Leave), do(command.Dive)).offered()
	equal(t, "the first diver is offered its cards", slices.Contains(first, "burrow"), false)
}

func TestEachDiverHasItsOwnBestTime(t *testing.T) {
	c := easy(t, mole)
	g := start(t, game.Setup{Content: c, Headless: true, Stored: true}, game.Slot{ID: "ada"})
	g.play(command.Command{Do: command.Dive, Diver: "mole"}).until(won(2))
	g = g.reopen(newMemory(), "ada")
	equal(t, "the mole's first time is its best", g.clear().BestTime, true)
	g.play(do(command.Leave), command.Command{Do: command.Dive, ID: "plain"})
	equal(t, "the other's ghost", len(g.Snapshot().Run.Plan.Ghost), 0)
	equal(t, "the other's first time is its best", g.clear().BestTime, true)
	times := g.Player().View(c).BestTimes
	equal(t, "whose times", []string{times[0].Diver, times[1].Diver}, []string{"Diver", "Mole"})
}

func TestTheDailyDiveTakesEachDiverAndKitInTurn(t *testing.T) {
	c := easy(t, mole)
	var kits []def.ID
	for _, day := range []string{"2031-03-12", "2031-03-13", "2031-03-14", "2031-03-15"} {
		_, diver, kit := game.DailyStart(c, day)
		kits = append(kits, diver.ID+" "+kit.ID)
	}
	equal(t, "four days", kits, []def.ID{"diver surveyor", "mole spade", "diver veteran", "mole claws"})
}
