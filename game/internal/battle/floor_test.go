package battle

import (
	"strings"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var (
	gold  = loot.Loot{Kind: view.LootGold, Gold: 10}
	salve = loot.Loot{Kind: view.LootSalve}
)

func TestThePortalOpensOnVictory(t *testing.T) {
	s := draw(t, "@PA", "strike", "strike").walkTo(def.Right)
	s.refuses(command.Command{Do: command.Descend}, command.ExitShut)
	s.cast("strike", 2).cast("strike", 2).end(50)
	equal(t, "the outcome", s.run(command.Descend).f.Outcome, state.Descended)
}

func TestTimedLiftsComeAndGo(t *testing.T) {
	s := draw(t, "@LL")
	for clock, want := range map[int][2]view.ExitState{
		1: {view.ExitDue, view.ExitDue}, 2: {view.ExitOpen, view.ExitDue}, 6: {view.ExitClosed, view.ExitOpen}, 11: {view.ExitClosed, view.ExitClosed},
	} {
		s.f.Clock = clock
		exits := s.View().Exits
		equal(t, "the lifts' states", [2]view.ExitState{exits[0].State, exits[1].State}, want)
	}
}

func TestBoardingIsAChannel(t *testing.T) {
	s := draw(t, "@R.S").walkTo(def.Right)
	equal(t, "the forecast of escaping", s.View().Forecast.Boarding.Escapes, true)
	equal(t, "the outcome", s.run(command.Lift).f.Outcome, state.Lifted)
	equal(t, "health after standing through the enemy phase", s.Health(), 40-5)

	s = stage(t, staging{rows: "@R.S", toml: "tuning.lift.cage = 3"}).walkTo(def.Right)
	equal(t, "the forecast in a cage", *s.View().Forecast.Boarding, view.Boarding{Cage: 3, Damage: 2, Escapes: true})
	equal(t, "health after the same in a cage", s.run(command.Lift).Health(), 40-2)

	s = stage(t, staging{rows: "@R.S", toml: `enemy.shard.moves.1.effects = [{ do = "push", amount = 1 }]`}).walkTo(def.Right)
	equal(t, "the forecast for one who will be pushed off", s.View().Forecast.Boarding.Escapes, false)
	equal(t, "their outcome", s.run(command.Lift).f.Outcome, state.OnFloor)

	s = draw(t, "@R").walkTo(def.Right).run(command.Lift)
	equal(t, "whether boarding was immediate with nothing awake", s.f.Outcome == state.Lifted && !s.saw(event.Boarding), true)
}

func TestWalkingIsFreeAndTicksTheClock(t *testing.T) {
	s := draw(t, "@T....").walkTo(def.Right, def.Right, def.Right, def.Right, def.Right)
	equal(t, "the clock after five steps", s.f.Clock, 2)
	equal(t, "whether the tower stepped aside", s.at(0).IsTower(), true)
}

func TestTheWalkToALiftStopsShortOfTheSleepers(t *testing.T) {
	s := draw(t, "T@.....z/......R.", "strike").run(command.ToLift)
	equal(t, "steps to the sleeper", s.f.Diver().At.Distance(pos(7, 0)), 3)
	s.refuses(command.Command{Do: command.ToLift}, command.NoSafeWay)

	s.walkTo(def.Right)
	equal(t, "whether rounds resumed", s.saw(event.Woke) && !s.f.Calm && len(s.f.Hand) == 1, true)
	equal(t, "Coin", s.has(def.PayTowers), 6)
}

func TestTowersLeaveSleepersAlone(t *testing.T) {
	equal(t, "the sleeper's health", draw(t, "@..Tz#B").end(1).at(4).Health, 24)
}

func TestGatheringTakesWhatIsSafe(t *testing.T) {
	s := stage(t, staging{rows: "C..@..C...Cz", adjust: func(_ *Setup, start *Start) {
		start.Salves, start.Health, start.Chests = 3, 10, [][]loot.Loot{{gold, salve}, {gold}, {gold}}
	}}).run(command.Gather)
	equal(t, "piles taken", len(s.TakeLoot()), 2)
	equal(t, "what is left: the guarded chest, and a salve over the cap", len(s.View().Loot), 2)
	equal(t, "salves after drinking one and going back", s.run(command.Drink, command.Gather).f.Salves, 3)
}

func TestTheGuardianHoldsTheKeyToTheVault(t *testing.T) {
	s := stage(t, staging{rows: "V.@..G", deck: []def.ID{"strike", "strike"}, adjust: func(_ *Setup, start *Start) { start.Vault = []loot.Loot{gold} }})
	s.walkTo(def.Left).refuses(command.Command{Do: command.Gather}, command.NoSafeWay)
	s.walkTo(def.Right, def.Right, def.Right).cast("strike", 5).cast("strike", 5)
	equal(t, "the key", s.f.Key, true)
	equal(t, "what the vault held", len(s.run(command.Gather).TakeLoot()), 1)
	equal(t, "the key afterwards", s.f.Key, false)
}

func TestARivalLootsAndLeaves(t *testing.T) {
	s := stage(t, staging{rows: "@....r.C..R", adjust: func(_ *Setup, start *Start) { start.Chests = [][]loot.Loot{{gold}} }})
	equal(t, "whether it took the Gold", s.end(1).saw(event.RivalTook), true)
	equal(t, "units once the round time is up", len(s.end(12).f.Units), 1)
	equal(t, "loot left", len(s.f.Items), 0)
}

func TestARivalTurnsOnARichDiverNearALift(t *testing.T) {
	for _, c := range []struct {
		haul, depth int
		turns       bool
	}{{200, 0, false}, {201, 0, true}, {201, 1, false}, {261, 1, true}} {
		s := stage(t, staging{rows: "@...R/r....", adjust: func(setup *Setup, start *Start) { setup.Depth, start.Haul = c.depth, c.haul }})
		equal(t, "whether the rival turned", s.walkTo(def.Right).saw(event.RivalTurned), c.turns)
	}
}

func TestAKilledRivalDropsWhatItTook(t *testing.T) {
	s := stage(t, staging{rows: "@..rC#B", deck: []def.ID{"dart"}, toml: "card.dart.effects.1.amount = 99", adjust: func(_ *Setup, start *Start) {
		start.Chests = [][]loot.Loot{{gold}}
	}}).end(1).cast("dart", 3)
	equal(t, "what lies there", s.View().Loot[0], gold.Show(pos(3, 0)))
}

func TestNothingMovesATowerOntoAnExit(t *testing.T) {
	moved := func(rows, effect string, tower int, dirs ...def.Dir) *scene {
		card := `card.move = { target = "tower", effects = [{ ` + effect + ` }] }`
		return stage(t, staging{rows: rows, toml: card, deck: []def.ID{"move"}}).walkTo(dirs...).cast("move", tower)
	}
	s := moved("@R.T#B", `do = "swap"`, 3, def.Right)
	equal(t, "the diver, swapped off the lift", s.f.Diver().At, pos(3, 0))
	equal(t, "whether the tower landed beside the lift", s.at(0).IsTower(), true)

	s = moved("@T.P.#B", `do = "push", amount = 3`, 1)
	equal(t, "whether a pushed tower stopped short, unhurt", s.at(2).IsTower() && !s.saw(event.Damaged), true)
	equal(t, "whether a pulled one did", moved("@L.T#B", `do = "pull", amount = 2`, 3).at(2).IsTower(), true)

	s = draw(t, "@RT").walkTo(def.Right, def.Right)
	equal(t, "whether a tower gave way past the lift", s.at(0).IsTower(), true)
}

func TestOnlyTheKillOfAShownCarrierReveals(t *testing.T) {
	carriers := 0
	for _, x := range []int{0, 1} {
		s := stage(t, staging{
			rows: "1.@", deck: []def.ID{"dart"}, toml: "card.dart.effects.1.amount = 99",
			adjust: func(setup *Setup, start *Start) {
				shard := setup.Content.Enemies["shard"]
				setup.Encounter.Waves, start.Drops = []def.Wave{{Enemies: []*def.Enemy{shard, shard}}}, []loot.Loot{gold}
			},
		})
		shown := strings.Contains(s.showUnit(s.at(x)).Text, "Carries loot.")
		equal(t, "whether loot fell", s.cast("dart", x).saw(event.Dropped), shown)
		equal(t, "whether the kill revealed anything", s.Revealed(), shown)
		if shown {
			carriers++
		}
	}
	equal(t, "the carriers", carriers, 1)
}
