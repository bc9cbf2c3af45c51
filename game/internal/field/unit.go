package field

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// Unit is the diver, a tower or an enemy.
type Unit struct {
	ID                        event.UnitID
	Role                      view.Role
	At                        def.Pos
	Dead                      bool
	Health, MaxHealth, Armour int
	Statuses                  []Stack // shared

	// A tower's design, its level, and the Coin put into it.
	Design, Level, Paid int16

	Enemy *def.Enemy
	// Intent is the move that it has shown, or nil, and Aim the tiles that it has locked.
	Intent *def.Move
	Aim    grid.Set
	// Shown is set while enemies act. An intent can then be weakened, but never does more than it showed.
	Shown Force
	// Pattern is where its cycle of moves goes on.
	Pattern int16
	// Chased counts its rounds in the fight. Reaching the diver holds it just short of impatience.
	Chased int16
	// Cycle counts the cycles that a boss has completed.
	Cycle int16
	// Serial is its place among the floor's wave enemies, from 1.
	Serial int16
	// Roused is true from waking in the player's phase until it has an intent.
	Asleep, Roused, Pinned bool
	// Laden is true of an enemy that will drop loot. The player can see that, though not what it is.
	Laden bool
}

// Force is an intent's damage and speed.
type Force struct{ Damage, Speed int32 }

// IsEnemy reports whether the unit is a living enemy.
func (u *Unit) IsEnemy() bool { return u.Enemy != nil && !u.Dead }

// IsAwake reports whether the unit is a living enemy that is in the fight.
func (u *Unit) IsAwake() bool { return u.IsEnemy() && !u.Asleep }

// IsTower reports whether the unit is a standing tower.
func (u *Unit) IsTower() bool { return u.Role == view.RoleTower && !u.Dead }

// Diver returns the diver.
func (f *Field) Diver() *Unit { return &f.Units[0] }

// Unit returns the unit with an id, dead or alive, or nil.
func (f *Field) Unit(id event.UnitID) *Unit {
	for i := range f.Units {
		if f.Units[i].ID == id {
			return &f.Units[i]
		}
	}
	return nil
}

// UnitAt returns the living unit on a tile, or nil.
func (f *Field) UnitAt(p def.Pos) *Unit {
	for i := range f.Units {
		if u := &f.Units[i]; u.At == p && !u.Dead {
			return u
		}
	}
	return nil
}

// Tiles returns where the living units stand that pass a test.
func (f *Field) Tiles(test func(*Unit) bool) (s grid.Set) {
	for i := range f.Units {
		if u := &f.Units[i]; !u.Dead && test(u) {
			s = s.With(u.At)
		}
	}
	return s
}

// Sides returns where the standing towers are, and the living enemies.
func (f *Field) Sides() (towers, enemies grid.Set) {
	for i := 1; i < len(f.Units); i++ {
		switch u := &f.Units[i]; {
		case u.Dead:
		case u.Enemy != nil:
			enemies = enemies.With(u.At)
		default:
			towers = towers.With(u.At)
		}
	}
	return towers, enemies
}

// Free returns the tiles on which a unit could be put.
func (f *Field) Free() grid.Set {
	free := f.Ground
	for i := range f.Units {
		if u := &f.Units[i]; !u.Dead {
			free = free.Without(u.At)
		}
	}
	return free
}

// Name returns what the unit is called.
func (f *Field) Name(u *Unit) string {
	switch {
	case u.Enemy != nil:
		return u.Enemy.Name
	case u.Role == view.RoleTower:
		return f.Designs[u.Design].Muzzle().Name
	default:
		return "you"
	}
}

// Stat returns one of a unit's figures, with its statuses.
func (f *Field) Stat(u *Unit, s def.Stat) int {
	switch {
	case u.Enemy != nil:
		return u.Enemy.Stats[s] + u.fromStatuses(s)
	case u.Role == view.RoleTower:
		return f.DesignStat(int(u.Design), s) + u.fromStatuses(s)
	default:
		return f.Stats[s] + u.fromStatuses(s)
	}
}

// DiverStat returns one of the diver's figures.
func (f *Field) DiverStat(s def.Stat) int { return f.Stats[s] + f.Diver().fromStatuses(s) }

// DesignStat returns a figure of a design, with what the diver's statuses give every tower.
func (f *Field) DesignStat(design int, s def.Stat) int {
	n := f.Designs[design].Stats[s]
	if s.OfTowers() {
		n += f.Diver().fromStatuses(s)
	}
	return n
}

// add puts a unit on the board, or returns nil if the board is full.
func (f *Field) add(u Unit) *Unit {
	if len(f.Units) == MaxUnits {
		return nil
	}
	f.NextID++
	u.ID = f.NextID
	f.Units = append(f.Units, u)
	return &f.Units[len(f.Units)-1]
}

// Sweep takes the dead out of Units, but for the diver.
func (f *Field) Sweep() {
	for i := len(f.Units) - 1; i > 0; i-- {
		if f.Units[i].Dead {
			f.Units = slices.Delete(f.Units, i, i+1)
		}
	}
	f.Fallen = 0
}

// Remove takes a unit out of the fight, with no hooks.
func (f *Field) Remove(u *Unit) {
	u.Dead, u.Intent, u.Aim = true, nil, grid.Set{}
	f.Fallen++
}
