package state

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// MostStacks is the most of a status that sets no limit of its own.
const MostStacks = 999

// Unit is the diver, a tower, an ally or an enemy.
type Unit struct {
	ID event.UnitID `json:"id"`
	// Side is whom it fights for, and Role what it is there.
	Side view.Side `json:"side"`
	Role view.Role `json:"role"`
	// It covers a square of Size tiles each way, whose top left is At.
	At   def.Pos `json:"at"`
	Size int8    `json:"size" min:"1" max:"3"`
	Dead bool    `json:"dead,omitempty"`
	// After is what it faces and goes for.
	After event.UnitID `json:"after,omitempty" min:"-2"`

	// A tower's design, its level, and the Coin put into it.
	Design int16 `json:"design,omitempty"`
	Level  int16 `json:"level,omitempty"`
	Paid   int16 `json:"paid,omitempty"`

	// Intent is the move that it has shown, counted from 1. Pattern is where its cycle of moves goes on.
	Intent  int16 `json:"intent,omitempty"`
	Pattern int16 `json:"pattern,omitempty"`
	// Chased counts its rounds in the fight. Reaching what it is after holds it just short of impatience.
	Chased int16 `json:"chased,omitempty" max:"99"`
	// Cycle counts the cycles that a boss has completed.
	Cycle int16 `json:"cycle,omitempty"`
	// Eaten counts the ore that it has eaten, and Swallowed is their worth.
	Eaten     int16 `json:"eaten,omitempty" max:"99"`
	Swallowed int32 `json:"swallowed,omitempty"`
	// Serial is its place among the floor's wave enemies, from 1.
	Serial int16 `json:"serial,omitempty"`

	Asleep bool `json:"asleep,omitempty"`
	// JustWoke is true from waking in the player's phase until it has an intent.
	JustWoke bool `json:"roused,omitempty"`
	Pinned   bool `json:"pinned,omitempty"`
	// CarriesLoot is true of an enemy that will drop loot. The player can see that, though not what it is.
	CarriesLoot bool `json:"laden,omitempty"`
	// Shown is set while enemies act. An intent can then be weakened, but never does more than it showed.
	Shown IntentFigures `json:"shown,omitzero"`
	// Aim is the tiles that its intent has locked.
	Aim grid.Set `json:"aim,omitzero"`

	Health    int `json:"health"`
	MaxHealth int `json:"max_health"`
	Armour    int `json:"armour,omitempty"`
	// Kind is nil for the diver and for towers.
	Kind     *def.Enemy   `json:"enemy,omitempty"`
	Statuses []view.Stack `json:"statuses,omitempty"`
}

// IntentFigures is an intent's damage and speed.
type IntentFigures struct {
	Damage int32 `json:"damage"`
	Speed  int32 `json:"speed"`
}

// IsEnemy reports whether the unit is a living enemy.
func (u *Unit) IsEnemy() bool { return u.Side == view.SideEnemy && !u.Dead }

// IsAwake reports whether the unit is a living enemy that is in the fight.
func (u *Unit) IsAwake() bool { return u.IsEnemy() && !u.Asleep }

// IsTower reports whether the unit is a standing tower.
func (u *Unit) IsTower() bool { return u.Role == view.RoleTower && !u.Dead }

// IsAlly reports whether the unit is a living ally.
func (u *Unit) IsAlly() bool { return u.Role == view.RoleAlly && !u.Dead }

// Flies reports whether the unit passes over towers, pits and hazards.
func (u *Unit) Flies() bool { return u.Kind != nil && u.Kind.Flies }

// Move returns the move that it intends, or nil.
func (u *Unit) Move() *def.Move {
	if u.Intent == 0 {
		return nil
	}
	return &u.Kind.Moves[u.Intent-1]
}

// Tiles returns the tiles that it covers.
func (u *Unit) Tiles() grid.Set { return grid.Square(u.At, u.Size) }

// Covers reports whether it covers a tile.
func (u *Unit) Covers(p def.Pos) bool {
	return uint8(p.X-u.At.X) < uint8(u.Size) && uint8(p.Y-u.At.Y) < uint8(u.Size)
}

// Nearest returns the tile of the unit that is nearest to p.
func (u *Unit) Nearest(p def.Pos) def.Pos {
	return def.Pos{X: max(u.At.X, min(p.X, u.At.X+u.Size-1)), Y: max(u.At.Y, min(p.Y, u.At.Y+u.Size-1))}
}

// Distance counts the steps between the nearest tiles of two units.
func (u *Unit) Distance(v *Unit) int {
	p := u.Nearest(v.At)
	return p.Distance(v.Nearest(p))
}

// Stacks counts its stacks of a status, or with nil of all that are harmful.
func (u *Unit) Stacks(status *def.Status) int {
	total := 0
	for _, s := range u.Statuses {
		if s.Status == status || status == nil && s.Status.Harmful {
			total += s.N
		}
	}
	return total
}
