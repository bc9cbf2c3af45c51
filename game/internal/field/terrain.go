package field

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// Laid is terrain that an effect put on bare floor.
type Laid = view.Laid

// TerrainAt returns a tile's terrain, or nil for bare floor and off the board.
func (f *Field) TerrainAt(p def.Pos) *def.Terrain {
	for _, l := range f.Laid {
		if l.At == p {
			return l.Terrain
		}
	}
	if !f.Layout.Holds(p) {
		return nil
	}
	return f.Layout.Terrain[p.Y][p.X]
}

// Lay puts terrain on a tile. It is never solid, and never on a gate or an exit, so it cuts nobody off.
func (f *Field) Lay(t *def.Terrain, p def.Pos) {
	if t.Solid || !f.Ground.Less(f.Reserved).Has(p) {
		return
	}
	f.lift(p)
	f.Laid = append(slices.Clip(f.Laid), Laid{At: p, Terrain: t})
	f.Log.Add(event.Event{Kind: event.Laid, Name: t.Name, At: p})
}

func (f *Field) lift(p def.Pos) {
	if i := slices.IndexFunc(f.Laid, func(l Laid) bool { return l.At == p }); i >= 0 {
		f.Laid = slices.Concat(f.Laid[:i], f.Laid[i+1:])
	}
}

// Perilous returns the tiles that anyone would rather go round.
func (f *Field) Perilous() grid.Set {
	s := f.perilous
	for _, l := range f.Laid {
		if s = s.Without(l.At); perilous(l.Terrain) {
			s = s.With(l.At)
		}
	}
	return s
}

func perilous(t *def.Terrain) bool { return !t.Trap && (t.Hazard > 0 || len(t.Enter) > 0) }

// Catches reports whether the tile that a unit stands on does something to it.
func (f *Field) Catches(u *Unit) bool {
	t := f.TerrainAt(u.At)
	return t != nil && !u.flies() && (t.Hazard > 0 || len(t.Enter) > 0) && (!t.Trap || u.Enemy != nil)
}

// Enter lets a tile act on the unit that has come to it.
func (f *Field) Enter(u *Unit) {
	if u.Dead || !f.Catches(u) {
		return
	}
	t := f.TerrainAt(u.At)
	if t.Trap {
		f.lift(u.At)
	}
	if t.Hazard > 0 {
		f.Hurt(u, Blow{Cause: t.Name, Amount: t.Hazard})
	}
	f.Queue(Frame{Script: t.Enter, Self: u.ID, Source: u.ID, Target: u.ID, Tile: u.At, Rank: 1, Cause: t.Name})
}
