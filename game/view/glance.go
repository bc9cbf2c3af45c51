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
	// Laid counts the tiles of terrain that effects have put down.
	Laid int

	// Hand is only good until the next command, and must not be changed.
	Hand []*def.Card
	// Units holds the diver first.
	Units []Mark
}

// Mark is one unit at a glance.
type Mark struct {
	ID                        event.UnitID
	Role                      Role
	At                        def.Pos
	Asleep                    bool
	Health, MaxHealth, Armour int
	// Stacks of its statuses: harmful ones, helpful ones that fade, and helpful ones that last.
	Banes, Boons, Powers int
	// A tower's design, level, and damage in a turn.
	Design, Level, Damage int
	// Cycle counts the cycles that a boss has completed.
	Cycle int
	Def   *def.Enemy
}
