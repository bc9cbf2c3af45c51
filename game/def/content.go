package def

import (
	"maps"
	"slices"

	"lodefall/game/internal/phrase"
)

// ID names an entry among those of its kind. Saves store ids, so one is never reused.
type ID string

// Entry is what every kind of definition begins with.
type Entry struct {
	ID       ID     `toml:"-"`
	Name     string `toml:"name" doc:"What the player sees. The default is the id, capitalised."`
	Text     string `toml:"text" doc:"A line of flavour. What the entry does is generated."`
	Formerly []ID   `toml:"formerly" doc:"Removed ids whose place this entry takes, in old saves and mods."`
}

// Head returns the entry itself, so that code can treat all kinds alike.
func (e *Entry) Head() *Entry { return e }

// Is reports whether an id is the entry's current one or a former one.
func (e *Entry) Is(id ID) bool { return id == e.ID || slices.Contains(e.Formerly, id) }

// Table holds the entries of one kind.
type Table[T any] map[ID]*T

// Find returns the entry with this id or its successor, or nil.
func (t Table[T]) Find(id ID) *T {
	if found, ok := t[id]; ok {
		return found
	}
	for _, entry := range t.Sorted() {
		if e, ok := any(entry).(Definition); ok && slices.Contains(e.Head().Formerly, id) {
			return entry
		}
	}
	return nil
}

// Definition is a pointer to any kind of entry.
type Definition interface{ Head() *Entry }

// AnyTable is a [Table] of any kind.
type AnyTable interface{ Lookup(ID) Definition }

// Lookup is Find without the entry's type. For an unknown id it returns a typed nil pointer.
func (t Table[T]) Lookup(id ID) Definition { return any(t.Find(id)).(Definition) }

// Sorted returns the entries in order of id. No rule may depend on map order.
func (t Table[T]) Sorted() []*T {
	out := make([]*T, 0, len(t))
	ids := slices.AppendSeq(make([]ID, 0, len(t)), maps.Keys(t))
	slices.Sort(ids)
	for _, id := range ids {
		out = append(out, t[id])
	}
	return out
}

// Content is everything that the game is made of: the shipped files and any mods.
type Content struct {
	Tuning   Tuning           `toml:"tuning" doc:"The figures of the rules."`
	Campaign Campaign         `toml:"campaign" doc:"The order of the levels, and what a new player starts with."`
	Grades   map[Rarity]Grade `toml:"rarity" doc:"What each rarity is worth."`
	Bench    Bench            `toml:"bench" doc:"What examples are played with."`

	Cards        Table[Card]        `toml:"card" doc:"Battle cards."`
	Parts        Table[Part]        `toml:"part" doc:"Tower components."`
	Tags         Table[Tag]         `toml:"tag" doc:"Part tags and their set bonuses."`
	Statuses     Table[Status]      `toml:"status" doc:"What a unit can carry for one battle."`
	Terrains     Table[Terrain]     `toml:"terrain" doc:"What a tile can be."`
	Divers       Table[Diver]       `toml:"diver" doc:"Player units."`
	Resources    Table[Resource]    `toml:"resource" doc:"What a diver spends in a battle."`
	Enemies      Table[Enemy]       `toml:"enemy" doc:"Enemies and bosses."`
	Maps         Table[Map]         `toml:"map" doc:"Boards."`
	MapPieces    Table[MapPiece]    `toml:"piece" doc:"Patches of terrain that boards are made with."`
	Encounters   Table[Encounter]   `toml:"encounter" doc:"Battles."`
	Events       Table[Event]       `toml:"event" doc:"Scenes with a choice."`
	Flags        Table[Flag]        `toml:"flag" doc:"What events remember."`
	Lines        Table[Line]        `toml:"line" doc:"Words found on the way down."`
	Shops        Table[Shop]        `toml:"shop" doc:"Kinds of stock."`
	Buffs        Table[Buff]        `toml:"buff" doc:"Lasting buffs and debuffs, and the conditions of an encounter."`
	Gear         Table[Gear]        `toml:"gear" doc:"Passives that are worn."`
	Valuables    Table[Valuable]    `toml:"valuable" doc:"Loot that has only a price."`
	Boons        Table[Boon]        `toml:"boon" doc:"Upgrades offered on each descent."`
	Relics       Table[Relic]       `toml:"relic" doc:"Changes to the rules that last one run."`
	Skills       Table[Skill]       `toml:"skill" doc:"Permanent passives, bought with Gold."`
	Unlocks      Table[Unlock]      `toml:"unlock" doc:"Divers, kits and pools that camp sells."`
	Kits         Table[Kit]         `toml:"kit" doc:"What a run starts with."`
	Pools        Table[Pool]        `toml:"pool" doc:"What can be offered, stocked and dropped."`
	Floors       Table[Floor]       `toml:"floor" doc:"The nodes of a track."`
	Biomes       Table[Biome]       `toml:"biome" doc:"Tracks, with their look and their pools."`
	Pressures    Table[Pressure]    `toml:"pressure" doc:"Difficulty tiers."`
	Levels       Table[Level]       `toml:"level" doc:"One biome at one pressure."`
	Achievements Table[Achievement] `toml:"achievement" doc:"Goals that the profile keeps."`
	Lessons      Table[Lesson]      `toml:"lesson" doc:"Stages of the tutorial."`

	// Mods names the mods that were applied, in load order.
	Mods []string `toml:"-"`

	scripts map[Address]*Script
	hooks   map[Address]*Hook
}

// Campaign is the authored order of play.
type Campaign struct {
	Levels   []*Level  `toml:"levels,required" min:"1" doc:"Clearing one level opens the next."`
	Kits     []*Kit    `toml:"kits,required" min:"1" doc:"The first diver's kits. The first is the default."`
	Diver    *Diver    `toml:"diver,required" doc:"The first diver, whom a new player starts as."`
	Divers   []*Diver  `toml:"divers" max:"32" doc:"The further divers that can be chosen. Each has kits of its own."`
	Finale   *Level    `toml:"finale" doc:"The level whose clear shows the diver's ending and the credits. It is not among the levels."`
	Credits  []Credit  `toml:"credits" max:"12" doc:"What follows the ending."`
	Tutorial []*Lesson `toml:"tutorial" doc:"The stages of the tutorial."`
}

// Rarity ranks cards, parts and finds.
//
// enum
type Rarity uint8

// The rarities, from the commonest.
const (
	White Rarity = iota
	Green
	Blue
	Purple
	Red
)

// Grade is what one rarity is worth.
type Grade struct {
	Damage     int `toml:"damage" min:"0" max:"99" doc:"Added to the damage of a Muzzle of this rarity."`
	Flank      int `toml:"flank" min:"0" max:"99" doc:"Added to the crits of a Bearing."`
	Health     int `toml:"health" min:"0" max:"99" doc:"Added to the health of a Base."`
	PartPrice  int `toml:"part_price" min:"1" max:"9999" doc:"Gold that a shop asks for a part."`
	CardPrice  int `toml:"card_price" min:"1" max:"9999" doc:"Gold that a shop asks for a card."`
	RelicPrice int `toml:"relic_price" min:"1" max:"9999" doc:"Gold that a shop asks for a relic."`
	Weight     int `toml:"weight" min:"-999" max:"999" doc:"How often it comes up on the first floor. Below zero counts as zero."`
	Steep      int `toml:"steep" min:"-99" max:"99" doc:"Added to the weight on each further floor, for gear and parts."`
	Gentle     int `toml:"gentle" min:"-99" max:"99" doc:"Added to the weight on each further floor, for cards, relics and valuables."`
}

// Title returns the rarity's name as the player reads it.
func (r Rarity) Title() string { return phrase.Upper(r.String()) }
