package view

import "lodefall/game/def"

// Run is what is on every screen of a run.
type Run struct {
	Number  int         `json:"number"` // in this playthrough, from 1
	Mode    Mode        `json:"mode"`
	Level   string      `json:"level"`
	Biome   string      `json:"biome"`
	Palette def.Palette `json:"palette"`
	Floor   int         `json:"floor"` // from 1: the floor being played, or chosen
	Track   []Floor     `json:"track"`
	Turns   int         `json:"turns"`
	// Ghost is the turns ahead of the level's best time at this floor (behind, if negative), if there is one.
	Ghost *int `json:"ghost,omitempty"`

	Health    int `json:"health"`
	MaxHealth int `json:"max_health"`
	Salves    int `json:"salves"`
	SalveCap  int `json:"salve_cap"`
	SalveHeal int `json:"salve_heal"`
	Gold      int `json:"gold"`
	// Lives are an Ironclad playthrough's, if a death in this run costs one.
	Lives int `json:"lives,omitempty"`

	// First is true of a profile's first run, in which things appear one at a time.
	First bool `json:"first,omitempty"`
	// Diving is false when there are no lifts, Depth Bonus, boons or pocket.
	Diving bool `json:"diving"`
	// AtRisk is the worth of the haul that a death would lose. In a Replay that is nothing.
	AtRisk int `json:"at_risk"`
	Depth  int `json:"depth"`
	// Bonus is the Depth Bonus, in percent.
	Bonus       int    `json:"bonus"`
	PocketSlots int    `json:"pocket_slots"`
	Finds       []Find `json:"finds,omitempty"` // the dearest first
	// Lift and Portal say what taking each would mean now. They are nil where there is none.
	Lift   *Banking `json:"lift,omitempty"`
	Portal *Onward  `json:"portal,omitempty"`

	Deck       []Card    `json:"deck"` // signature cards last
	Designs    [4]Design `json:"designs"`
	Inventory  []*Part   `json:"inventory"` // nil is an empty cell
	Repository []Part    `json:"repository,omitempty"`
	Worn       []Find    `json:"worn,omitempty"`
	Relics     []Relic   `json:"relics,omitempty"` // in the order in which they were taken
	Boons      []Term    `json:"boons,omitempty"`
	Buffs      []Term    `json:"buffs,omitempty"` // with the level's pressures
	Skills     []Term    `json:"skills,omitempty"`
}

// Mode is what a run counts for.
//
// enum Mode
type Mode uint8

// The modes. Only a first clear banks.
const (
	ModeFirstClear Mode = iota
	ModeReplay
	ModeDaily
	ModeSandbox
	ModeTutorial
)

// Floor is one node of the track.
type Floor struct {
	Type  def.FloorType `json:"type"`
	State FloorState    `json:"state"`
	// Name is the variant, once it has been entered; Path, which path led there.
	Name string `json:"name,omitempty"`
	Path int    `json:"path,omitempty"`
	// Mark is that path's.
	Mark def.PathMark `json:"mark,omitempty"`
	// Ahead holds the marks of the paths into a floor that has not been entered, once they are known.
	Ahead []def.PathMark `json:"ahead,omitempty"`
	// Skipped is true above the floor where a deep start began.
	Skipped bool `json:"skipped,omitempty"`
}

// FloorState is where a floor stands in the run.
//
// enum Floor
type FloorState uint8

// The states of a floor.
const (
	FloorLocked FloorState = iota
	FloorRevealed
	FloorCurrent
	FloorCompleted
	FloorFailed
)

// Banking is exactly what settling a haul secures.
type Banking struct {
	Gold      int `json:"gold"`      // carried, without starting Gold
	Valuables int `json:"valuables"` // their worth, with the ore
	Ore       int `json:"ore,omitempty"`
	Bonus     int `json:"bonus"` // in percent
	// Total is by how much the bank changes.
	Total int    `json:"total"`
	Gear  []Find `json:"gear,omitempty"`
	// Checkpoint is the deepest floor on which a run can then start.
	Checkpoint int `json:"checkpoint"`
	// Score is what the haul is worth on a daily dive, which banks none of it.
	Score int `json:"score,omitempty"`
	// Forgoes is the floor's reward Gold and the ore drilled on it, when leaving before victory; Fleeing says that it is.
	Forgoes int  `json:"forgoes,omitempty"`
	Fleeing bool `json:"fleeing,omitempty"`
}

// Onward is what taking the portal risks and multiplies.
type Onward struct {
	// Clears is true of the boss portal, which banks as Run.Lift says and clears the level.
	Clears bool          `json:"clears,omitempty"`
	Bonus  int           `json:"bonus"` // after the descent, in percent
	Worth  int           `json:"worth"` // of today's haul at that bonus
	Next   def.FloorType `json:"next"`
	// Safe is true when the next floor has no fight.
	Safe bool `json:"safe,omitempty"`
	// Adds is by how much clearing the next floor is likely to raise what a lift banks, and Ore what drilling its lode empty would add to that.
	Adds int `json:"adds,omitempty"`
	Ore  int `json:"ore,omitempty"`
	// Cleared is what clearing the level is likely to bank, with nothing spent or drilled.
	Cleared int `json:"cleared,omitempty"`
	// Foes is the usual number of enemies on the next floor, Blow the hardest hit among them, and Bosses those that may wait there.
	Foes   int      `json:"foes,omitempty"`
	Blow   int      `json:"blow,omitempty"`
	Bosses []string `json:"bosses,omitempty"`
	// Relics is how many choices of a relic this floor has earned. They are made on the way down.
	Relics int `json:"relics,omitempty"`
	// Heal is true when the Body boon is sure to be a heal.
	Heal bool `json:"heal,omitempty"`
	// LosesKey is true when an unused key would be lost.
	LosesKey bool `json:"loses_key,omitempty"`
}

// Paths is the choice of a way into the next floor.
type Paths struct {
	Paths []Path `json:"paths"`
	// Chosen is the index of the path that waits to be confirmed.
	Chosen *int `json:"chosen,omitempty"`
	// CanAssemble is true while Assembly can be opened again.
	CanAssemble bool `json:"can_assemble,omitempty"`
}

// Path is one way into a floor, with its true hint.
type Path struct {
	Floor int           `json:"floor"`
	Type  def.FloorType `json:"type"`
	// Hint holds a few short words: the threat first, the reward last.
	Hint []string `json:"hint"`
	// Lean is the reward that a fight has more of.
	Lean *def.Lean    `json:"lean,omitempty"`
	Mark def.PathMark `json:"mark,omitempty"`
	// Next holds the marks of the paths that this one leads to, on the floor after.
	Next []def.PathMark `json:"next,omitempty"`
}

// Reward is an offer of cards, with what else the victory paid.
type Reward struct {
	Cards []Card `json:"cards"`
	Gold  int    `json:"gold,omitempty"`
	Parts []Part `json:"parts,omitempty"`
	// Redraws is how many more times an offer can be drawn again.
	Redraws int `json:"redraws,omitempty"`
	// Left is how many more offers follow.
	Left int `json:"left,omitempty"`
}

// RelicOffer is a choice of relics.
type RelicOffer struct {
	Relics []Relic     `json:"relics"`
	From   RelicSource `json:"from"`
	// Redraws is how many more times an offer can be drawn again.
	Redraws int `json:"redraws,omitempty"`
}

// RelicSource is where a choice of relics comes from.
//
// enum From
type RelicSource uint8

// The sources.
const (
	FromEffect RelicSource = iota // of an event, a boon or another relic
	FromStart
	FromElite
	FromLode
	FromVault
)

// BuildOffer is the choice that opens a deep start.
type BuildOffer struct {
	Builds []Build `json:"builds"`
}

// Build is what a deep start adds to the kit, for the floors that it skips.
type Build struct {
	Name    string   `json:"name"`
	Text    string   `json:"text,omitempty"`
	Relics  []Relic  `json:"relics,omitempty"`
	Designs []Design `json:"designs,omitempty"`
	// Parts are loose.
	Parts []Part `json:"parts,omitempty"`
	Cards []Card `json:"cards,omitempty"`
	Boons []Term `json:"boons,omitempty"`
}

// Shop is a shop's stock and services.
type Shop struct {
	Name  string `json:"name"`
	Text  string `json:"text,omitempty"`
	Stock []Ware `json:"stock"`
	// Upgrade and Remove are the prices of those services.
	Upgrade int `json:"upgrade"`
	Remove  int `json:"remove"`
	// Upgrades holds each card of Run.Deck as it would be upgraded, or nil.
	Upgrades []*Card `json:"upgrades"`
	// Bank is what skills can draw on, after carried Gold.
	Bank int `json:"bank"`
}

// Ware is one thing for sale. With no part, card, relic or skill it is a salve.
type Ware struct {
	Name  string `json:"name"`
	Price int    `json:"price"`
	Sold  bool   `json:"sold,omitempty"`
	// Refusal says why it cannot be bought now.
	Refusal string `json:"refusal,omitempty"`
	Part    *Part  `json:"part,omitempty"`
	Card    *Card  `json:"card,omitempty"`
	Relic   *Relic `json:"relic,omitempty"`
	Skill   *Skill `json:"skill,omitempty"`
}

// Event is a scene with a choice.
type Event struct {
	Name    string   `json:"name"`
	Scene   string   `json:"scene"`
	Art     string   `json:"art,omitempty"`
	Options []Option `json:"options"`
	// Outcome tells what happened, line by line, once an option is taken.
	Outcome []string `json:"outcome,omitempty"`
}

// Option is one answer to an event or a Choice.
type Option struct {
	Label string `json:"label"`
	// Text gives its costs, odds and effects.
	Text    string `json:"text"`
	Refusal string `json:"refusal,omitempty"`
	// Card is set where the option is to take a card.
	Card *Card `json:"card,omitempty"`
}

// Pick is a free upgrade or removal of a card in Run.Deck.
type Pick struct {
	Remove bool `json:"remove,omitempty"`
	// Upgrades holds each card as it would be upgraded, or nil.
	Upgrades []*Card `json:"upgrades,omitempty"`
}

// Descent is the offer of boons. Run.Bonus is already the new one.
type Descent struct {
	Boons []Boon `json:"boons"`
	// Before is the Depth Bonus that it replaced, in percent.
	Before int `json:"before"`
	// Haul is the Gold and valuables that the Depth Bonus multiplies.
	Haul int `json:"haul"`
	// Line is what is written on the way down, and where.
	Line *Term `json:"line,omitempty"`
}

// Boon is a descend upgrade.
type Boon struct {
	Term
	Family def.Family `json:"family"`
	Def    *def.Boon  `json:"-"`
}

// Assembly is the stop between floors. The parts are in [Run].
type Assembly struct {
	Next []Path `json:"next"`
	// Seconds is the time limit, after which the screen sends Ready; zero is none.
	Seconds int `json:"seconds,omitempty"`
}
