package view

import "lodefall/game/def"

// Lode is the rock that can be drilled.
type Lode struct {
	At    def.Pos   `json:"at"`
	State LodeState `json:"state"`
	// While it is open, a diver who stands on Lit when the round ends drills an ore, and then Next lights up.
	Lit  def.Pos `json:"lit,omitzero"`
	Next def.Pos `json:"next,omitzero"`
	// Ore holds the worth of each that is left, the next first. It must not be changed.
	Ore []int `json:"ore,omitempty"`
	// Drilled counts the ore that the diver has drilled.
	Drilled int `json:"drilled,omitempty"`
	// Rounds is how many can still end with a drill, this one included.
	Rounds int `json:"rounds,omitempty"`
	// Falls is where it falls when this turn ends. It deals FallDamage to enemies, and FallHurt to the diver and towers.
	Falls      []def.Pos `json:"falls,omitempty"`
	FallDamage int       `json:"fall_damage"`
	FallHurt   int       `json:"fall_hurt"`
	// Prize says that drilling it empty earns a relic.
	Prize bool `json:"prize,omitempty"`
}

// LodeState is what has become of a lode.
//
// enum Lode
type LodeState uint8

// The states of a lode.
const (
	LodeNone LodeState = iota // the floor has none
	LodeOpen
	LodeFalling // drilled empty
	LodeSpent   // fallen, or eaten empty
	LodeSealed
)
