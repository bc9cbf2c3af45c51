package battle

import (
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
)

// casting stages a board with one card in the hand, which has these effects on an enemy.
func casting(t *testing.T, rows, effects, toml string) *scene {
	t.Helper()
	return stage(t, staging{rows: rows, deck: []def.ID{"spell"}, toml: "card.spell = { target = 'enemy', effects = [" + effects + "] }\n" + toml})
}

func TestDestroySparesABoss(t *testing.T) {
	s := casting(t, "@KB", "{ do = 'destroy', to = 'enemies' }", "").cast("spell", 1)
	equal(t, "the boss's health and cycle", [2]int{s.at(1).Health, int(s.at(1).Cycle)}, [2]int{30, 0})
	equal(t, "the units left", len(s.f.Units), 2)
}

func TestMudSlowsOnlyASmallWalker(t *testing.T) {
	for toml, want := range map[string]int8{"": 1, "enemy.block.flies = true": 2, largeBlock: 2} {
		s := stage(t, staging{rows: "@..~~B./...~~..", toml: toml}).end(1)
		equal(t, toml+": tiles moved", 5-s.f.Units[1].At.X, want)
	}
}

func TestPlatingStopsNothingOfACrit(t *testing.T) {
	for rows, want := range map[string]int{"@T.B": 4 - 3, "@..B.T": 8} {
		s := stage(t, staging{rows: rows, toml: stillBlock + "enemy.block.stats.plating = 3"}).end(1)
		equal(t, rows+": health lost", 24-s.at(3).Health, want)
	}
}

func TestASteadyEnemyIsNotPushed(t *testing.T) {
	s := casting(t, "@B..", "{ do = 'push', amount = 2 }", "enemy.block.stats.steady = 1").cast("spell", 1)
	equal(t, "its health, where it stood", s.at(1).Health, 24)
}

func TestAPullStopsUnhurtBesideTheDiver(t *testing.T) {
	s := casting(t, "@..B", "{ do = 'pull', amount = 5 }", "").cast("spell", 3)
	equal(t, "its health", s.at(1).Health, 24)
}

func TestAPinLastsOneRoundAndSlipsOffTheSlippery(t *testing.T) {
	s := casting(t, "@....B", "{ do = 'pin' }", "").cast("spell", 5)
	equal(t, "its column while pinned", s.end(1).f.Units[1].At.X, 5)
	equal(t, "its column a round later", s.end(1).f.Units[1].At.X, 3)

	s = casting(t, "@....B", "{ do = 'pin' }", "enemy.block.stats.slippery = 1").cast("spell", 5)
	equal(t, "the column of a slippery one", s.end(1).f.Units[1].At.X, 3)
}

func TestArmourIsUsedUp(t *testing.T) {
	equal(t, "health after two blows on 3 armour", draw(t, "S@S", "guard").cast("guard", 0).end(1).Health(), 40-5-5+3)
}

func TestAnEnemysArmourLastsUntilItActsAgain(t *testing.T) {
	s := stage(t, staging{rows: "@#B", toml: "enemy.block.moves = [{ kind = 'cast', effects = [{ do = 'armour', amount = 4, to = 'self' }] }]"})
	equal(t, "its armour", s.end(1).at(2).Armour, 4)
	equal(t, "its armour after casting again", s.end(1).at(2).Armour, 4)
}

func TestAStatusStopsAtItsMostAndFadesByOne(t *testing.T) {
	s := casting(t, "@#B", "{ do = 'apply', status = 'burn', amount = 9 }", "status.burn.most = 3").cast("spell", 2)
	for _, want := range []int{3, 2, 1, 0} {
		equal(t, "its stacks", s.at(2).Stacks(nil), want)
		s.end(1)
	}
	equal(t, "its health", s.at(2).Health, 24-3-2-1)
}

func TestAWaveTakesTheGatesThatItNames(t *testing.T) {
	s := stage(t, staging{rows: "1.2@.3", adjust: func(setup *Setup, _ *Start) {
		all := setup.Content.Enemies
		setup.Encounter.Waves = []def.Wave{{Enemies: []*def.Enemy{all["shard"], all["block"]}, Gates: []int{3, 1}}}
	}})
	equal(t, "who stands at gates 3 and 1", [2]def.ID{s.at(5).Kind.ID, s.at(0).Kind.ID}, [2]def.ID{"shard", "block"})
}

func TestTheSummonedPayNoCoin(t *testing.T) {
	s := stage(t, staging{rows: "@.T#B/...##", toml: "enemy.shard.health = 1"})
	s.f.Summon(s.setup.Content.Enemies["shard"], pos(1, 0))
	equal(t, "whether the crit killed it", s.end(1).saw(event.Killed), true)
	equal(t, "Coin", s.has(def.PayTowers), 6)
}

func TestOnlyADrawIsARevelation(t *testing.T) {
	s := draw(t, "@#B", "plan", "plan", "plan", "plan", "plan", "plan")
	equal(t, "whether a draw reveals", s.cast("plan", 0).Revealed(), true)
	equal(t, "whether armour does", draw(t, "@#B", "guard").cast("guard", 0).Revealed(), false)
}

func TestALiftCanBeBoardedOnlyWhileItIsOpen(t *testing.T) {
	s := draw(t, "@L#B").walkTo(def.Right)
	lift := command.Command{Do: command.Lift}
	for clock, want := range map[int]command.Reason{5: command.ExitShut, 6: command.Allowed, 10: command.Allowed, 11: command.ExitShut} {
		s.f.Clock = clock
		equal(t, "the refusal", s.Check(lift).Reason, want)
	}
}

func TestBoardingTakesARoundWhenAWaveIsDue(t *testing.T) {
	s := stage(t, staging{rows: "@R.1", deck: []def.ID{"dart"}, toml: "card.dart.effects.1.amount = 99", adjust: func(setup *Setup, _ *Start) {
		wave := def.Wave{Enemies: []*def.Enemy{setup.Content.Enemies["shard"]}}
		setup.Encounter.Waves = []def.Wave{wave, wave}
	}})
	s.cast("dart", 3).walkTo(def.Right).end(1)
	equal(t, "whether it takes a round", s.run(command.Lift).saw(event.Boarding), true)
}
