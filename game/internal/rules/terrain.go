package rules

import (
	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// TerrainAt returns a tile's terrain, or nil for bare floor and off the board.
func (f *Field) TerrainAt(p def.Pos) *def.Terrain {
	for _, l := range f.Laid {
		if l.At == p {
			return l.Terrain
		}
	}
	if !f.Layout.Holds(p) || f.Dug.Has(p) {
		return nil
	}
	return f.Layout.Terrain[p.Y][p.X]
}

// Hazards returns the tiles that hurt or run a script when entered, but for traps.
func (f *Field) Hazards() grid.Set {
	s := f.hazards.Less(f.Dug)
	for _, l := range f.Laid {
		if s = s.Without(l.At); hazardous(l.Terrain) {
			s = s.With(l.At)
		}
	}
	return s
}

func hazardous(t *def.Terrain) bool { return !t.Trap && (t.Hazard > 0 || len(t.Enter) > 0) }

// TriggersTerrain reports whether a tile that a unit has just moved onto does something to it.
func (f *Field) TriggersTerrain(u *state.Unit, from def.Pos) bool {
	t, _ := f.triggeredTerrain(u, from)
	return t != nil
}

// triggeredTerrain returns the first terrain that acts on a unit, and where. What a large one covered before it moved does not act again.
func (f *Field) triggeredTerrain(u *state.Unit, from def.Pos) (*def.Terrain, def.Pos) {
	tiles := f.hazards.Or(f.traps).Less(f.Dug)
	for _, l := range f.Laid {
		tiles = tiles.With(l.At)
	}
	if tiles = tiles.And(u.Tiles()); tiles.Empty() {
		return nil, def.Pos{}
	}
	for tiles = tiles.Less(grid.Square(from, u.Size)); !tiles.Empty() && !u.Flies(); tiles = tiles.Without(tiles.First()) {
		if t := f.TerrainAt(tiles.First()); (t.Hazard > 0 || len(t.Enter) > 0) && (!t.Trap || u.Side == view.SideEnemy) {
			return t, tiles.First()
		}
	}
	return nil, def.Pos{}
}

// Enter lets a tile act on the unit that has come to it.
func (f *Field) Enter(u *state.Unit, from def.Pos) {
	t, at := f.triggeredTerrain(u, from)
	if u.Dead || t == nil {
		return
	}
	if t.Trap {
		f.removeLaid(at)
	}
	if t.Hazard > 0 {
		f.Hurt(u, Blow{Cause: t.Name, Amount: t.Hazard})
	}
	f.Queue(state.Frame{Script: t.Enter, Self: u.ID, Source: u.ID, Target: u.ID, Tile: at, Rank: 1, Cause: t.Name})
	if t.Trap {
		f.Raise(def.OnTrap, u, u, 0)
	}
}
