package rules

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// LodeOpen reports whether there is ore to be had.
func (f *Field) LodeOpen() bool { return f.Lode.State == view.LodeOpen }

// Lit returns the tile from which an open lode is drilled.
func (f *Field) Lit() def.Pos { return f.Lode.At.Step(f.Lode.Lit) }

// OnLit reports whether a unit stands on the lit tile.
func (f *Field) OnLit(u *state.Unit) bool { return f.LodeOpen() && u.Covers(f.Lit()) }

// LodeSides returns the tiles beside a lode that the board has room on.
func (s *Setting) LodeSides(at def.Pos) grid.Set {
	return grid.Tile(at).Grow().Without(at).And(s.Board).Less(s.solid)
}

// NextLit returns the side that lights up after a drill: the next one round that the board has room on.
func (f *Field) NextLit() def.Dir {
	turn, side := def.Dir(1), f.Lode.Lit
	if f.Lode.Backward {
		turn = 3
	}
	for range def.Dirs {
		if side = (side + turn) % 4; f.Board.Less(f.solid).Has(f.Lode.At.Step(side)) {
			break
		}
	}
	return side
}

// Drill gives the diver the next ore. After the last, the lode is about to fall.
func (f *Field) Drill() {
	if !f.LodeOpen() {
		return
	}
	lode, worth := &f.Lode, f.Announce(&Occasion{On: def.OnDrilling, Actor: f.Diver(), Target: f.Diver(), Amount: f.Lode.Ore[0]})
	if worth == 0 && lode.Ore[0] > 0 {
		return
	}
	lode.Ore, lode.Lit = lode.Ore[1:], f.NextLit()
	if len(lode.Ore) == 0 {
		lode.State, lode.Emptied = view.LodeFalling, true
		f.Tally[def.TallyLodefalls]++
	}
	f.Take(loot.Loot{Kind: view.LootOre, Gold: worth})
	f.Tally[def.TallyOre]++
	f.Log.Add(event.Event{Kind: event.Drilled, At: lode.At, Amount: worth, Left: len(lode.Ore)})
	f.Raise(def.OnDrill, f.Diver(), f.Diver(), worth)
}

// Take adds loot to the haul, for the run to collect.
func (f *Field) Take(l loot.Loot) {
	f.Picked, f.Haul = append(slices.Clip(f.Picked), l), f.Haul+l.Worth()
}

// Eat has an enemy eat the richest ore that is left, and grow by it.
func (f *Field) Eat(u *state.Unit) {
	lode, last := &f.Lode, len(f.Lode.Ore)-1
	worth := lode.Ore[last]
	if lode.Ore = lode.Ore[:last]; last == 0 {
		lode.State = view.LodeSpent
	}
	u.Eaten, u.Swallowed = u.Eaten+1, u.Swallowed+int32(worth)
	u.Health, u.MaxHealth = u.Health+f.Tuning.Lode.EatHealth.Value, u.MaxHealth+f.Tuning.Lode.EatHealth.Value
	f.Emit(u, event.Event{Kind: event.Eaten, Amount: worth, Left: last})
	f.Raise(def.OnEat, u, u, 0)
}

// SealLode closes a lode that is open.
func (f *Field) SealLode() {
	if f.LodeOpen() {
		f.Lode.State = view.LodeSealed
		f.Log.Add(event.Event{Kind: event.LodeSealed, At: f.Lode.At})
	}
}

// FallTiles returns where the lode falls.
func (f *Field) FallTiles() grid.Set {
	return grid.Tile(f.Lode.At).Within(f.Tuning.Lode.FallRange.Value).And(f.Clear).Without(f.Lode.At)
}

// FallDamage returns what the lodefall deals to a unit of a side.
func (f *Field) FallDamage(side view.Side) int {
	if side == view.SideEnemy {
		return max(f.Tuning.Lode.FallDamage.Value+f.DiverStat(def.StatLodefall), 0)
	}
	return f.Tuning.Lode.FallHurt.Value
}

// FallLode brings down a lode that has been drilled empty.
func (f *Field) FallLode() {
	if f.Lode.State != view.LodeFalling {
		return
	}
	f.Lode.State = view.LodeSpent
	tiles := f.FallTiles()
	if f.Log != nil {
		f.Log.Add(event.Event{Kind: event.Lodefall, At: f.Lode.At, Tiles: tiles.List()})
	}
	for i := range f.Units {
		if u := &f.Units[i]; tiles.Meets(u.Tiles()) {
			f.Hurt(u, Blow{Cause: "the lodefall", Amount: f.FallDamage(u.Side)})
		}
	}
	f.Raise(def.OnLodefall, f.Diver(), f.Diver(), 0)
}
