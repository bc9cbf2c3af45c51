package dive_test

import (
	"fmt"
	"strings"
	"testing"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/internal/tuitest"
)

// from starts on a floor, and goes down to a screen.
func from(t *testing.T, floor int, to view.Screen, patches ...string) *tuitest.Game {
	t.Helper()
	g := tuitest.Start(t, tuitest.Setup{Floor: floor, Patches: append(patches, tuitest.Easy(t))})
	g.Reach(to)
	return g
}

func run(g *tuitest.Game) *view.Run { return g.Host.View().Run }

func TestThreePathsStandSideBySide(t *testing.T) {
	g := from(t, 1, view.ScreenPath, "tuning.track.paths = 3", `
		floor.four.shops = ["stall", "cart", "market"]
		floor.eight.shops = ["market", "archive", "cart"]
		floor.six.events = ["shrine", "peddler", "well"]
		floor.ten.encounters = ["throne", "lair", "den"]
		encounter.den = { map = "marsh", victory = "boss", waves = [{ enemies = ["monolith"] }] }
		event.well = { hint = "a well", scene = "Deep.", options = [{ label = "Look" }, { label = "Go" }] }`)
	g.Golden("run/three_paths")
	g.Play("3 enter")
	if got := run(g).Track[0].Path; got != 2 {
		t.Errorf("path %d was taken", got)
	}
}

func TestACardIsTakenOrSkipped(t *testing.T) {
	for keys, gain := range map[string]int{"2": 1, "enter enter": 1, "n": 0, "click-on Skip": 0} {
		g := from(t, 1, view.ScreenReward)
		before := len(run(g).Deck)
		if g.Play(keys, "absent Floor Cleared"); len(run(g).Deck) != before+gain {
			t.Errorf("%s: the deck went from %d cards to %d", keys, before, len(run(g).Deck))
		}
	}
}

func TestTheShopTrades(t *testing.T) {
	g := from(t, 3, view.ScreenShop)
	g.Console("gold 100", "part cannon")
	cards := len(run(g).Deck)
	for _, trade := range []struct {
		lines []string
		gold  int
	}{
		{[]string{"click-on Salve", "expect sold"}, 170},
		{[]string{"click-on Remove a card", "esc"}, 170},
		{[]string{"enter enter"}, 110},
		{[]string{"up enter", "expect becomes", "enter", "i", "expect Strike+", "esc"}, 50},
		{[]string{"expect ✗ 100", "click-on Toughness", "expect Needs"}, 50},
		{[]string{"click-on Sell a part", "click-on Cannon"}, 79},
	} {
		if g.Play(trade.lines...); run(g).Gold != trade.gold {
			t.Fatalf("%q left %d Gold, want %d\n%s", trade.lines, run(g).Gold, trade.gold, g.Frame())
		}
	}
	if len(run(g).Deck) != cards-1 {
		t.Errorf("the deck went from %d cards to %d", cards, len(run(g).Deck))
	}
}

func TestTheShopSaysWhichPartCompletesADesign(t *testing.T) {
	g := from(t, 3, view.ScreenBattle)
	g.Reach(view.ScreenAssembly)
	g.Apply(command.Command{Do: command.Move, From: command.Place{Index: 1}, To: command.Place{Area: command.Repository}})
	g.Reach(view.ScreenShop)
	g.Play("expect It would complete design 2", "down", "absent It would complete")
}

func TestAnEventSaysWhyAnOptionIsShut(t *testing.T) {
	g := from(t, 5, view.ScreenBattle)
	g.Reach(view.ScreenAssembly)
	g.Play("r", "click-on stranger", "enter")
	refusal := g.Host.View().Event.Options[2].Refusal
	g.Play("expect "+refusal, "3", "expect Walk on", "2 enter", "expect Upgrade a Card", "enter", "expect Bank it")
}

func TestTheLiftBanksWhatItPromised(t *testing.T) {
	g := from(t, 3, view.ScreenExit)
	g.Play("expect Bank 129 Gold for good", "expect Go down with 120 at risk", "f enter")
	g.Play("expect 129 Gold banked", "expect ×1.08", "expect floor 3", "expect Return to Menu")
	if g.Play("click-on Dive again"); run(g).Floor != 3 {
		t.Errorf("diving again starts on floor %d, and the checkpoint is 3", run(g).Floor)
	}
}

func TestADeathTellsWhatWasLostAndKept(t *testing.T) {
	g := from(t, 3, view.ScreenShop)
	g.Console("gear cap", "gear boots")
	g.Play("q", "click-on Give up", "expect lose the 160 at risk", "enter", "expect Paused") // it opens on the harmless answer
	g.Play("enter right enter", "expect You lost the 160 at risk: 120 Gold, 40 in finds", "expect win it back", "expect Cap", "expect ◈ Boots", "expect Giving up", "expect 4 of 10")
}

func TestALongTrackKeepsItsFloorAndTheBossInSight(t *testing.T) {
	const floors = `biome.plain.floors = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
		"nine", "nine", "nine", "nine", "nine", "nine", "nine", "nine", "nine", "nine", "ten"]`
	for _, floor := range []int{1, 12, 19} {
		g := from(t, floor, view.ScreenBattle, floors)
		g.Play("m", fmt.Sprintf("expect ┃%2d †", floor), "expect 20 ♛ Boss")
	}
}

func TestStartingGoldIsNotAtRisk(t *testing.T) {
	g := from(t, 1, view.ScreenBoon, "tuning.track.starting_gold = 200")
	g.Play(fmt.Sprintf("expect  %d at risk · Depth Bonus", run(g).Gold-200))
}

func TestALiftsSumStartsFromWhatIsAtRisk(t *testing.T) {
	g := from(t, 3, view.ScreenShop)
	g.Console("gear cap", "gear boots")
	g.Reach(view.ScreenExit)
	frame := strings.Join(strings.Fields(g.Frame()), " ")
	for _, want := range []string{"160 at risk · Bonus", "Go down with 160 at risk", "At risk 160", "Gear, to the stash -40", "Bank 129 Gold"} {
		if !strings.Contains(frame, want) {
			t.Errorf("%q is not in\n%s", want, g.Frame())
		}
	}
}

// route puts relics in the pools, and marks on the second and third floors.
const route = `pool.common.relics = ["anvil", "bellows", "chisel", "dowel"]
	floor.two.elites = ["holdout"]
	floor.three.elites = ["holdout"]
	tuning.track.first_relic = 1`

func TestTheRouteShowsItsMarksAndWhereTheyLead(t *testing.T) {
	g := from(t, 1, view.ScreenRelic, route)
	name := g.Host.View().Relic.Relics[1].Name
	g.Play("expect A Relic for the Dive", "2", "x", "expect "+name, "esc")
	g.Until(func(v view.View) bool { return v.Path != nil && v.Run.Floor == 2 })
	g.Play("expect Elite: a harder fight")
	g.Golden("run/route")
}

func TestAPathCanBeSwitchedUntilItIsConfirmed(t *testing.T) {
	for keys, want := range map[string]int{"1 2": 1, "2 left": 0, "2 2 esc": 1, "1\nclick-on [2]": 1} {
		g := from(t, 1, view.ScreenPath)
		if g.Play(keys, "expect [1]", "expect [2]", "expect This Path Cannot Be Undone", "enter"); run(g).Track[0].Path != want {
			t.Errorf("%q took path %d", keys, run(g).Track[0].Path)
		}
	}
}

func TestADeepStartTakesOneKey(t *testing.T) {
	g := from(t, 7, view.ScreenBuild)
	if g.Play("expect for the 6 floors that you skip", "2", "expect Choose Your Path"); !run(g).Designs[3].Complete {
		t.Errorf("the build has no second tower:\n%s", g.Frame())
	}
}

func TestARelicOnOfferExplainsItsTerms(t *testing.T) {
	g := from(t, 1, view.ScreenRelic, `pool.common.relics = ["match"]
		tuning.track.first_relic = 1
		status.singed.stats.damage = -1
		relic.match = { glyph = "m", hooks = [{ on = "crit", effects = [{ do = "apply", status = "singed", amount = 1 }] }] }`)
	g.Play("expect Singed: ", "?", "expect Singed: ")
}
