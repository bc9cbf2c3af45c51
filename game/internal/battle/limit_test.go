package battle

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
)

func TestOnlySoManyTowersStand(t *testing.T) {
	s := stage(t, staging{rows: "T@...S", toml: "tuning.tower.limit = 1"})
	s.refuses(command.Command{Do: command.Build, At: pos(2, 0)}, command.Full)
	equal(t, "the error", s.Perform(def.Script{{Do: def.DoBuild}}, pos(2, 0), nil), nil)
	equal(t, "the towers after a free one", s.f.Tiles((*state.Unit).IsTower), grid.Tile(pos(2, 0)))
}

func wave(id def.ID, n int) func(*Setup, *Start) {
	return func(setup *Setup, _ *Start) {
		setup.Encounter.Waves = []def.Wave{{Enemies: slices.Repeat([]*def.Enemy{setup.Content.Enemies[id]}, n)}}
	}
}

func TestAnEnemyTooManyWaitsAtItsGate(t *testing.T) {
	s := stage(t, staging{rows: "@........1", toml: "tuning.enemy.awake = 1", adjust: wave("block", 2)})
	equal(t, "those waiting", fmt.Sprint(s.View().Gates[0].Waiting), "[Block]")
	s, err := s.end(1).reopened(untouched)
	equal(t, "the error", errors.Join(err, s.Perform(def.Script{{Do: def.DoDestroy, To: def.ToEnemies}}, pos(0, 0), nil)), nil)
	equal(t, "whether the fight is won", s.f.Won, false)
	equal(t, "who stands at the gate next round", s.end(1).at(9).Kind.ID, "block")
}

func TestTheFirstWaveStartsNearUnlessItAims(t *testing.T) {
	for id, x := range map[def.ID]int{"block": 3, "prism": 9} {
		equal(t, "who is there", stage(t, staging{rows: "@........1", toml: "tuning.enemy.opening = 3", adjust: wave(id, 1)}).at(x).Kind.ID, id)
	}
}

func TestABossIsNeverSlowedAndHasItsOwnCycles(t *testing.T) {
	s := stage(t, staging{rows: "@.........K", toml: "enemy.monolith.cycles = 5"})
	speed := s.f.Speed(s.at(10))
	s.f.Apply(s.at(10), s.f.Content.Statuses["chill"], 2, false)
	equal(t, "its speed when chilled", s.f.Speed(s.at(10)), speed)
	equal(t, "its cycles", s.View().Units[1].Cycles, 5)
}

func TestAnAuraHoldsOnlyNearItsLivingBearer(t *testing.T) {
	s := stage(t, staging{rows: "@S.B..S", toml: "enemy.block.auras = [{ within = 2, stats = { plating = 3 } }]", deck: []def.ID{"strike"}})
	plating := func(x int) int { return s.f.Stat(s.at(x), def.StatPlating) }
	equal(t, "the plating of the near, the bearer and the far", [3]int{plating(1), plating(3), plating(6)}, [3]int{3, 0, 0})
	equal(t, "the error", s.Perform(def.Script{{Do: def.DoDestroy}}, pos(3, 0), nil), nil)
	equal(t, "the plating afterwards", plating(1), 0)
}
