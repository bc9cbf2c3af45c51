package snapshot

import (
	"lodefall/game/def"
	"lodefall/game/view"
)

// Playthrough is one save slot.
type Playthrough struct {
	// ID tells this playthrough from every other that the profile has seen. It is not a file name.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Mods names those that it is played with, in load order.
	Mods []string `json:"mods,omitempty"`
	// Day is set only on a daily dive, as 2006-01-02.
	Day      string `json:"day,omitempty"`
	Ironclad bool   `json:"ironclad,omitempty"`
	Lives    int    `json:"lives,omitempty"`
	Bank     int    `json:"bank"`
	// Runs counts those begun.
	Runs int `json:"runs"`
	// Seed is that of the next run.
	Seed        string         `json:"seed"`
	Skills      []SkillLevel   `json:"skills,omitempty"`
	Stash       []Kept         `json:"stash,omitempty"`
	Cleared     []def.ID       `json:"cleared,omitempty"`
	Checkpoints map[def.ID]int `json:"checkpoints,omitempty"`

	// Run is the one in progress, or the one whose result is on screen.
	Run *Run `json:"run,omitempty"`
	// Assisted is true when the console has touched that run.
	Assisted bool `json:"assisted,omitempty"`
	// Hinted is true when a hint has been taken in it.
	Hinted bool `json:"hinted,omitempty"`
	// Rules names those of the server on which all of it has been played.
	Rules string `json:"rules,omitempty"`
	// Outcome is what settling it did.
	Outcome *Outcome `json:"outcome,omitempty"`

	// Tapes hold the ends of recordings, until the ghost store has them.
	Tapes []Tape `json:"tapes,omitempty"`
	// Pending holds the records of settled runs, until the profile has them.
	Pending []Record `json:"pending,omitempty"`
}

// Over reports whether an Ironclad playthrough has lost its last life.
func (p *Playthrough) Over() bool { return p.Ironclad && p.Lives == 0 }

// Diving reports whether a run is in progress.
func (p *Playthrough) Diving() bool { return p.Run != nil && p.Outcome == nil }

// SkillLevel is an owned skill.
type SkillLevel struct {
	ID    def.ID `json:"id"`
	Level int    `json:"level"`
}

// Kept is a find, in a haul or in the stash. It has one of the two ids.
type Kept struct {
	Gear     def.ID `json:"gear,omitempty"`
	Valuable def.ID `json:"valuable,omitempty"`
	// Level and Worn count only for gear in the stash.
	Level int  `json:"level,omitempty"`
	Worn  bool `json:"worn,omitempty"`
}

// Outcome is what settling a run opened.
type Outcome struct {
	BestTime bool        `json:"best_time,omitempty"`
	Unlocked []view.Term `json:"unlocked,omitempty"`
}

// Attempt is a run's ledger.
type Attempt struct {
	Level    def.ID       `json:"level"`
	Starting int          `json:"starting,omitempty"`
	Carried  int          `json:"carried"`
	Found    int          `json:"found"`
	Spent    int          `json:"spent"`
	Bank     int          `json:"bank"`
	Drawn    int          `json:"drawn,omitempty"`
	Skills   []SkillLevel `json:"skills,omitempty"`
	Finds    []Kept       `json:"finds,omitempty"`
	Exit     *Exit        `json:"exit,omitempty"`
}

// Exit is how an Attempt ended.
type Exit struct {
	Ending def.Ending `json:"ending"`
	Floor  int        `json:"floor"`
	Bonus  int        `json:"bonus"`
	Pocket int        `json:"pocket,omitempty"`
	Fault  bool       `json:"fault,omitempty"`
}
