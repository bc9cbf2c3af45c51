package battle

import (
	"fmt"
	"slices"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// mine stages a fight with a lode of three ore, whose waves are still to come.
func mine(t *testing.T, rows, toml string, waves int) *scene {
	t.Helper()
	return stage(t, staging{rows: rows, toml: toml, deck: []def.ID{"strike"}, adjust: func(setup *Setup, start *Start) {
		start.Ore, setup.Encounter.Waves = []int{10, 20, 40}, make([]def.Wave, waves)
	}})
}

// toLit walks the diver round the lode to the lit tile.
func (s *scene) toLit() *scene {
	s.t.Helper()
	for _, next := range s.Route(s.f.Lit()) {
		s.walkTo(s.f.Diver().At.Toward(next))
	}
	return s
}

const field = "......./......./.@.$.../......./......."

func TestOreIsDrilledFromTheLitTileWhichThenMoves(t *testing.T) {
	s := mine(t, field, "", 3)
	equal(t, "the forecast, off the lit tile", s.View().Forecast.Ore, 0)
	lode := s.toLit().View().Lode
	equal(t, "the lit tile", lode.Lit, pos(2, 2))
	equal(t, "the forecast", s.View().Forecast.Ore, 10)
	equal(t, "the haul", s.end(1).f.Haul, 10)
	equal(t, "the lit tile afterwards", s.View().Lode.Lit, lode.Next)
	equal(t, "the haul after staying put", s.end(1).f.Haul, 10)
	equal(t, "the haul after following the light", s.toLit().end(1).f.Haul, 30)
	equal(t, "the ore for the run", len(s.TakeLoot()), 2)
	s.refuses(command.Command{Do: command.Step, Dir: s.f.Diver().At.Toward(lode.At)}, command.Blocked)
}

func TestTheLodeSealsWithTheFirstRoundOfTheLastWave(t *testing.T) {
	s := stage(t, staging{rows: "1....../......./.@.$.../......./.......", toml: "enemy.shard.speed = 0", adjust: func(setup *Setup, start *Start) {
		start.Ore, setup.Encounter.Waves = []int{10, 20}, []def.Wave{{}, {Enemies: []*def.Enemy{setup.Content.Enemies["shard"]}}}
	}})
	equal(t, "the rounds left", s.View().Lode.Rounds, 3)
	equal(t, "the haul of the last round", s.end(2).toLit().end(1).f.Haul, 10)
	equal(t, "its state", s.f.Lode.State, view.LodeSealed)
	equal(t, "the haul once it is sealed", s.toLit().end(1).f.Haul, 10)
}

func TestAnEmptiedLodeFallsOnTheShownTiles(t *testing.T) {
	s := mine(t, "...B.../......./.@.$.../......./.......", "enemy.block.speed = 0\nenemy.block.moves.1.damage = 0", 4)
	for range 3 {
		s.toLit().end(1)
	}
	equal(t, "whether the Block's tile is shown", slices.Contains(s.View().Lode.Falls, pos(3, 0)), true)
	equal(t, "the forecast", s.View().Forecast.Damage, 5)
	s, err := s.reopened(untouched)
	equal(t, "the error", err, nil)
	block := s.at(3).MaxHealth
	equal(t, "the health of the diver and the Block", [2]int{s.end(1).Health(), s.at(3).Health}, [2]int{35, block - 12})
	equal(t, "health a round later", s.end(1).Health(), 35)
}

func TestVictoryEndsTheLodesRound(t *testing.T) {
	s := mine(t, "..S..../.@.$.../.......", "enemy.shard.health = 1", 0).toLit().cast("strike", 2)
	equal(t, "the haul", s.f.Haul, 10)
	equal(t, "its state", s.f.Lode.State, view.LodeSealed)
}

func TestAnEaterTakesTheRichestOreGrowsAndDropsHalf(t *testing.T) {
	s := mine(t, ".....S./@..$.../.......", "enemy.shard.hunts = 'lode'", 4)
	equal(t, "what it faces", s.View().Units[1].Faces, pos(3, 1))
	eater := &s.end(1).f.Units[1]
	equal(t, "the ore left", fmt.Sprint(s.f.Lode.Ore), "[10 20]")
	equal(t, "its health and damage", [2]int{eater.Health, s.f.IntentDamage(eater)}, [2]int{10 + 4, 5 + 2})
	equal(t, "what it is after once the lode is empty", s.end(2).View().Units[1].After, event.Diver)
	equal(t, "whether that counts as emptied", s.f.Lode.Emptied, false)
	equal(t, "the error", s.Perform(def.Script{{Do: def.DoDestroy}}, s.f.Units[1].At, nil), nil)
	equal(t, "the ore that it drops", s.View().Loot[0].Worth, 35)
}

func TestASquatterHoldsTheLitTile(t *testing.T) {
	s := mine(t, "..S..../@..$.../.......", "enemy.shard.hunts = 'light'", 4).end(2)
	equal(t, "where it stands", s.f.Units[1].At, s.f.Lit())
	equal(t, "health at a distance", s.Health(), 40)
	equal(t, "health beside it", s.walkTo(def.Right).end(1).Health(), 35)
}

func TestAMoveCanComeFromTheLodeOrTheLifts(t *testing.T) {
	for shape, want := range map[string]grid.Set{
		"lode":  grid.Of(pos(1, 1), pos(3, 1), pos(2, 0), pos(2, 2)),
		"lifts": grid.Of(pos(0, 0), pos(0, 1), pos(0, 2), pos(1, 2), pos(2, 2), pos(3, 2)),
	} {
		s := mine(t, "@..A/..$./R...", "enemy.prism.moves.1.range = 1\nenemy.prism.moves.1.shape = '"+shape+"'", 3)
		equal(t, shape, s.at(3).Aim, want)
	}
}
