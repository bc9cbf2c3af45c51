package battle

import (
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
)

// spending stages a fight that goes on, for a diver whose own resource is heat.
func spending(t *testing.T, heat, toml string, deck ...def.ID) *scene {
	t.Helper()
	return stage(t, staging{
		rows: "@.......#B", deck: deck,
		toml:   "resource.heat = { " + heat + " }\ndiver.diver.resources = ['heat']\n" + toml,
		adjust: func(setup *Setup, _ *Start) { setup.Diver = setup.Content.Divers["diver"] },
	})
}

func TestAResourceThatIsKeptPilesUpToItsMost(t *testing.T) {
	s := spending(t, "pays = ['cards'], refill = 'keep', start = 1, income = -1, most = 6", "", "guard", "guard")
	equal(t, "heat at the start", s.has(def.PayCards), 1)
	equal(t, "heat after a card", s.cast("guard", 0).has(def.PayCards), 0)
	equal(t, "the next card's refusal", s.View().Hand[0].Refusal, "Needs 1 Heat, you have 0")
	for _, want := range []int{2, 4, 6, 6} {
		equal(t, "heat a turn later", s.end(1).has(def.PayCards), want)
	}
	s, err := s.reopened(untouched)
	equal(t, "the error", err, nil)
	equal(t, "what the view calls energy", s.View().Energy, 6)
	equal(t, "the resources, with heat in place of energy", len(s.View().Resources), 4)
}

func TestAResourceCanReplaceCoin(t *testing.T) {
	s := spending(t, "pays = ['towers'], refill = 'turn', income = 3, most = 4", "")
	build := command.Command{Do: command.Build, At: pos(1, 0)}
	equal(t, "heat after building", s.must(build).has(def.PayTowers), 1)
	s.refuses(command.Command{Do: command.Build, At: pos(2, 0)}, command.NeedsMore)
	equal(t, "heat next turn", s.end(1).has(def.PayTowers), 4)
	equal(t, "heat after a refund, at its most", s.must(command.Command{Do: command.Scrap, At: build.At}).has(def.PayTowers), 4)
}

func TestOneResourceCanPayForTwoThings(t *testing.T) {
	s := spending(t, "pays = ['cards', 'steps'], refill = 'turn'", "", "guard")
	equal(t, "heat, which is energy and steps together", s.has(def.PayCards), 5)
	equal(t, "heat after a step and a card", s.walkTo(def.Right).cast("guard", 0).has(def.PaySteps), 3)
}

func TestADashCanBePaidFor(t *testing.T) {
	dash := command.Command{Do: command.Dash, Dir: def.Right}
	s := spending(t, "pays = ['dash'], refill = 'keep', start = 4, income = 1", "")
	equal(t, "turns until the dash is ready", s.View().DashIn, 0)
	equal(t, "heat after it", s.must(dash).has(def.PayDash), 1)
	equal(t, "turns until the next", s.View().DashIn, 2)
	s.end(1).refuses(dash, command.NeedsMore)
	s.end(1).must(dash)
}

func TestWhatIsOwedIsPaidOnceAndAcrossAQuit(t *testing.T) {
	s := stage(t, staging{rows: "@#B", toml: `enemy.block.moves = [
		{ kind = "cast", effects = [{ do = "energy", amount = -1 }, { do = "steps", amount = 2 }, { do = "draw", amount = 1 }, { do = "wait", amount = 1 }] },
		{ kind = "cast" },
	]`})
	s, err := s.end(1).reopened(untouched)
	equal(t, "the error", err, nil)
	equal(t, "energy and steps", [2]int{s.has(def.PayCards), s.has(def.PaySteps)}, [2]int{2, 4})
	s.end(1)
	equal(t, "the same a turn later", [2]int{s.has(def.PayCards), s.has(def.PaySteps)}, [2]int{3, 2})
}

func TestACardCanReadyTheDash(t *testing.T) {
	dash := command.Command{Do: command.Dash, Dir: def.Right}
	s := stage(t, staging{rows: "@.......#B", deck: []def.ID{"wind"}, toml: "card.wind.effects = [{ do = 'ready_dash' }]"})
	equal(t, "the diver's tile after two dashes", s.must(dash).cast("wind", 0).must(dash).f.Diver().At, pos(6, 0))
}

func TestACardNeedsAllThatItTakesOfOneResource(t *testing.T) {
	s := spending(t, "pays = ['cards', 'steps'], refill = 'turn'", "card.dear = { cost = 3, effects = [{ do = 'steps', amount = -2 }] }", "dear")
	equal(t, "its refusal", s.View().Hand[0].Refusal, "")
	equal(t, "its refusal after a step", s.walkTo(def.Right).View().Hand[0].Refusal, "Needs 5 Heat, you have 4")
}
