package field

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// Jump puts a unit on a free tile without passing those between.
func (f *Field) Jump(u *Unit, to def.Pos, kind event.Kind) {
	f.relocate(u, to, kind)
	f.Enter(u)
}

func (f *Field) relocate(u *Unit, to def.Pos, kind event.Kind) {
	from := u.At
	if u.At = to; u.Role == view.RoleDiver {
		f.Moved += from.Distance(to)
	}
	if f.Log != nil {
		f.Tell(u, event.Event{Kind: kind, Tiles: []def.Pos{from, to}})
	}
}

// Barred returns the tiles onto which a unit is never moved. No tower may block a gate or an exit.
func (f *Field) Barred(u *Unit) grid.Set {
	if u.Role == view.RoleTower {
		return f.Reserved
	}
	return grid.Set{}
}

// Landing returns where a unit goes to take another's place: there, or if that is barred the nearest free tile that is not.
func (f *Field) Landing(u *Unit, place def.Pos) (def.Pos, bool) {
	if barred := f.Barred(u); barred.Has(place) {
		return f.Free().Less(barred).Nearest(place)
	}
	return place, true
}

// Swap has two units trade places.
func (f *Field) Swap(a, b *Unit) {
	forA, roomForA := f.Landing(a, b.At)
	forB, roomForB := f.Landing(b, a.At)
	if a == b || a.Dead || b.Dead || !roomForA || !roomForB || f.Stat(b, def.StatSteady) > 0 {
		return
	}
	f.relocate(a, forA, event.Leapt)
	f.relocate(b, forB, event.Leapt)
	f.Enter(a)
	f.Enter(b)
}

// Shove is a push or a pull.
type Shove struct {
	By     *Unit
	Centre def.Pos
	Tiles  int
	Pull   bool
}

// Shove moves a unit away from a centre or toward it, until it runs into something. It stops unhurt before a barred tile.
func (f *Field) Shove(u *Unit, s Shove) {
	if u.Dead || u.At == s.Centre || s.Tiles <= 0 || f.Stat(u, def.StatSteady) > 0 {
		return
	}
	var way []def.Pos
	if f.Log != nil {
		way = append(way, u.At)
	}
	free, dir, moved := f.Free(), s.Centre.Toward(u.At), 0
	next, collided := u.At, false
	for moved < s.Tiles && u.At != s.Centre {
		if s.Pull {
			dir = u.At.Toward(s.Centre)
		}
		if next = u.At.Step(dir); !free.Has(next) {
			collided = next != s.Centre
			break
		}
		if f.Barred(u).Has(next) {
			break
		}
		u.At = next
		if moved++; f.Log != nil {
			way = append(way, next)
		}
		if f.Catches(u) {
			break
		}
	}
	if moved > 0 {
		f.Tell(u, event.Event{Kind: event.Pushed, Tiles: way})
		f.Enter(u)
	}
	if u.Enemy != nil && (moved > 0 || collided) {
		f.Raise(def.OnPush, u, u, moved)
	}
	if collided {
		f.collide(u, next, s.By)
	}
}

// collide hurts a unit that was pushed against a tile, and any enemy that stands there.
func (f *Field) collide(u *Unit, against def.Pos, by *Unit) {
	blow := Blow{By: by, Cause: "a collision", Amount: f.Tuning.Battle.Collision.Value}
	if u.Enemy != nil {
		blow.Amount += f.DiverStat(def.StatCollision)
		f.Tally[def.TallyCollisions]++
		f.Raise(def.OnCollide, u, u, 0)
	}
	other, own := f.UnitAt(against), blow
	if t := f.TerrainAt(against); t != nil && t.Solid && t.Hazard > 0 && !u.flies() {
		own.Amount, own.Cause = own.Amount+t.Hazard, t.Name
	}
	f.Hurt(u, own)
	if other != nil && other.Enemy != nil {
		f.Hurt(other, blow)
	}
}

func (u *Unit) flies() bool { return u.Enemy != nil && u.Enemy.Flies }
