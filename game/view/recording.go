package view

import (
	"fmt"

	"lodefall/game/def"
	"lodefall/game/event"
)

// RunID names one run among all of a player's.
type RunID struct {
	// Playthrough is up to 40 small letters, digits and hyphens.
	Playthrough string `json:"playthrough"`
	Number      int    `json:"number"`
}

// Record is one line of the history.
type Record struct {
	Run RunID `json:"run"`
	// When is in seconds since 1970. The game has no clock: the store sets it.
	When int64 `json:"when,omitempty"`
	// Slot is the playthrough's name.
	Slot    string `json:"slot"`
	Mode    Mode   `json:"mode"`
	LevelID def.ID `json:"level_id"`
	Level   string `json:"level"`
	// A record from format 1 names no diver.
	DiverID def.ID     `json:"diver_id,omitempty"`
	Diver   string     `json:"diver,omitempty"`
	KitID   def.ID     `json:"kit_id"`
	Kit     string     `json:"kit"`
	Seed    string     `json:"seed"`
	Ending  def.Ending `json:"ending"`
	// Cause is what killed the diver. Error is set instead when the game was at fault.
	Cause string `json:"cause,omitempty"`
	Error string `json:"error,omitempty"`
	Start int    `json:"start"` // the first floor
	Floor int    `json:"floor"` // the furthest
	Turns int    `json:"turns"`
	// Gold is what the bank gained; a death earns none.
	Gold int `json:"gold"`
	// Score is what the haul was worth on leaving alive, whether or not the run banks.
	Score int    `json:"score"`
	Coin  int    `json:"coin"`
	Boss  string `json:"boss,omitempty"` // the one that was killed
	// Assisted is true when the developer tools touched the run.
	Assisted bool `json:"assisted,omitempty"`
	// Hinted is true when a hint was taken in it.
	Hinted bool `json:"hinted,omitempty"`
	// Rules names a server's content, if all of the run was played under it.
	Rules string `json:"rules,omitempty"`
}

// Timed reports whether the run can be a best time: a clear from the first floor, with no hint or developer tool.
func (r Record) Timed() bool {
	return (r.Mode == ModeFirstClear || r.Mode == ModeReplay) &&
		r.Ending == def.Cleared && r.Start == 1 && !r.Assisted && !r.Hinted && r.Turns > 0
}

// Day returns the day of a daily dive as 2006-01-02, and otherwise "".
func (r Record) Day() string {
	if n := r.Run.Number; r.Mode == ModeDaily {
		return fmt.Sprintf("%04d-%02d-%02d", n/10000, n/100%100, n%100)
	}
	return ""
}

// Recording is a run that can be watched, whatever the rules are now.
type Recording struct {
	// End is nil while the run goes on.
	End    *Record  `json:"end,omitempty"`
	Mods   []string `json:"mods,omitempty"`
	Frames []Frame  `json:"frames"`
}

// Frame is one turn, or one screen between battles.
type Frame struct {
	// Events led here from the frame before.
	Events []event.Event `json:"events,omitempty"`
	// View has no deck or parts in its Run while there is a board.
	View View `json:"view"`
}
