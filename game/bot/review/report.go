package review

import (
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/view"
)

// Report is what a review has found. It holds no seed.
type Report struct {
	// Turns counts those that were judged, and Mistakes those of them that had a better line.
	Turns    int `json:"turns"`
	Mistakes int `json:"mistakes"`
	// Died is true when the diver died in the last of them.
	Died bool `json:"died,omitempty"`
	// Moments holds the dearest mistakes, the dearest first.
	Moments []Moment `json:"moments"`
	// Stopped says why only the start of the run was reviewed.
	Stopped string `json:"stopped,omitempty"`
}

// Moment is a turn that had a better line.
type Moment struct {
	Floor int `json:"floor"`
	// Turn counts from 1 in each fight.
	Turn int `json:"turn"`
	// Midway is true when the lines part after the player had seen something new in the turn, such as a drawn card.
	Midway bool `json:"midway,omitempty"`

	// Health and Salves are how much more the better line ends with. Haul is the Gold that the death which it avoids has lost.
	Health int `json:"health"`
	Salves int `json:"salves"`
	Haul   int `json:"haul"`

	Played Line `json:"played"`
	Better Line `json:"better"`
	// View is the fight where the lines part, and Position is the same, to try again.
	View     view.View     `json:"view"`
	Position game.Position `json:"-"`
}

// Line is one way to play out a turn, and what is sure to come of it.
type Line struct {
	Moves []Move `json:"moves"`
	// Damage is the health that the diver loses, and Health what they end with.
	Damage int      `json:"damage"`
	Health int      `json:"health"`
	Drinks int      `json:"drinks,omitempty"`
	Kills  []string `json:"kills,omitempty"`
	Dies   bool     `json:"dies,omitempty"`
	// Escapes is true when a lift takes the diver away, and Wins when the floor is won.
	Escapes bool `json:"escapes,omitempty"`
	Wins    bool `json:"wins,omitempty"`
}

// Move is one command of a line.
type Move struct {
	Command command.Command `json:"command"`
	// Name is that of the card, tower or option, and Target that of the unit that a card is aimed at.
	Name   string `json:"name,omitempty"`
	Target string `json:"target,omitempty"`
	// Events are what it does, and After is the game when it is done. With the end of a run, that has no board.
	Events []event.Event `json:"-"`
	After  view.View     `json:"-"`
}
