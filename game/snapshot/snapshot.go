// Package snapshot holds the documents that the stores keep. They are the game's
// own state, with a JSON name for each field; a definition is written as its id.
package snapshot

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

type (
	// Progress is what a playthrough has earned.
	Progress = progress.Playthrough
	// Run is a run in progress, or one that has just ended.
	Run = state.Run
	// Profile is one player. The zero value is a new one.
	Profile = progress.Profile
	// BestTime is a level's fastest clear.
	BestTime = progress.BestTime
	// Record is a settled run, as the profile counts it and the history lists it.
	Record = progress.Record

	// InvalidError says that a snapshot holds something that the rules cannot have made.
	InvalidError = state.InvalidError
	// MissingError names the content that a snapshot needs and that is not loaded.
	MissingError = state.MissingError
)

// Card is a card's id, followed by "+" if it is upgraded.
type Card string

// Cards returns cards as they are stored.
func Cards(cards []*def.Card) []Card {
	out := make([]Card, len(cards))
	for i, c := range cards {
		out[i] = Card(c.Key())
	}
	return out
}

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
	// Log is the latest of what has happened on its floor.
	Log []event.Event `json:"log,omitempty" check:"-"`
	// Outcome is what settling it did.
	Outcome *Outcome `json:"outcome,omitempty" check:"-"`

	// Tapes hold the ends of recordings, until the ghost store has them.
	Tapes []Tape `json:"tapes,omitempty" check:"-"`
	// Pending holds the records of settled runs, until the profile has them.
	Pending []Record `json:"pending,omitempty"`
	// Moves were made after all the rest was stored. Make them, and leave them out, to restore the game as it last was.
	Moves []Move `json:"moves,omitempty" check:"-"`
}

// Move is a command that was played, with a checksum of its events.
type Move struct {
	Command command.Command `json:"command"`
	Check   uint32          `json:"check"`
}

// Diving reports whether a run is in progress.
func (p *Playthrough) Diving() bool { return p.Run != nil && p.Outcome == nil }

// Outcome is what settling a run opened.
type Outcome struct {
	BestTime bool        `json:"best_time,omitempty"`
	Unlocked []view.Term `json:"unlocked,omitempty"`
}

// Step is one entry of a recording. A recording is a log of steps that only
// grows: where a number comes twice, as after a crash, the later step replaces
// the earlier one and all that followed it.
type Step struct {
	N int `json:"n"`
	// Start and Mods are set on step 0.
	Start *Run     `json:"start,omitempty"`
	Mods  []string `json:"mods,omitempty"`
	// Command is what the player did, or Console what was typed there. With neither, a held phase went on.
	Command command.Command `json:"command,omitzero"`
	Console string          `json:"console,omitempty"`
	Events  []event.Event   `json:"events,omitempty"`
	// Assisted is true once the developer tools have touched the run.
	Assisted bool `json:"assisted,omitempty"`
	// View is set when the step led to another turn or screen.
	View *view.View `json:"view,omitempty"`
	// End is set on the last step of a run that was settled.
	End *view.Record `json:"end,omitempty"`
}

// Tape is the end of a recording, which its slot carries until the ghost store has it.
type Tape struct {
	Run view.RunID `json:"run"`
	// Next is the number of the next step.
	Next  int    `json:"next"`
	Steps []Step `json:"steps,omitempty"`
}
