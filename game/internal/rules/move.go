package rules

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Jump puts a unit on a free tile without passing those between.
func (f *Field) Jump(u *state.Unit, to def.Pos, kind event.Kind) {
	f.Enter(u, f.relocate(u, to, kind))
}

func (f *Field) relocate(u *state.Unit, to def.Pos, kind event.Kind) (from def.Pos) {
	from = u.At
	if u.At = to; u.Role == view.RoleDiver {
		f.Moved += from.Distance(to)
	}
	if f.Log != nil {
		f.Emit(u, event.Event{Kind: kind, Tiles: []def.Pos{from, to}})
	}
	return from
}

// Forbidden returns the tiles onto which a unit is never moved. No tower or ally may block a gate or an exit.
func (f *Field) Forbidden(u *state.Unit) grid.Set {
	if u.Role == view.RoleTower || u.Role == view.RoleAlly {
		return f.Reserved
	}
	return grid.Set{}
}

// Landing returns where a unit goes to take another's place: there, or if that is barred the nearest free tile that is not.
func (f *Field) Landing(u *state.Unit, place def.Pos) (def.Pos, bool) {
	if barred := f.Forbidden(u); barred.Has(place) {
		return f.Free().Less(barred).Nearest(place)
	}
	return place, true
}

// Swap has two units of one size trade places.
func (f *Field) Swap(a, b *state.Unit) {
	forA, roomForA := f.Landing(a, b.At)
	forB, roomForB := f.Landing(b, a.At)
	if a == b || a.Size != b.Size || a.Dead || b.Dead || !roomForA || !roomForB || f.Stat(b, def.StatSteady) > 0 {
		return
	}
	fromA, fromB := f.relocate(a, forA, event.Leapt), f.relocate(b, forB, event.Leapt)
	f.Enter(a, fromA)
	f.Enter(b, fromB)
}

// Destinations returns the tiles to which a unit could be moved.
func (f *Field) Destinations(u *state.Unit) grid.Set { return f.Free().Or(u.Tiles()).Fits(u.Size) }
