package viewof

import (
	"fmt"
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/tower"
	"lodefall/game/view"
)

// Design shows a design, complete or not, for a diver with these figures.
func Design(c *def.Content, parts tower.Parts, diver *def.Stats) view.Design {
	var v view.Design
	for slot, piece := range parts {
		if piece.Part != nil {
			v.Parts[slot] = new(Part(c, piece))
		}
	}
	if !parts.Complete() {
		return v
	}
	d := tower.Assemble(c, parts, diver)
	reach, targets := max(d.Stats[def.StatTowerRange], 1), max(1+d.Stats[def.StatTowerTargets], 1)
	v.Name, v.Complete = d.Muzzle().Name, true
	for _, s := range d.Sets {
		v.Sets = append(v.Sets, view.Term{Name: s.Tag.Name, Rank: s.Count, Text: effect.UnitText(s.Bonus, 1)})
	}
	v.Damage, v.Health = max(d.Stats[def.StatTowerDamage], 0), max(d.Stats[def.StatTowerHealth], 1)
	v.Cost = max(d.Stats[def.StatTowerCost], c.Tuning.Tower.LeastCost.Value)
	v.Crit, v.Shots = tower.Crit(c, v.Damage, d.Stats[def.StatFlankDamage]), max(1+d.Stats[def.StatTowerShots], 0)
	v.Aim, v.Reach = Aim(d.Bearing(), reach, targets), grid.Pattern(d.Bearing().Shape, reach)
	if d.Bearing().Pick != def.PickAll {
		v.Targets = targets
	}
	v.Text = TowerText(d, 1)
	return v
}

// TowerText says what a tower of this design does at a level, besides its figures.
func TowerText(d *tower.Design, level int) string {
	var lines []string
	times := map[string]int{}
	for _, p := range d.Passives {
		rest := *p
		for _, s := range []def.Stat{def.StatTowerDamage, def.StatTowerHealth, def.StatTowerCost, def.StatTowerRange, def.StatTowerTargets, def.StatFlankDamage} {
			rest.Stats[s] = 0
		}
		rest.Growth = new(def.Stats) // a tower's figures do not grow with its rank
		if text := effect.UnitText(&rest, level); text != "" {
			if times[text]++; times[text] == 1 {
				lines = append(lines, text)
			}
		}
	}
	for i, text := range lines {
		if times[text] > 1 {
			lines[i] = fmt.Sprintf("%s (%d times).", strings.TrimSuffix(text, "."), times[text])
		}
	}
	return strings.Join(lines, " ")
}
