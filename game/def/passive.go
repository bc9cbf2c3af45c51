package def

import "slices"

// Passive is what something does just by being there. Statuses, parts, gear, relics,
// boons, skills, buffs, pressures, divers and enemies all have one. Its rank is the
// stacks of a status, the level of gear, a skill or a tower, or the copies of a boon.
type Passive struct {
	Stats  Stats  `toml:"stats" doc:"Figures that it changes."`
	Growth *Stats `toml:"growth" doc:"Added for each rank after the first. Without it, stats are added again."`
	Hooks  []Hook `toml:"hooks" doc:"What it does when something happens."`
}

// Stat returns what the passive adds to one figure at a rank.
func (p *Passive) Stat(s Stat, rank int) int {
	growth := &p.Stats
	if p.Growth != nil {
		growth = p.Growth
	}
	return p.Stats[s] + growth[s]*(rank-1)
}

// Held is a passive that someone has.
type Held struct {
	Name    string
	Passive *Passive
	Rank    int
}

// Sum adds up the figures of several passives.
func Sum(held []Held) Stats {
	var total Stats
	for _, h := range held {
		for s := range total {
			total[s] += h.Passive.Stat(Stat(s), h.Rank)
		}
	}
	return total
}

// Status is a passive that a unit carries, in stacks, for one battle.
type Status struct {
	Entry
	Passive
	Harmful bool `toml:"harmful" doc:"It is bad for its bearer, and cleansing removes it."`
	Fade    Fade `toml:"fade" doc:"What it loses when a round ends."`
	Most    int  `toml:"most" min:"0" max:"999" doc:"The most stacks; 0 is 999."`
}

// Fade is how a status wears off.
//
// enum Fade, no JSON
type Fade uint8

// How a status wears off.
const (
	FadeOne Fade = iota
	FadeAll
	FadeNever
)

// Buff is a passive that lasts a run, or that an encounter imposes.
type Buff struct {
	Entry
	Passive
	Harmful bool `toml:"harmful" doc:"It is a debuff."`
}

// Gear is a passive that is worn.
type Gear struct {
	Entry
	Passive
	Slot       GearSlot `toml:"slot,required" doc:"Where it is worn."`
	Rarity     Rarity   `toml:"rarity" doc:"How deep it is found."`
	Price      int      `toml:"price,required" min:"1" max:"99999" doc:"Its worth, which ranks it among finds, and what it sells for."`
	Blueprints []int    `toml:"blueprints" max:"9" doc:"The Gold that each further level costs."`
}

// GearSlot is one of the eight places where gear is worn.
//
// enum Gear
type GearSlot uint8

// The places where gear is worn.
const (
	GearHelmet GearSlot = iota
	GearLamp
	GearSuit
	GearGloves
	GearBelt
	GearBoots
	GearTool
	GearCharm

	// GearSlotCount is how many pieces can be worn at once.
	GearSlotCount = 8
)

// Valuable is loot that has only a price.
type Valuable struct {
	Entry
	Rarity Rarity `toml:"rarity" doc:"How deep it is found."`
	Price  int    `toml:"price,required" min:"1" max:"99999" doc:"The Gold it banks, before the Depth Bonus."`
}

// Boon is an upgrade offered on a descent. It lasts one run.
type Boon struct {
	Entry
	Passive
	Family  Family `toml:"family,required" doc:"Each descent offers one boon of each family."`
	Effects Script `toml:"effects" doc:"What happens on taking it. A Body boon that heals is forced when health is low."`
}

// Family is one of the three kinds of boon.
//
// enum
type Family uint8

// The families of boon.
const (
	Body Family = iota
	Edge
	Greed
)

// Skill is a permanent passive with levels.
type Skill struct {
	Entry
	Passive
	Prices []int `toml:"prices,required" min:"1" max:"9" doc:"The Gold that each level costs. With one price it has no upgrades."`
}

// AddsChoice reports whether a skill gives the player something to decide, and does not only raise a figure.
func (skill *Skill) AddsChoice() bool {
	choices := []Stat{StatCardChoices, StatRelicChoices, StatRedraws, StatKeptParts}
	return len(skill.Hooks) > 0 || slices.ContainsFunc(choices, func(s Stat) bool { return skill.Stats[s] > 0 })
}
