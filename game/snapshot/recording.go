package snapshot

import (
	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/view"
)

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
