package run

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/tower"
	"lodefall/game/lists"
)

// design rolls a whole design. It is incomplete only if the pool has no part for a slot.
func (d *dice) design() (design tower.Parts) {
	for _, piece := range d.parts(def.SlotCount) {
		design[piece.Part.Slot] = piece
	}
	return design
}

// figures are what designs are compared by.
type figures struct{ damage, health, cost, sets int }

func figuresOf(c *def.Content, parts tower.Parts) figures {
	if !parts.Complete() {
		return figures{}
	}
	d := tower.Assemble(c, parts, new(def.Stats))
	return figures{
		damage: d.Stats[def.StatTowerDamage] * (1 + d.Stats[def.StatTowerShots]),
		health: d.Stats[def.StatTowerHealth], cost: d.Stats[def.StatTowerCost], sets: len(d.Sets),
	}
}

// rollBetterTower rolls the parts of a design that deals more than the kit's first, for no more Coin
// and with no less health. Failing that, it takes the nearest that it has seen.
func (r *Run) rollBetterTower(d dice) []def.Piece {
	const tries = 60
	bar := figuresOf(r.content, tower.PartsOf(r.plan.Kit.Designs[0]))
	isNew := func(p *def.Part) bool { return !slices.Contains(slices.Concat(r.plan.Kit.Designs...), p) }
	own := merge(r.here.Encounter.Rewards).Parts
	d.pool, d.least = &def.Pool{Parts: preferParts(preferParts(union(own, d.pool.Parts), in(own)), isNew)}, def.Green
	shortfall := func(design tower.Parts) []int {
		f := figuresOf(r.content, design)
		return []int{max(bar.damage+1-f.damage, 0), max(f.cost-bar.cost, 0), max(bar.health-f.health, 0)}
	}
	design := d.design()
	for i := 0; i < tries && slices.Max(shortfall(design)) > 0; i++ {
		if other := d.design(); slices.Compare(shortfall(other), shortfall(design)) < 0 {
			design = other
		}
	}
	return lists.Filter(design[:], func(p def.Piece) bool { return p.Part != nil })
}

// preferParts narrows the parts of each slot, unless that would leave none of it.
func preferParts(all []*def.Part, wanted func(*def.Part) bool) (parts []*def.Part) {
	for slot := range def.Slot(def.SlotCount) {
		parts = append(parts, prefer(lists.Filter(all, func(p *def.Part) bool { return p.Slot == slot }), wanted)...)
	}
	return parts
}
