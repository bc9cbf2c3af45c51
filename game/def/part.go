package def

// Part is a tower component.
type Part struct {
	Entry
	Passive
	Slot     Slot      `toml:"slot,required" doc:"Where it goes in a design."`
	Rarity   Rarity    `toml:"rarity" doc:"The lowest rarity at which it is found."`
	Tags     []*Tag    `toml:"tags" max:"2" doc:"Two or three of a tag in one design give a set bonus."`
	Card     *Card     `toml:"card" doc:"Muzzle: its signature card."`
	Shape    Shape     `toml:"shape" doc:"Bearing: the tiles it reaches, out to its tower_range."`
	Pick     Pick      `toml:"pick" doc:"Bearing: whom it shoots among those in reach."`
	Examples []Example `toml:"examples" doc:"Plays that lodefall check runs."`
}

// Slot is a place in a tower design.
//
// enum
type Slot uint8

// The three slots of a design.
const (
	Muzzle Slot = iota
	Bearing
	Base

	// SlotCount is how many slots a design has.
	SlotCount = 3
)

// Pick is how a tower chooses among the enemies in its reach. All but
// PickAll take one enemy, and one more for each point of tower_targets.
//
// enum Pick, no JSON
type Pick uint8

// The ways to choose.
const (
	PickAll Pick = iota
	PickNearest
	PickFarthest
	PickWeakest
	PickStrongest
	PickFlanked // those it would crit first
	PickThreat  // those nearest the diver first
)

// Tag is a family of parts.
type Tag struct {
	Entry
	Two   Passive `toml:"two" doc:"What a tower gains with two of the tag."`
	Three Passive `toml:"three" doc:"What it gains, besides, with three."`
}

// Piece is one part as it was found: the same part can come at several rarities.
type Piece struct {
	Part   *Part  `json:"id,omitempty"`
	Rarity Rarity `json:"rarity,omitempty"`
}

// Kit is what a run starts with.
type Kit struct {
	Entry
	Deck    []*Card      `toml:"deck,required" min:"1" doc:"The starting deck, without signature cards."`
	Designs [][]*Part    `toml:"designs,required" min:"2" max:"2" doc:"Two designs, each a White Muzzle, Bearing and Base."`
	Needs   *Achievement `toml:"needs" doc:"What earns the kit; without it the kit is there from the start."`
}
