package snapshot

//go:generate go run lodefall/game/enum/gen .

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// Run is a run in progress, or one that has just ended. Its route is not
// stored: that follows from the seed.
type Run struct {
	Plan Plan `json:"plan"`
	RunState
	Undo *Undo `json:"undo,omitempty"`
}

// Undo is the run as it stood when something was last revealed, and the commands since.
type Undo struct {
	From     RunState          `json:"from"`
	Commands []command.Command `json:"commands"`
}

// Plan is what a run started from.
type Plan struct {
	Mode       view.Mode    `json:"mode"`
	Number     int          `json:"number"`
	Seed       string       `json:"seed"`
	Level      def.ID       `json:"level"`
	Kit        def.ID       `json:"kit"`
	Floor      int          `json:"floor"`
	Checkpoint int          `json:"checkpoint,omitempty"`
	Bank       int          `json:"bank,omitempty"`
	Loadout    []GearLevel  `json:"loadout,omitempty"`
	Skills     []SkillLevel `json:"skills,omitempty"`
	Ghost      []int        `json:"ghost,omitempty"`
	Encounter  def.ID       `json:"encounter,omitempty"`
	Deck       []Card       `json:"deck,omitempty"`
	Designs    [][]Piece    `json:"designs,omitempty"`
	Stage      int          `json:"stage,omitempty"`
}

// GearLevel is a piece of gear at a level.
type GearLevel struct {
	ID    def.ID `json:"id"`
	Level int    `json:"level"`
}

// RunState is all of a run that changes.
type RunState struct {
	Stop   Stop    `json:"stop"`
	Floor  int     `json:"floor"`
	Trail  []Visit `json:"trail,omitempty"`
	Splits []int   `json:"splits,omitempty"`
	Chosen int     `json:"chosen,omitempty"`
	// Luck is a random stream, in hexadecimal, which no editor rounds.
	Luck string `json:"luck"`

	Won     bool       `json:"won,omitempty"`
	Battle  *Battle    `json:"battle,omitempty"`
	Stock   []Ware     `json:"stock,omitempty"`
	Outcome []string   `json:"outcome,omitempty"`
	Lesson  LessonStep `json:"lesson,omitzero"`
	Asks    []Ask      `json:"asks,omitempty"`
	Offer   Offer      `json:"offer,omitzero"`
	Choice  []def.ID   `json:"choice,omitempty"`
	HealDue bool       `json:"heal_due,omitempty"`

	Health int `json:"health"`
	// Vigour is what events and boons have added to maximum health.
	Vigour int         `json:"vigour,omitempty"`
	Salves int         `json:"salves,omitempty"`
	Deck   []Card      `json:"deck"`
	Parts  []OwnedPart `json:"parts,omitempty"`
	Worn   []def.ID    `json:"worn,omitempty"`
	Boons  []def.ID    `json:"boons,omitempty"`
	Buffs  []def.ID    `json:"buffs,omitempty"`

	Attempt Attempt   `json:"attempt"`
	Tally   Tally     `json:"tally,omitempty"`
	Met     []Novelty `json:"met,omitempty"`
	// Cause and Fault tell why a run has ended in death.
	Cause string `json:"cause,omitempty"`
	Fault string `json:"fault,omitempty"`
}

// Stop is where a run stands on its floor.
//
// enum At
type Stop uint8

// The stops, in the order in which they come.
const (
	AtPath    Stop = iota // a path is to be chosen
	AtConfirm             // and confirmed
	AtBoon                // a boon is to be taken
	AtArrival             // the floor starts once the boon's questions are answered
	AtBattle
	AtShop
	AtEvent
	AtOutcome // of the event
	AtExit    // from a floor with no board
	AtAssembly
	AtEnd
)

// Visit is a floor that was entered. One of its three ids is set.
type Visit struct {
	Path      int    `json:"path"`
	Encounter def.ID `json:"encounter,omitempty"`
	Event     def.ID `json:"event,omitempty"`
	Shop      def.ID `json:"shop,omitempty"`
}

// Piece is a part at a rarity.
type Piece struct {
	ID     def.ID     `json:"id"`
	Rarity def.Rarity `json:"rarity"`
}

// OwnedPart is a part that the diver has.
type OwnedPart struct {
	Piece
	At command.Place `json:"at"`
	// Ceiling is the most that selling it can pay.
	Ceiling int  `json:"ceiling,omitempty"`
	New     bool `json:"new,omitempty"`
}

// Ware is one thing for sale. With no part, card or skill it is a salve.
type Ware struct {
	Part  *Piece `json:"part,omitempty"`
	Card  def.ID `json:"card,omitempty"`
	Skill def.ID `json:"skill,omitempty"`
	Sold  bool   `json:"sold,omitempty"`
}

// LessonStep is a place in the tutorial.
type LessonStep struct {
	Stage  int  `json:"stage"`
	Prompt int  `json:"prompt"`
	Looted bool `json:"looted,omitempty"`
}

// Ask is a question about cards that waits for the player.
type Ask struct {
	Kind  AskKind    `json:"kind"`
	Floor int        `json:"floor"`
	Least def.Rarity `json:"least,omitempty"`
}

// AskKind is what a question is about.
//
// enum Ask
type AskKind uint8

// The kinds of question.
const (
	AskCard AskKind = iota
	AskUpgrade
	AskRemove
)

// Offer is a choice of cards, with what else a victory paid.
type Offer struct {
	Cards []Card  `json:"cards"`
	Gold  int     `json:"gold,omitempty"`
	Parts []Piece `json:"parts,omitempty"`
}

// Novelty is something that gets one line when it is first met.
//
// enum Met
type Novelty uint8

// What gets a line.
const (
	MetPortal Novelty = iota
	MetLifts
	MetVault
	MetRival
	MetLostKey
)
