package battle

import (
	"cmp"

	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var noTiles grid.Set

func (b *Battle) planIntents() {
	for i := range b.f.Units {
		if u := &b.f.Units[i]; u.IsAwake() {
			b.plan(u, true)
		}
	}
	b.planRival()
}

// plan gives an enemy its next intent. One that has just woken does not roll
// for it, so that waking it reveals nothing and can be previewed and undone.
func (b *Battle) plan(u *state.Unit, roll bool) {
	u.JustWoke, u.Intent, u.Aim = false, 0, noTiles
	if !u.Dead {
		u.Intent = int16(b.nextMove(u, roll) + 1)
	}
	if b.f.ChooseQuarry(u); u.Intent == 0 {
		return
	}
	if m, target := u.Move(), b.f.Quarry(u).At; m.Kind == def.Aimed {
		u.Aim = b.aimOf(u, m, target)
		if u.Aim.Empty() {
			return // it keeps this move until it has had its shot
		}
	}
	u.Pattern = u.Intent
}

// aimOf returns the tiles that a move locks. A large enemy shoots from all of its tiles.
func (b *Battle) aimOf(u *state.Unit, m *def.Move, target def.Pos) grid.Set {
	if m.Shape == def.ShapeLode || m.Shape == def.ShapeLifts {
		return b.aimOfPlaces(m, target).And(b.f.Ground).Less(u.Tiles())
	}
	from := u.Nearest(target)
	tiles := grid.Aim(m.Shape, from, target, m.Range, b.f.Clear)
	if u.Size == 1 || tiles.Empty() || m.Shape >= def.ShapeBlast {
		return tiles.Less(u.Tiles())
	}
	for p := range u.Tiles().All() {
		facings, n := grid.Facings(m.Shape, p, m.Range, b.f.Clear)
		tiles = tiles.Or(facings[int(from.Toward(target))%n])
	}
	return tiles.Less(u.Tiles())
}

// aimOfPlaces returns the tiles of a move that comes from the lode or the lifts. On a floor without them it comes from the target's tile.
func (b *Battle) aimOfPlaces(m *def.Move, target def.Pos) (tiles grid.Set) {
	if m.Shape == def.ShapeLode {
		if b.f.Lode.State != view.LodeNone {
			target = b.f.Lode.At
		}
		return grid.Tile(target).Within(m.Range)
	}
	cross := func(p def.Pos) grid.Set { return grid.Reach(def.ShapeCross, p, def.MaxWidth, b.f.Board).With(p) }
	for _, e := range b.exits {
		if e.kind != view.Portal {
			tiles = tiles.Or(cross(e.at))
		}
	}
	return cmp.Or(tiles, cross(target))
}

// nextMove returns the index of the move that a pattern gives, or -1 if none is possible.
func (b *Battle) nextMove(u *state.Unit, roll bool) int {
	moves := u.Kind.Moves
	possible := func(i int) bool {
		m := &moves[i]
		return (m.Cycle == 0 || m.Cycle == b.cycleOf(u)) && effect.HoldsOf(&b.f, m.If, u)
	}
	if u.Kind.Order == def.OrderWeighted && roll {
		weights := make([]int, len(moves))
		for i := range moves {
			if possible(i) {
				weights[i] = max(moves[i].Weight, 1)
			}
		}
		return b.f.Intents.Weighted(weights)
	}
	from := 0
	if u.Kind.Order == def.OrderCycle {
		from = int(u.Pattern)
	}
	for n := range moves {
		if i := (from + n) % len(moves); possible(i) {
			return i
		}
	}
	return -1
}

// cycleOf returns the cycle whose moves an enemy uses. Past the last that its pattern names, it keeps those.
func (b *Battle) cycleOf(u *state.Unit) int {
	last := 1
	for i := range u.Kind.Moves {
		last = max(last, u.Kind.Moves[i].Cycle)
	}
	return min(int(u.Cycle)+1, last)
}

// wakeSleepers wakes the sleepers that the diver has come near, and turns a rival.
func (b *Battle) wakeSleepers() {
	f := &b.f
	diver := f.Diver().At
	for i := range f.Units {
		if u := &f.Units[i]; u.Asleep && b.alarms(u, diver) {
			f.Wake(u)
		}
	}
}

// alarms reports whether a tile is one of those of a unit's alarm.
func (b *Battle) alarms(u *state.Unit, p def.Pos) bool {
	if u.Role != view.RoleRival {
		return u.Nearest(p).Distance(p) <= b.wakeRange()
	}
	return b.alarm(u).Has(p)
}

// alarm returns the tiles on which the diver would bring a sleeping unit into the fight.
func (b *Battle) alarm(u *state.Unit) grid.Set {
	if u.Role != view.RoleRival {
		return u.Tiles().Within(b.wakeRange())
	}
	if b.f.Haul <= b.rivalHaul {
		return noTiles
	}
	return b.openLifts().Within(b.f.Tuning.Enemy.RivalRange.Value)
}

func (b *Battle) wakeRange() int {
	return max(b.f.Tuning.Enemy.WakeRange.Value-b.f.DiverStat(def.StatStealth), 1)
}
