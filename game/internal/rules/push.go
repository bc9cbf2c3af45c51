package rules

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Shove is a push or a pull.
type Shove struct {
	By     *state.Unit
	Centre def.Pos
	Tiles  int
	Pull   bool
}

// Shove moves a unit away from a centre or toward it, until it runs into something. It stops unhurt before a barred tile.
func (f *Field) Shove(u *state.Unit, s Shove) {
	if u.Dead || u.Covers(s.Centre) || s.Tiles <= 0 || f.Stat(u, def.StatSteady) > 0 {
		return
	}
	var way []def.Pos
	if f.Log != nil {
		way = append(way, u.At)
	}
	room, dir, moved := f.Destinations(u), s.Centre.Toward(u.Nearest(s.Centre)), 0
	last, next, collided := u.At, u.At, false
	for moved < s.Tiles && !u.Covers(s.Centre) {
		if s.Pull {
			dir = u.Nearest(s.Centre).Toward(s.Centre)
		}
		if next = u.At.Step(dir); !room.Has(next) {
			ahead := grid.Square(next, u.Size).Less(u.Tiles())
			if collided = !ahead.Has(s.Centre); !ahead.Less(f.Free()).Empty() {
				next = ahead.Less(f.Free()).First()
			}
			break
		}
		if f.Forbidden(u).Has(next) {
			break
		}
		last, u.At = u.At, next
		if moved++; f.Log != nil {
			way = append(way, next)
		}
		if f.TriggersTerrain(u, last) {
			break
		}
	}
	if moved > 0 {
		f.Emit(u, event.Event{Kind: event.Pushed, Tiles: way})
		f.Enter(u, last)
	}
	if u.Side == view.SideEnemy && (moved > 0 || collided) {
		f.Raise(def.OnPush, u, u, moved)
	}
	if collided {
		f.collide(u, next, s.By)
	}
}

// collide hurts a unit that was pushed against a tile, and any enemy that stands there.
func (f *Field) collide(u *state.Unit, against def.Pos, by *state.Unit) {
	blow := Blow{By: by, Cause: "a collision", From: def.FromCollision, Amount: f.Tuning.Battle.Collision.Value}
	if u.Side == view.SideEnemy {
		blow.Amount += f.DiverStat(def.StatCollision)
		f.Tally[def.TallyCollisions]++
		f.Raise(def.OnCollide, u, u, 0)
	}
	other, own := f.UnitAt(against), blow
	if t := f.TerrainAt(against); t != nil && t.Solid && t.Hazard > 0 && !u.Flies() {
		own.Amount, own.Cause = own.Amount+t.Hazard, t.Name
	}
	f.Hurt(u, own)
	if other != nil && other != u && other.Side == view.SideEnemy {
		f.Hurt(other, blow)
	}
}
