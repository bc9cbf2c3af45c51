package view

import (
	"lodefall/game/def"
	"lodefall/game/event"
)

// Glance is a battle in numbers alone, for bots that judge thousands of
// positions a turn. It holds nothing that [Battle] does not show.
type Glance struct {
	Died, Lifted, Descended, Won, Calm bool

	Turn, WavesLeft, Salves, Haul int
	// Unseen counts the cards that a fork has drawn.
	Unseen int
	// Lode is without its Falls.
	Lode Lode

	// Resources, Hand and Laid are only good until the next command, and must not be changed.
	Resources []Holding
	Hand      []*def.Card
	Laid      []Laid
	// Units holds the diver first.
	Units []Mark
}

// Spendable returns how much there is to pay for something. What cools down has one use when it is ready.
func (g *Glance) Spendable(p def.Payment) int {
	for _, h := range g.Resources {
		switch {
		case !h.Resource.PaysFor(p):
		case h.Resource.Refill == def.RefillCooldown:
			return max(1-h.Amount, 0)
		default:
			return h.Amount
		}
	}
	return 0
}

// Mark is one unit at a glance.
type Mark struct {
	ID   event.UnitID
	Side Side
	Role Role
	// It covers a square of Size tiles each way, whose top left is At.
	At                        def.Pos
	Size                      int8
	Asleep                    bool
	Health, MaxHealth, Armour int
	// Statuses must not be changed.
	Statuses []Stack
	// A tower's design, and its damage in a turn.
	Design, Damage int
	// Cycle counts the cycles that a boss has completed.
	Cycle int
	Def   *def.Enemy
}

// Distance counts the steps from a tile to the nearest that the unit covers.
func (m *Mark) Distance(p def.Pos) int {
	return p.Distance(def.Pos{X: max(m.At.X, min(p.X, m.At.X+m.Size-1)), Y: max(m.At.Y, min(p.Y, m.At.Y+m.Size-1))})
}

// Stack is a status on a unit.
type Stack struct {
	Status *def.Status `json:"id"`
	N      int         `json:"stacks" min:"1" max:"999"`
	// Fresh spares it the first fading, so that what an enemy gives is felt for a whole round.
	Fresh bool `json:"fresh,omitempty"`
}

// Laid is terrain that an effect put on a tile.
type Laid struct {
	Terrain *def.Terrain `json:"id"`
	At      def.Pos      `json:"at"`
	// Turns is how many the player can still end before it goes; 0 is never.
	Turns int8 `json:"turns,omitempty"`
}

// Holding is how much the diver has of a resource.
type Holding struct {
	Resource *def.Resource `json:"id"`
	Amount   int           `json:"amount,omitempty"`
	// Owed is what effects gave or took outside the player's phase, for the next.
	Owed int `json:"owed,omitempty" min:"-999999"`
}
