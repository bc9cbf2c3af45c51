package state

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/tower"
	"lodefall/game/view"
)

// Run is a run in progress, or one that has just ended. Its route follows from the seed.
type Run struct {
	Plan Plan `json:"plan"`
	Moment
	Undo *Undo `json:"undo,omitempty" check:"-"`
}

// Moment is all of a run that changes.
type Moment struct {
	Dive
	Battle *Battle `json:"battle,omitempty"`
}

// Undo is the run as it stood when something was last revealed, and the commands since.
type Undo struct {
	From     Moment            `json:"from"`
	Commands []command.Command `json:"commands" check:"-"`
}

// Plan is what a run starts from: the player's choices, and all that it needs to know of the playthrough.
type Plan struct {
	Mode   view.Mode  `json:"mode"`
	Number int        `json:"number"`
	Seed   string     `json:"seed"`
	Level  *def.Level `json:"level"`
	Kit    *def.Kit   `json:"kit"`
	// Diver is the kit's, where it is left out.
	Diver *def.Diver `json:"diver,omitempty"`
	// Floor is where the run starts, from 1.
	Floor int `json:"floor" min:"1"`

	// Length is the tuning's as the run began, which shapes its track. Zero is the biome's own.
	Length int `json:"length,omitempty" max:"20"`
	// Gentle is set for a profile's first run, which meets the lode, relics and marks one after another.
	Gentle bool `json:"gentle,omitempty"`

	Checkpoint int             `json:"checkpoint,omitempty"`
	Bank       int             `json:"bank,omitempty"`
	Loadout    []Worn          `json:"loadout,omitempty"`
	Skills     progress.Skills `json:"skills,omitempty"`
	// Closed holds the pools that are not bought or are switched off, and Featured those just bought, which the first offers come from.
	Closed   []*def.Pool `json:"closed,omitempty"`
	Featured []*def.Pool `json:"featured,omitempty"`
	// Flags are those that last from earlier runs, and Parts were kept from the last one.
	Flags []*def.Flag `json:"flags,omitempty"`
	Parts []def.Piece `json:"parts,omitempty"`
	// Ghost holds the splits of the level's best run, if there is one.
	Ghost []int `json:"ghost,omitempty"`

	// Encounter is the sandbox's battle. Its Deck and Designs default to the kit's.
	Encounter *def.Encounter `json:"encounter,omitempty"`
	Deck      []*def.Card    `json:"deck,omitempty"`
	Designs   []tower.Parts  `json:"designs,omitempty" max:"4"`
	// Stage is the tutorial's first lesson, from 0.
	Stage int `json:"stage,omitempty"`
}

// Practice reports whether the run is the sandbox or the tutorial, which have no track.
func (p *Plan) Practice() bool { return p.Mode == view.ModeSandbox || p.Mode == view.ModeTutorial }

// Worn is a piece of gear at a level.
type Worn struct {
	Gear  *def.Gear      `json:"id"`
	Level progress.Level `json:"level"`
}

// Dive is where a run stands and what the diver has, but for the battle.
type Dive struct {
	Stop Stop `json:"stop"`
	// Floor counts from 1. From the portal on it is the floor below.
	Floor int `json:"floor"`
	// Trail holds the floors entered, and Splits the turns taken on leaving each.
	Trail  []Visit `json:"trail,omitempty" hash:"-"`
	Splits []int   `json:"splits,omitempty" hash:"-"`
	// Chosen is the path into the floor.
	Chosen int `json:"chosen,omitempty"`
	// Growth is what cards and relics have gained in battles.
	Growth Growth `json:"growth,omitempty"`
	// Luck is the stream that events and boons roll from.
	Luck rng.Stream `json:"luck,string"`

	// What is on the floor being played.
	Won bool `json:"won,omitempty"`
	// Ore is the worth of what has been drilled here, which fleeing leaves behind.
	Ore     int      `json:"floor_ore,omitempty"`
	Stock   []Ware   `json:"stock,omitempty"`
	Outcome []string `json:"outcome,omitempty"`
	Lesson  Lesson   `json:"lesson,omitzero"`

	// Asks are questions that come before the stop's own. Offer answers the first, if it is of cards, relics or builds.
	Asks   []Ask       `json:"asks,omitempty"`
	Offer  Offer       `json:"offer,omitzero"`
	Choice []*def.Boon `json:"choice,omitempty"`
	// Redrawn counts the offers that were drawn again.
	Redrawn int `json:"redrawn,omitempty"`
	// Due holds the hooks that wait for the way down, and Ran each time that one with a limit has run on this floor.
	Due []Call        `json:"due,omitempty"`
	Ran []def.Address `json:"ran,omitempty"`
	// LateBoon is set in a run from format 1 that takes this floor's boon only once its path is confirmed.
	LateBoon bool `json:"late_boon,omitempty"`
	// HealDue is set when the portal has said that the next Body boon heals.
	HealDue bool `json:"heal_due,omitempty"`

	Health int `json:"health" max:"1048576"`
	// AddedHealth is what events and boons have added to maximum health.
	AddedHealth int `json:"vigour,omitempty" min:"-1048576" max:"1048576"`
	Salves      int `json:"salves,omitempty" max:"1048576"`
	// Deck is without signature cards.
	Deck []*def.Card `json:"deck" min:"1" max:"999"`
	// Grid holds the designs one after another, each in the order of the slots. It and Inventory have empty places.
	Grid       []OwnedPart `json:"grid" min:"12" max:"12"`
	Inventory  []OwnedPart `json:"inventory"`
	Repository []OwnedPart `json:"repository,omitempty"`
	// Worn is gear found on this run. Each piece takes the place of the loadout's.
	Worn  []*def.Gear `json:"worn,omitempty"`
	Boons []*def.Boon `json:"boons,omitempty"`
	Buffs []*def.Buff `json:"buffs,omitempty"`
	// Relics are in the order in which they were taken.
	Relics []*def.Relic `json:"relics,omitempty"`
	Flags  []*def.Flag  `json:"flags,omitempty"`

	Attempt progress.Attempt `json:"attempt"`
	Tally   def.Tally        `json:"tally,omitzero" hash:"-"`
	Met     []Novelty        `json:"met,omitempty" hash:"-"`

	// Cause is what killed the diver. Fault is set instead when the game or its content was to blame.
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
	AtArrival             // the floor starts once all questions are answered
	AtBattle
	AtShop
	AtEvent
	AtOutcome // of the event
	AtExit    // from a floor with no board
	AtBoon    // a boon is to be taken
	AtLanding // Assembly opens once all questions are answered
	AtAssembly
	AtEnd
)

// Variant is what lies at the end of a path. One of the three is set.
type Variant struct {
	Encounter *def.Encounter `json:"encounter,omitempty"`
	Event     *def.Event     `json:"event,omitempty"`
	Shop      *def.Shop      `json:"shop,omitempty"`
}

// Entry returns the one that is set.
func (v Variant) Entry() *def.Entry {
	switch {
	case v.Encounter != nil:
		return &v.Encounter.Entry
	case v.Event != nil:
		return &v.Event.Entry
	default:
		return &v.Shop.Entry
	}
}

// Visit is a floor that was entered, and the path that led there.
type Visit struct {
	Path int          `json:"path"`
	Mark def.PathMark `json:"mark,omitempty"`
	Variant
}

// OwnedPart is a part that the diver has. The zero value is an empty place.
type OwnedPart struct {
	def.Piece
	// Ceiling is the most that selling it can pay: nothing if it was given at
	// the start, and if it was bought, the found Gold that it cost.
	Ceiling int32 `json:"ceiling,omitempty"`
	// New is true until it has been through an Assembly.
	New bool `json:"new,omitempty"`
}

// Ware is one thing for sale. With no part, card, relic or skill it is a salve.
type Ware struct {
	Part  def.Piece  `json:"part,omitzero"`
	Card  *def.Card  `json:"card,omitempty"`
	Relic *def.Relic `json:"relic,omitempty"`
	Skill *def.Skill `json:"skill,omitempty"`
	Sold  bool       `json:"sold,omitempty"`
}

// Lesson is where the player is in the tutorial.
type Lesson struct {
	Stage  int  `json:"stage"`
	Prompt int  `json:"prompt"`
	Looted bool `json:"looted,omitempty"`
}

// Ask is a question that waits for the player.
type Ask struct {
	Kind AskKind `json:"kind"`
	// An offer is rolled with the odds of this floor, at this rarity or better.
	Floor int        `json:"floor" min:"1" max:"99"`
	Least def.Rarity `json:"least,omitempty"`
	// Count is how many relics there are to choose from.
	Count int              `json:"count,omitempty" max:"9"`
	From  view.RelicSource `json:"from,omitempty"`
	// A choice is the effect at Index of the script at Choice, which Call has come to.
	Choice def.Address `json:"choice,omitempty"`
	Index  int         `json:"index,omitempty"`
	Call   Call        `json:"call,omitzero"`
}

// Call is a hook between battles that has been set off, with the name and the rank of what it belongs to.
type Call struct {
	Script def.Address `json:"script"`
	Name   string      `json:"name"`
	Rank   int         `json:"rank"`
	Amount int         `json:"amount,omitempty"`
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
	AskRelic
	AskBuild
	AskChoice
)

// Offer is a choice of relics, of builds, or of cards with what else a victory paid.
type Offer struct {
	Cards  []*def.Card  `json:"cards"`
	Relics []*def.Relic `json:"relics,omitempty"`
	Builds []Build      `json:"builds,omitempty" max:"9"`
	Gold   int          `json:"gold,omitempty"`
	Parts  []def.Piece  `json:"parts,omitempty"`
}

// Build is what a deep start is given for the floors that it skips.
type Build struct {
	// Theme is the pool that it is made around, if any.
	Theme  *def.Pool    `json:"theme,omitempty"`
	Relics []*def.Relic `json:"relics,omitempty"`
	// Designs go into the empty places of the grid. Parts are loose.
	Designs []tower.Parts `json:"designs,omitempty" max:"4"`
	Parts   []def.Piece   `json:"parts,omitempty"`
	Cards   []*def.Card   `json:"cards,omitempty"`
	Boons   []*def.Boon   `json:"boons,omitempty"`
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
	MetLode
	MetRelics
	MetMarks
)
