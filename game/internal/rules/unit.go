package rules

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Diver returns the diver.
func (f *Field) Diver() *state.Unit { return &f.Units[0] }

// Unit returns the unit with an id, dead or alive, or nil.
func (f *Field) Unit(id event.UnitID) *state.Unit {
	// Ids rise from 1, so a unit is at the place of its id or before it.
	for i := min(int(id), len(f.Units)) - 1; i >= 0; i-- {
		if f.Units[i].ID == id {
			return &f.Units[i]
		}
	}
	return nil
}

// UnitAt returns the living unit on a tile, or nil.
func (f *Field) UnitAt(p def.Pos) *state.Unit {
	for i := range f.Units {
		if u := &f.Units[i]; u.Covers(p) && !u.Dead {
			return u
		}
	}
	return nil
}

// Tiles returns where the living units stand that pass a test.
func (f *Field) Tiles(test func(*state.Unit) bool) (s grid.Set) {
	for i := range f.Units {
		if u := &f.Units[i]; !u.Dead && test(u) {
			s = s.Or(u.Tiles())
		}
	}
	return s
}

// Awake returns where the enemies stand that are in the fight.
func (f *Field) Awake() grid.Set { return f.enemies(false) }

// Sleepers returns where the other enemies stand.
func (f *Field) Sleepers() grid.Set { return f.enemies(true) }

func (f *Field) enemies(asleep bool) (s grid.Set) {
	for i := range f.Units {
		if u := &f.Units[i]; u.Asleep == asleep && u.IsEnemy() {
			s = s.Or(u.Tiles())
		}
	}
	return s
}

// Count counts the living units that pass a test.
func (f *Field) Count(test func(*state.Unit) bool) (n int) {
	for i := range f.Units {
		if u := &f.Units[i]; !u.Dead && test(u) {
			n++
		}
	}
	return n
}

// Sides returns where the standing towers and allies are, and the living enemies.
func (f *Field) Sides() (towers, enemies grid.Set) {
	for i := 1; i < len(f.Units); i++ {
		switch u := &f.Units[i]; {
		case u.Dead:
		case u.Side == view.SideEnemy:
			enemies = enemies.Or(u.Tiles())
		default:
			towers = towers.Or(u.Tiles())
		}
	}
	return towers, enemies
}

// Free returns the tiles on which a unit could be put.
func (f *Field) Free() grid.Set {
	free := f.Ground
	for i := range f.Units {
		if u := &f.Units[i]; !u.Dead {
			free = free.Less(u.Tiles())
		}
	}
	return free
}

// Name returns what the unit is called.
func (f *Field) Name(u *state.Unit) string {
	switch {
	case u.Kind != nil:
		return u.Kind.Name
	case u.Role == view.RoleTower:
		return f.Designs[u.Design].Muzzle().Name
	default:
		return "you"
	}
}

// Stat returns one of a unit's figures, with its statuses and the auras on it.
func (f *Field) Stat(u *state.Unit, s def.Stat) int {
	n := fromStatuses(u, s)
	if f.auras[s] {
		n += f.fromAuras(u, s)
	}
	switch {
	case u.Kind != nil:
		return n + u.Kind.Stats[s]
	case u.Role == view.RoleTower:
		return n + f.DesignStat(int(u.Design), s)
	default:
		return n + f.Stats[s]
	}
}

// DiverStat returns one of the diver's figures.
func (f *Field) DiverStat(s def.Stat) int { return f.Stat(f.Diver(), s) }

// DesignStat returns a figure of a design, with what the diver's statuses give every tower.
func (f *Field) DesignStat(design int, s def.Stat) int {
	n := f.Designs[design].Stats[s]
	if s.OfTowers() {
		n += fromStatuses(f.Diver(), s)
	}
	return n
}

// add puts a unit on the board, or returns nil if the board is full.
func (f *Field) add(u state.Unit) *state.Unit {
	if len(f.Units) == state.MaxUnits {
		return nil
	}
	f.NextID++
	u.ID = f.NextID
	f.noteUnit(&u)
	f.Units = append(f.Units, u)
	return &f.Units[len(f.Units)-1]
}

// RemoveDead takes the dead out of Units, but for the diver.
func (f *Field) RemoveDead() {
	for i := len(f.Units) - 1; i > 0; i-- {
		if f.Units[i].Dead && !f.awaits(&f.Units[i]) {
			f.Units = slices.Delete(f.Units, i, i+1)
		}
	}
	f.Fallen = 0
}

// Remove takes a unit out of the fight, with no hooks.
func (f *Field) Remove(u *state.Unit) {
	u.Dead, u.Intent, u.Aim = true, 0, grid.Set{}
	f.Fallen++
}
