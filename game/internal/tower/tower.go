// Package tower works out what three parts make together.
package tower

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/lists"
)

// Parts are the three slots of a design. An empty slot has no Part.
type Parts [def.SlotCount]def.Piece

// PartsOf puts parts in their slots, each at its own lowest rarity.
func PartsOf(parts []*def.Part) Parts {
	var p Parts
	for _, part := range parts {
		p[part.Slot] = def.Piece{Part: part, Rarity: part.Rarity}
	}
	return p
}

// Complete reports whether all three slots are filled.
func (p Parts) Complete() bool {
	return p[def.Muzzle].Part != nil && p[def.Bearing].Part != nil && p[def.Base].Part != nil
}

// Design is a complete design, with its figures summed.
type Design struct {
	Parts Parts
	// Stats holds those of the parts, their rarities, their set bonuses and the diver.
	Stats def.Stats
	// Passives are the parts' and the set bonuses', and Hooks all of theirs.
	Passives []*def.Passive
	Hooks    []*def.Hook
	Sets     []Set
}

// Set is a tag that two or three of a design's parts have, and what that gives.
type Set struct {
	Tag   *def.Tag
	Count int
	Bonus *def.Passive
}

// Assemble sums a complete design, for a diver with these figures.
func Assemble(c *def.Content, parts Parts, diver *def.Stats) *Design {
	d := &Design{Parts: parts, Passives: make([]*def.Passive, 0, def.SlotCount+1)}
	tags := make([]*def.Tag, 0, 2*def.SlotCount)
	for _, piece := range parts {
		d.add(&piece.Part.Passive)
		for _, tag := range piece.Part.Tags {
			tags = append(tags, tag)
			switch lists.Count(tags, func(t *def.Tag) bool { return t == tag }) {
			case 2:
				d.addSet(Set{tag, 2, &tag.Two})
			case 3:
				d.addSet(Set{tag, 3, &tag.Three})
			}
		}
	}
	for s, n := range diver {
		if def.Stat(s).OfTowers() {
			d.Stats[s] += n
		}
	}
	d.Stats[def.StatTowerDamage] += c.Grades[parts[def.Muzzle].Rarity].Damage
	d.Stats[def.StatFlankDamage] += c.Grades[parts[def.Bearing].Rarity].Flank
	d.Stats[def.StatTowerHealth] += c.Grades[parts[def.Base].Rarity].Health
	return d
}

func (d *Design) add(p *def.Passive) {
	d.Passives = append(d.Passives, p)
	for s, n := range &p.Stats {
		d.Stats[s] += n
	}
	for i := range p.Hooks {
		d.Hooks = append(d.Hooks, &p.Hooks[i])
	}
}

func (d *Design) addSet(s Set) {
	d.add(s.Bonus)
	d.Sets = append(d.Sets, s)
}

// Muzzle returns the part that names the design.
func (d *Design) Muzzle() *def.Part { return d.Parts[def.Muzzle].Part }

// Bearing returns the part that aims it.
func (d *Design) Bearing() *def.Part { return d.Parts[def.Bearing].Part }

// Has reports whether one of its parts has a tag.
func (d *Design) Has(tag *def.Tag) bool {
	return slices.ContainsFunc(d.Parts[:], func(p def.Piece) bool { return slices.Contains(p.Part.Tags, tag) })
}

// Crit returns what a hit of so much damage deals from behind.
func Crit(c *def.Content, damage, flank int) int {
	return damage*c.Tuning.Tower.Crit.Value/100 + flank
}
