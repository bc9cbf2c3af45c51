package view

import "lodefall/game/def"

// Compendium is what the player has met, a chapter for each topic.
type Compendium struct {
	Chapters []Chapter `json:"chapters"`
}

// Chapter holds the entries of one topic that have been met, in order of name.
type Chapter struct {
	Topic Topic  `json:"topic"`
	Title string `json:"title"`
	// Total counts those not yet met too.
	Total   int     `json:"total"`
	Entries []Entry `json:"entries,omitempty"`
}

// Entry is one page of the Compendium.
type Entry struct {
	ID   def.ID `json:"id"`
	Name string `json:"name"`
	// Kind is a few words under the name, such as "Green attack, 1 energy".
	Kind   string     `json:"kind,omitempty"`
	Rarity def.Rarity `json:"rarity,omitempty"`
	// Lines say what it does; Flavour is the author's line.
	Lines   []string `json:"lines,omitempty"`
	Flavour string   `json:"flavour,omitempty"`
	// Look is set for enemies, relics and terrain, and Card for cards, with its Upgrade if it has one.
	Look    Look  `json:"look,omitzero"`
	Card    *Card `json:"card,omitempty"`
	Upgrade *Card `json:"upgrade,omitempty"`
	// Part and Gear are the slot of a part, and of a piece of gear.
	Part *def.Slot     `json:"part,omitempty"`
	Gear *def.GearSlot `json:"gear,omitempty"`
}

// Topic is a kind of thing that can be met.
//
// enum Topic
type Topic uint8

// The topics.
const (
	TopicCards Topic = iota
	TopicParts
	TopicEnemies
	TopicGear
	TopicValuables
	TopicRelics
	TopicBoons
	TopicStatuses
	TopicBuffs
	TopicTerrain
	TopicEvents
	TopicLines
)
