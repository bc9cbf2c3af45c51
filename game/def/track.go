package def

import "slices"

// Level is one biome at one pressure.
type Level struct {
	Entry
	Biome    *Biome    `toml:"biome,required" doc:"The track."`
	Pressure *Pressure `toml:"pressure" doc:"The difficulty tier, if above the lowest."`
	After    []*Level  `toml:"after" doc:"Makes it a side level, which opens when all of these are cleared, and opens nothing itself."`
	Pay      int       `toml:"pay,required" min:"1" max:"9999" doc:"Its reward Gold and loot Gold, in percent of what the floors say."`
}

// Pressure is a difficulty tier.
type Pressure struct {
	Entry
	Passive
	Includes *Pressure `toml:"includes" doc:"A lower pressure whose rules hold too."`
}

// Biome is a track with its own look and creatures.
type Biome struct {
	Entry
	Floors   []*Floor `toml:"floors,required" min:"5" max:"20" doc:"From the top. The last is the boss; events stand only at 4 to 8."`
	Pools    []*Pool  `toml:"pools,required" min:"1" doc:"What it offers, stocks and drops."`
	Sleeper  *Enemy   `toml:"sleeper,required" doc:"What guards the reserve lift."`
	Guardian *Enemy   `toml:"guardian,required" doc:"What holds the vault's key."`
	Rival    *Enemy   `toml:"rival,required" doc:"The raider."`
	Palette  Palette  `toml:"palette,required" doc:"Its colours, which deepen floor by floor."`
}

// Palette is a biome's colours.
type Palette struct {
	Ground Colour `toml:"ground,required" doc:"The floor." json:"ground"`
	Rock   Colour `toml:"rock,required" doc:"Walls and frames." json:"rock"`
	Accent Colour `toml:"accent,required" doc:"Highlights." json:"accent"`
}

// Floor is one node of a track. Each path into it leads to another of its variants.
type Floor struct {
	Entry
	Type       FloorType    `toml:"type,required" doc:"What happens here."`
	Encounters []*Encounter `toml:"encounters" doc:"Combat and boss: the variants."`
	First      []*Encounter `toml:"first" doc:"Combat: easier variants, which a profile's first run meets in place of the encounters."`
	Events     []*Event     `toml:"events" doc:"Event: the variants."`
	Shops      []*Shop      `toml:"shops" doc:"Shop: the variants."`
	Elites     []*Encounter `toml:"elites" doc:"Combat: harder encounters. One lies on a marked path, and pays a relic."`
	Prize      int          `toml:"prize" min:"0" max:"100" doc:"Combat: the chance, in percent, of a marked path whose lode holds a choice of relics."`
	Rests      []*Event     `toml:"rests" doc:"Event: scenes of rest. One lies on a marked path."`
	Relics     int          `toml:"relics" min:"0" max:"100" doc:"Shop: the chance, in percent, of a marked path whose shop sells relics."`
	Gold       int          `toml:"gold" min:"0" max:"99999" doc:"The reward for clearing it."`
	Bonus      int          `toml:"bonus" min:"0" max:"99999" doc:"The boss bonus."`
	Parts      int          `toml:"parts" min:"0" max:"9" doc:"Parts that clearing it drops."`
	Tower      bool         `toml:"tower" doc:"Clearing it also drops a Muzzle, a Bearing and a Base that outshoot the kit's first design."`
	Health     int          `toml:"health" min:"-90" max:"999" doc:"Percent added to the health of its enemies."`
	Damage     int          `toml:"damage" min:"-9" max:"99" doc:"Added to the damage of their intents."`
	Lifts      bool         `toml:"lifts" doc:"Timed lifts come."`
	Vault      int          `toml:"vault" min:"0" max:"100" doc:"The chance of a vault, in percent."`
	Rival      int          `toml:"rival" min:"0" max:"100" doc:"The chance of a rival, in percent. With the vault's it makes at most 100: no floor has both."`
}

// Fights returns the floor's encounters and its elites.
func (f *Floor) Fights() []*Encounter { return slices.Concat(f.Encounters, f.Elites) }

// Openings returns the floor's events that wait for no flag.
func (f *Floor) Openings() []*Event {
	return slices.DeleteFunc(slices.Clone(f.Events), func(e *Event) bool { return e.After != nil })
}

// PathMark is what a path promises, besides its hint.
//
// enum Mark
type PathMark uint8

// The marks.
const (
	MarkNone   PathMark = iota
	MarkElite           // a harder fight, which pays a relic
	MarkPrize           // a lode that holds relics
	MarkRest            // an event that is a rest
	MarkRelics          // a shop that sells relics
)

// FloorType is what happens on a floor.
//
// enum Floor
type FloorType uint8

// The types of floor.
const (
	FloorCombat FloorType = iota
	FloorShop
	FloorEvent
	FloorBoss
)

// HasBoard reports whether the floor is a battle.
func (t FloorType) HasBoard() bool { return t == FloorCombat || t == FloorBoss }

// Pool is a set of things that can be offered, stocked and dropped.
type Pool struct {
	Entry
	Build     bool        `toml:"build" doc:"Its things work together, so a deep start may be offered a build of them."`
	Cards     []*Card     `toml:"cards" doc:"Cards."`
	Parts     []*Part     `toml:"parts" doc:"Parts."`
	Gear      []*Gear     `toml:"gear" doc:"Gear."`
	Relics    []*Relic    `toml:"relics" doc:"Relics."`
	Valuables []*Valuable `toml:"valuables" doc:"Valuables."`
}

// Shop is a kind of stock.
type Shop struct {
	Entry
	Rarities []Rarity `toml:"rarities,required" min:"1" doc:"What it stocks."`
	Parts    int      `toml:"parts" min:"0" max:"6" doc:"Parts for sale."`
	Cards    int      `toml:"cards" min:"0" max:"6" doc:"Cards for sale."`
	Salves   int      `toml:"salves" min:"0" max:"6" doc:"Salves for sale."`
	Skills   int      `toml:"skills" min:"0" max:"3" doc:"Skills for sale."`
}

// Event is a short scene with a choice.
type Event struct {
	Entry
	Hint    string   `toml:"hint,required" doc:"What the path shows of it, such as: a stranger. Its risks and rewards are added."`
	Scene   string   `toml:"scene,required" doc:"What the diver finds."`
	Art     string   `toml:"art" doc:"A picture: up to nine lines of 24 characters."`
	After   *Flag    `toml:"after" doc:"It is met only while this flag is set, and then for sure: on one path of each floor that lists it."`
	Options []Option `toml:"options,required" min:"2" max:"4" doc:"One must be possible whatever the diver has."`
}
