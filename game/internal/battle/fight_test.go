package battle

import (
	"math"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
)

func TestAShotFromBehindCritsAndPins(t *testing.T) {
	s := draw(t, "@..B.T").end(1)
	equal(t, "the pinned Block's health", s.at(3).Health, 24-8)

	s = draw(t, "@T...B/......").end(1)
	equal(t, "the health of a Block shot from the front", s.f.Units[2].Health, 24-4)
	equal(t, "whether it moved", s.f.Units[2].At != pos(5, 0), true)
}

func TestFlankNeedsANegativeDotProduct(t *testing.T) {
	s := draw(t, "..../..../..../.@.B")
	for tower, want := range map[def.Pos]bool{pos(5, 3): true, pos(4, 0): true, pos(3, 0): false, pos(2, 3): false} {
		equal(t, "the flank", s.f.Flanks(&state.Unit{At: tower, Size: 1}, &s.f.Units[1]), want)
	}
}

func TestAPinnedEnemyStillStrikes(t *testing.T) {
	equal(t, "health", draw(t, "@B.T").end(1).Health(), 40-8)
}

func TestACritThatKillsPaysCoin(t *testing.T) {
	equal(t, "Coin", draw(t, "@.A.T/...../....B").end(1).has(def.PayTowers), 6+1)
}

func TestAnAimedIntentHitsWhateverStandsThere(t *testing.T) {
	s := stage(t, staging{rows: "@.B.A/.....", toml: "enemy.block.speed = 0"}).walkTo(def.Down).end(1)
	equal(t, "the health of the diver, who stepped aside", s.Health(), 40)
	equal(t, "the Block's health", s.at(2).Health, 24-6)
}

func TestAChaserSpeedsUp(t *testing.T) {
	s := draw(t, "@#B").end(7)
	equal(t, "speed after 7 turns", s.f.Speed(s.at(2)), 2)
	equal(t, "speed after 9", s.end(2).f.Speed(s.at(2)), 4)
}

func TestPushingIntoSomethingHurts(t *testing.T) {
	for rows, want := range map[string]int{"@B..": 3, "@B#": 3 + 3, "@B.": 3 + 3, "@Bo": 3 + 3 + 6, "@B^.": 3 + 3, "@BS": 3 + 3} {
		equal(t, rows+": health lost", 24-draw(t, rows, "shove").cast("shove", 1).f.Units[1].Health, want)
	}
	equal(t, "the health of the enemy that was hit", draw(t, "@BS", "shove").cast("shove", 1).at(2).Health, 10-3)
}

func TestArmourAbsorbsAndThenDrops(t *testing.T) {
	s := draw(t, "@S", "guard", "guard").cast("guard", 0).cast("guard", 0).end(1)
	equal(t, "health", s.Health(), 40)
	equal(t, "armour next turn", s.f.Diver().Armour, 0)
}

func TestDashPassesUnitsAndCoolsDown(t *testing.T) {
	dash := command.Command{Do: command.Dash, Dir: def.Right}
	s := stage(t, staging{rows: "@B....#.", toml: "enemy.block.speed = 0"}).must(dash)
	equal(t, "the diver's tile", s.f.Diver().At, pos(3, 0))
	s.end(2).refuses(dash, command.Cooling)
	equal(t, "its tile, at the wall", s.end(1).must(dash).f.Diver().At, pos(5, 0))
}

func TestBuildingUpgradingAndScrapping(t *testing.T) {
	s := draw(t, "@1.../P#..B")
	build := func(x, y int) command.Command { return command.Command{Do: command.Build, At: pos(x, y)} }
	s.refuses(build(1, 0), command.NoBuilding)
	s.refuses(build(0, 1), command.NoBuilding)
	s.refuses(build(1, 1), command.Blocked)
	s.refuses(build(3, 0), command.OutOfRange)
	s.must(build(2, 0)).must(command.Command{Do: command.Upgrade, At: pos(2, 0)})
	equal(t, "damage at level 2", s.f.ShotDamage(s.at(2)), 6)
	s.refuses(command.Command{Do: command.Upgrade, At: pos(2, 0)}, command.NeedsMore)
	equal(t, "Coin after scrapping", s.must(command.Command{Do: command.Scrap, At: pos(2, 0)}).has(def.PayTowers), 1+5/2)
}

func TestWavesEnterOnTimeAndCoinStopsWithTheLast(t *testing.T) {
	s := stage(t, staging{rows: "@#1.", adjust: func(setup *Setup, _ *Start) {
		wave := def.Wave{Enemies: []*def.Enemy{setup.Content.Enemies["block"]}}
		setup.Encounter.Waves = []def.Wave{wave, wave}
	}})
	equal(t, "those announced on turn 1", len(s.View().Gates[0].Coming), 0)
	equal(t, "those announced on turn 2", len(s.end(1).View().Gates[0].Coming), 1)
	equal(t, "who stands beside the taken gate", s.end(1).at(3).Kind.ID, "block")
	equal(t, "Coin", s.end(5).has(def.PayTowers), 6+2)
}

func TestSurvivingDissolvesTheAwake(t *testing.T) {
	s := stage(t, staging{rows: "@#B..z", adjust: func(setup *Setup, _ *Start) {
		setup.Encounter.Victory, setup.Encounter.Rounds = def.VictorySurvive, 2
	}})
	equal(t, "won after one round", s.end(1).f.Won, false)
	equal(t, "won after two", s.end(1).f.Won && s.saw(event.Dissolved), true)
	equal(t, "units left, with the sleeper", len(s.f.Units), 2)
}

func TestFallingTogetherIsADefeat(t *testing.T) {
	s := stage(t, staging{rows: "@ST", deck: []def.ID{"blast"}, toml: `card.blast.effects = [{ do = "each", to = "towers", then = [{ do = "damage", amount = 99, to = "others" }] }]`})
	equal(t, "the outcome", s.cast("blast", 0).f.Outcome, state.Died)
	equal(t, "the Shard", s.f.Units[1].Dead, true)
	equal(t, "won", s.f.Won, false)
}

func TestVictoryDropsWhatWasStillToResolve(t *testing.T) {
	s := stage(t, staging{rows: "@S", deck: []def.ID{"strike"}, toml: `card.strike.effects = [{ do = "damage", amount = 99 }, { do = "damage", amount = 99, to = "self" }]`})
	equal(t, "health", s.cast("strike", 1).Health(), 40)
}

func TestAnEnemyThatSplitsIsNotTheLast(t *testing.T) {
	s := stage(t, staging{rows: "@A.", deck: []def.ID{"strike", "strike"}, toml: `enemy.prism.hooks = [{ on = "death", effects = [{ do = "summon", enemy = "shard", amount = 2 }] }]`})
	equal(t, "won", s.cast("strike", 1).cast("strike", 1).f.Won, false)
	equal(t, "units", len(s.f.Units), 3)
}

func TestABossReturnsWithTwiceItsHealth(t *testing.T) {
	s := stage(t, staging{rows: "@K.T", deck: []def.ID{"strike", "strike"}, toml: "card.strike.effects.1.amount = 99"}).cast("strike", 1)
	equal(t, "its health in the second cycle", s.at(1).Health, 60)
	s.run(command.Release, command.Release).end(1)
	equal(t, "whether the crit pinned it", s.saw(event.Pinned), false)
	equal(t, "won", s.cast("strike", 1).f.Won, true)
}

func TestBossHealth(t *testing.T) {
	for _, c := range []struct{ base, cycles, want int }{
		{30, 0, 30}, {30, 3, 240}, {0, 0, 1}, {1, 29, 1 << 29}, {1, 30, math.MaxInt32}, {4, 29, math.MaxInt32}, {1, 99, math.MaxInt32},
	} {
		equal(t, "a boss's health", rules.BossHealth(c.base, c.cycles), c.want)
	}
}

func TestAStatusFromAnEnemyLastsARound(t *testing.T) {
	s := stage(t, staging{rows: "@S", toml: `enemy.shard.moves = [{ damage = 1, effects = [{ do = "apply", status = "chill", amount = 1 }] }, { kind = "cast" }]`})
	equal(t, "steps when chilled", s.end(1).has(def.PaySteps), 1)
	equal(t, "steps a round later", s.end(1).has(def.PaySteps), 2)
}

func TestAnIntentDoesNoMoreThanItShowed(t *testing.T) {
	const rally = `
		status.zeal = { fade = "never", stats = { damage = 2, speed = 3 } }
		enemy.block.moves = [{ kind = "cast", speed = 0, effects = [
			{ do = "apply", status = "zeal", amount = 1, to = "allies" }, { do = "wait", amount = 100 },
		] }]`
	s := stage(t, staging{rows: "B#@S/##../####/...S", toml: rally})
	shown := s.View().Units[2].Intent.Damage
	restored, err := s.end(1).reopened(untouched)
	equal(t, "the error", err, nil)
	equal(t, "the damage dealt", 40-s.run(command.Release).Health(), shown)
	equal(t, "the damage dealt across a quit", 40-restored.Health(), shown)
	equal(t, "the damage that the next intent shows", s.View().Units[2].Intent.Damage, shown+2)

	s = stage(t, staging{rows: "B#@.........S", toml: rally})
	speed := s.View().Units[2].Intent.Speed
	equal(t, "the tiles walked", 12-int(s.end(1).run(command.Release).f.Units[2].At.X), speed)
}

func TestEveryHitOfOneEnemyOnAnotherCounts(t *testing.T) {
	s := draw(t, "@.B.A").end(1)
	equal(t, "whether the Block stands, hurt", s.f.Units[1].Health < s.f.Units[1].MaxHealth, true)
	equal(t, "hits by their own", s.f.Tally[def.TallyFriendlyFire], 1)
}

func TestFreeCardsCannotDrawEachOtherForEver(t *testing.T) {
	const echo = "[card.echo]\ncost = 0\neffects = [{ do = 'draw', amount = 1 }, { do = 'armour', amount = 1 }]"
	s := stage(t, staging{rows: "@.......B", toml: echo, deck: []def.ID{"echo", "echo"}})
	for range 2 {
		for len(s.f.Hand) > 0 && s.f.Played < 20 {
			s.cast("echo", 0)
		}
		equal(t, "cards played in a turn", s.f.Played, 3)
		equal(t, "cards in the next hand", len(s.end(1).f.Hand), 2)
	}
}
