package rules

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// reshape works out where units can stand and shots can pass.
func (f *Field) reshape() {
	f.Ground, f.Clear = f.Board.Less(f.solid.Less(f.Dug)), f.Board.Less(f.opaque.Less(f.Dug))
	for _, l := range f.Laid {
		if l.Terrain.Solid {
			f.Ground = f.Ground.Without(l.At)
		}
		if l.Terrain.Opaque {
			f.Clear = f.Clear.Without(l.At)
		}
	}
	if f.Lode.State != view.LodeNone {
		f.Ground = f.Ground.Without(f.Lode.At)
	}
}

// Lay puts terrain on a tile that can be stood on, but not on a gate or an exit.
func (f *Field) Lay(t *def.Terrain, p def.Pos) {
	if !f.Ground.Less(f.Reserved).Has(p) || t.Solid && !f.canBlock(p, t.Lasts == 0) {
		return
	}
	// A fuse that is burning keeps its time, or laying it every turn would put it off for ever.
	if len(t.Ends) > 0 && f.TerrainAt(p) == t {
		return
	}
	f.removeLaid(p)
	f.Laid = append(f.Laid, view.Laid{At: p, Terrain: t, Turns: int8(t.Lasts)})
	if t.Solid || t.Opaque {
		f.reshape()
		f.Unbury()
	}
	f.Log.Add(event.Event{Kind: event.Laid, Name: t.Name, At: p})
}

// LayAll lays terrain on each of some tiles.
func (f *Field) LayAll(t *def.Terrain, tiles grid.Set) {
	for p := range tiles.All() {
		f.Lay(t, p)
	}
}

// Unbury moves loot that lies in solid terrain to the nearest ground. Loot cannot keep
// a wall from being laid, as the forecast does not know where it will fall.
func (f *Field) Unbury() {
	for i, it := range f.Items {
		if it.Where == state.OnGround && !f.Ground.Has(it.At) {
			f.Items = slices.Clone(f.Items)
			f.Items[i].At, _ = f.Ground.Nearest(it.At)
		}
	}
}

// canBlock reports whether a tile may be made solid. No unit or chest is buried, and nothing cut off for good.
func (f *Field) canBlock(p def.Pos, forGood bool) bool {
	if f.Chests.Or(grid.Of(f.Layout.Vault...)).Has(p) || f.UnitAt(p) != nil {
		return false
	}
	from := f.Diver().Tiles()
	return !forGood || from.Flood(f.Ground.Without(p)) == from.Flood(f.Ground).Without(p)
}

func (f *Field) removeLaid(p def.Pos) {
	if i := slices.IndexFunc(f.Laid, func(l view.Laid) bool { return l.At == p }); i >= 0 {
		f.Laid = slices.Delete(f.Laid, i, i+1)
		f.reshape()
	}
}

// Walls returns the tiles that are solid and stop shots, which can be dug or trampled.
func (f *Field) Walls() grid.Set { return f.Board.Less(f.Ground).Less(f.Clear) }

// Dig takes the walls among some tiles away. It leaves one that would open onto no ground, where an enemy could be stranded.
func (f *Field) Dig(tiles grid.Set) {
	walls := tiles.And(f.Walls())
	for p := range f.Ground.Flood(f.Ground.Or(walls)).And(walls).All() {
		f.Log.Add(event.Event{Kind: event.Dug, Name: f.TerrainAt(p).Name, At: p})
		f.Dug = f.Dug.With(p)
		f.removeLaid(p)
		f.reshape()
	}
}

// LaidWalls returns the tiles that effects have made solid.
func (f *Field) LaidWalls() (tiles grid.Set) {
	for _, l := range f.Laid {
		if l.Terrain.Solid {
			tiles = tiles.With(l.At)
		}
	}
	return tiles
}

// Breach takes away, with no effect, the laid walls among some tiles.
func (f *Field) Breach(tiles grid.Set) {
	for p := range tiles.And(f.LaidWalls()).All() {
		f.Log.Add(event.Event{Kind: event.Dug, Name: f.TerrainAt(p).Name, At: p})
		f.removeLaid(p)
	}
}

// AgeTerrain counts a turn off the terrain that lasts only so long, and ends what has none left.
func (f *Field) AgeTerrain() { f.age(func(view.Laid) int8 { return 1 }) }

// Detonate ends now the timed terrain that does something when it ends: that of one kind, or with nil all.
func (f *Field) Detonate(kind *def.Terrain) {
	f.age(func(l view.Laid) int8 {
		if l.Terrain == kind || kind == nil && len(l.Terrain.Ends) > 0 {
			return l.Turns
		}
		return 0
	})
}

func (f *Field) age(by func(view.Laid) int8) {
	if !slices.ContainsFunc(f.Laid, timed) {
		return
	}
	left := f.Laid[:0]
	for _, l := range f.Laid {
		if !timed(l) || l.Turns > by(l) {
			l.Turns = max(l.Turns-by(l), 0)
			left = append(left, l)
			continue
		}
		f.Queue(state.Frame{
			Script: l.Terrain.Ends, Self: event.Diver, Source: event.Diver, Target: idOf(f.UnitAt(l.At)), Tile: l.At, Rank: 1, Cause: l.Terrain.Name,
		})
	}
	f.Laid = left
	f.reshape()
}

// ClearTimedTerrain takes away, with no effect, all that lasts only so long.
func (f *Field) ClearTimedTerrain() {
	f.Laid = slices.DeleteFunc(f.Laid, timed)
	f.reshape()
}

func timed(l view.Laid) bool { return l.Turns > 0 }
