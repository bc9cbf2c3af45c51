package view

import (
	"lodefall/game/def"
	"lodefall/game/event"
)

// Glance is a battle in numbers alone, for bots that judge thousands of
// positions a turn. It holds nothing that [Battle] does not show.
type Glance struct {
	Died, Lifted, Descended, Won, Calm bool

	Turn, WavesLeft, NextWave           int
	Energy, Steps, DashIn, Coin, Salves int
	// Unseen counts the cards that a fork has drawn, and Opened the chests and vaults.
	Unseen, Opened int
	Haul           int
	Key            bool

	// Hand and Laid are only good until the next command, and must not be changed.
	Hand []*def.Card
	Laid []Laid
	// Units holds the diver first.
	Units []Mark
}

// Mark is one unit at a glance.
type Mark struct {
	ID                        event.UnitID
	Role                      Role
	At                        def.Pos
	Asleep, Pinned            bool
	Health, MaxHealth, Armour int
	// Statuses must not be changed.
	Statuses []Stack
	// A tower's design, level, and damage in a turn.
	Design, Level, Damage int
	// Cycle counts the cycles that a boss has completed.
	Cycle int
	Def   *def.Enemy
}

// Stack is a status on a unit.
type Stack struct {
	Status *def.Status
	N      int
	// Fresh spares it the first fading, so that what an enemy gives is felt for a whole round.
	Fresh bool
}

// Laid is terrain that an effect put on bare floor.
type Laid struct {
	At      def.Pos
	Terrain *def.Terrain
}
