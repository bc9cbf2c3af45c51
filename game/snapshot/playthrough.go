package snapshot

import (
	"lodefall/game/view"
)

// Playthrough is one save slot.
type Playthrough struct {
	// ID tells this playthrough from every other that the profile has seen. It is not a file name.
	ID string `json:"id"`
	Progress
	// Mods names those that it is played with, in load order.
	Mods []string `json:"mods,omitempty"`
	// Day is set only on a daily dive, as 2006-01-02.
	Day string `json:"day,omitempty"`
	// Seed is that of the next run.
	Seed string `json:"seed"`

	// Run is the one in progress, or the one whose result is on screen.
	Run *Run `json:"run,omitempty"`
	// Assisted is true when the console has touched that run.
	Assisted bool `json:"assisted,omitempty"`
	// Hinted is true when a hint has been taken in it.
	Hinted bool `json:"hinted,omitempty"`
	// Rules names those of the server on which all of it has been played.
	Rules string `json:"rules,omitempty"`
	// Outcome is what settling it did.
	Outcome *Outcome `json:"outcome,omitempty" check:"-"`

	// Tapes hold the ends of recordings, until the ghost store has them.
	Tapes []Tape `json:"tapes,omitempty" check:"-"`
	// Pending holds the records of settled runs, until the profile has them.
	Pending []Record `json:"pending,omitempty"`
}

// Diving reports whether a run is in progress.
func (p *Playthrough) Diving() bool { return p.Run != nil && p.Outcome == nil }

// Outcome is what settling a run opened.
type Outcome struct {
	BestTime bool        `json:"best_time,omitempty"`
	Unlocked []view.Term `json:"unlocked,omitempty"`
}
