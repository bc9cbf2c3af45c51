package rules

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
)

// Walk moves a tower or an ally up to so many steps toward some tiles: onto one that is free, or else beside them.
func (f *Field) Walk(u *state.Unit, goal grid.Set, steps int) {
	if !u.IsTower() && !u.IsAlly() || steps <= 0 {
		return
	}
	free := f.Free().With(u.At)
	stands, toward := free.Less(f.Forbidden(u)), goal.First()
	for stands = stands.With(u.At); !goal.Meets(stands); {
		goal = goal.Grow()
	}
	ways := &f.Ways
	if !ways.Search(goal.And(stands), free, f.Hazards(), u.At) && !ways.Search(goal.And(stands), f.Ground, f.Ground.Less(free), u.At) {
		return
	}
	var buf [def.MaxWidth + def.MaxHeight]def.Pos
	way, landed := append(buf[:0], u.At), 1
	for at, ok := ways.Next(u.At, toward); ok && free.Has(at) && len(way) <= steps; at, ok = ways.Next(at, toward) {
		if way = append(way, at); stands.Has(at) {
			if u.At, landed = at, len(way); f.TriggersTerrain(u, way[landed-2]) {
				break
			}
		}
	}
	if landed == 1 {
		return
	}
	f.EmitWalk(u, way[:landed])
	if f.Enter(u, way[landed-2]); u.IsTower() {
		f.Raise(def.OnWalk, u, u, landed-1)
	}
}

// Advance walks a tower to where it has the best shot. With none, and for an ally, it goes for the nearest enemy.
func (f *Field) Advance(u *state.Unit, steps int) {
	foe := f.nearestFoe(u)
	if foe == nil {
		return
	}
	goal := foe.Tiles()
	if u.IsTower() {
		if post, ok := f.bestPost(u, steps); ok {
			goal = grid.Tile(post)
		}
	}
	f.Walk(u, goal, steps)
}

// bestPost returns the tile within some steps on which a tower's shot is worth most. The nearest wins a tie.
func (f *Field) bestPost(t *state.Unit, steps int) (post def.Pos, ok bool) {
	from, best := t.At, 0
	open := f.Free().Less(f.Hazards())
	for seen, ring := (grid.Set{}), t.Tiles(); steps >= 0 && !ring.Empty(); steps-- {
		for t.At = range ring.Less(f.Forbidden(t)).All() {
			if _, struck := f.aim(t); f.shotWorth(t, struck) > best {
				best, post = f.shotWorth(t, struck), t.At
			}
		}
		seen = seen.Or(ring)
		ring = seen.Grow().And(open).Less(seen)
	}
	t.At = from
	return post, best > 0
}

// EmitWalk logs the way that a unit has gone, if it has moved.
func (f *Field) EmitWalk(u *state.Unit, way []def.Pos) {
	if f.Log != nil && len(way) > 1 {
		f.Emit(u, event.Event{Kind: event.Moved, Tiles: append([]def.Pos(nil), way...)})
	}
}
