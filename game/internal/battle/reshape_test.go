package battle

import (
	"testing"

	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/state"
)

const laidTerrain = `
terrain.rock = { glyph = "#", solid = true, opaque = true }
terrain.ice = { glyph = "#", solid = true, lasts = 2 }
terrain.charge = { glyph = "!", lasts = 1, ends = [{ do = "damage", amount = 7 }] }
`

func (s *scene) lay(id def.ID, p def.Pos) *scene {
	s.t.Helper()
	equal(s.t, "the error", s.Perform(def.Script{{Do: def.DoLay, Terrain: s.f.Content.Terrains[id]}}, p, nil), nil)
	return s
}

func TestALastingWallCutsNothingOff(t *testing.T) {
	s := stage(t, staging{rows: "@...B/.....", toml: laidTerrain}).lay("rock", pos(2, 0)).lay("rock", pos(2, 1)).lay("rock", pos(4, 0))
	equal(t, "the walls", s.f.Walls(), grid.Tile(pos(2, 0)))
}

func TestTimedTerrainBlocksUntilItGoes(t *testing.T) {
	s, err := stage(t, staging{rows: "@.S", toml: laidTerrain}).lay("ice", pos(1, 0)).end(1).reopened(untouched)
	equal(t, "the error", err, nil)
	equal(t, "health behind it", s.Health(), 40)
	equal(t, "the turns shown", s.View().Terrain[0].Turns, 1)
	equal(t, "health once it has gone", s.end(1).Health(), 35)
}

func TestTimedTerrainEndsOnWhoeverStandsThere(t *testing.T) {
	s := stage(t, staging{rows: "@.......B", toml: laidTerrain}).lay("charge", pos(0, 0))
	equal(t, "the forecast", s.View().Forecast.Damage, 7)
	equal(t, "health two rounds on", s.end(2).Health(), 33)
}

const keg = `terrain.keg = { glyph = "!", lasts = 2, ends = [{ do = "damage", amount = 7, to = "diver", within = 1, around = "target" }] }
terrain.bomb = { glyph = "!", lasts = 1, ends = [{ do = "destroy", to = "enemies", within = 1, around = "target" }] }`

func TestLayingAFuseAgainDoesNotPutItOff(t *testing.T) {
	s := stage(t, staging{rows: "@..#B", toml: keg}).lay("keg", pos(1, 0)).end(1).lay("keg", pos(1, 0))
	equal(t, "health after the second turn", s.end(1).Health(), 33)
}

func TestABlastTakesInWhoeverStandsOnIt(t *testing.T) {
	s := stage(t, staging{rows: "@#BBB", toml: keg}).lay("bomb", pos(2, 0)).end(1)
	equal(t, "units left: the diver, and the enemy two steps from it", len(s.f.Units), 2)
}

func TestATramplerWalksThroughTowersAndWalls(t *testing.T) {
	s, err := stage(t, staging{rows: "@.F#S", toml: muteTowers + "enemy.shard.tramples = true"}).end(1).reopened(untouched)
	equal(t, "the error", err, nil)
	equal(t, "health, units and walls", [3]int{s.Health(), len(s.f.Units), s.f.Walls().Len()}, [3]int{35, 2, 0})
}

func TestAMoveLeavesTerrain(t *testing.T) {
	for rows, want := range map[string]grid.Set{"@..S": grid.Of(pos(2, 0), pos(3, 0)), "@.A": grid.Of(pos(0, 0), pos(1, 0))} {
		s := stage(t, staging{rows: rows, toml: laidTerrain + "enemy.shard.moves.1.leaves = 'charge'\nenemy.prism.moves.1.leaves = 'charge'"}).end(1)
		equal(t, rows, grid.Of(s.View().Terrain[0].Tiles...), want)
	}
}

func TestLootMakesWayForAWall(t *testing.T) {
	s := stage(t, staging{rows: "@...B", toml: laidTerrain})
	s.f.Items = []state.Item{{Loot: loot.Loot{Gold: 5}, At: pos(3, 0)}}
	s.lay("ice", pos(3, 0))
	equal(t, "whether the wall stands, and the loot lies on the ground", [2]bool{!s.f.Ground.Has(pos(3, 0)), s.f.Ground.Has(s.f.Items[0].At)}, [2]bool{true, true})
}
