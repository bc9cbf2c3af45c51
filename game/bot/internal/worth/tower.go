package worth

import (
	"math"

	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/tower"
)

// Tower is the appraisal of a complete design.
type Tower struct {
	// Output is what one such tower gains in a turn, and Hits how many enemies its shot strikes.
	Output, Hits float64
	// Yield is what a battle gains if all of its Coin goes into this design.
	Yield float64
	// Signature is the worth of the card that it brings.
	Signature float64
}

// Tower appraises a complete design.
func (a *Appraiser) Tower(parts tower.Parts) Tower {
	t, known := a.towers[parts]
	if !known {
		t = a.tower(parts)
		a.towers[parts] = t
	}
	return t
}

func (a *Appraiser) tower(parts tower.Parts) Tower {
	const coins = 12
	d := tower.Assemble(a.content, parts, new(def.Stats))
	inReach, hits := hitsOf(d)
	critShare := 0.5
	if pick := d.Bearing().Pick; pick != def.PickAll && pick != def.PickFlanked {
		critShare = 0.3 // it may not pick the one whose back is turned
	}
	damage := max(d.Stats[def.StatTowerDamage], 0)
	blow := (1-critShare)*useful(damage) + critShare*(useful(tower.Crit(a.content, damage, d.Stats[def.StatFlankDamage]))+flat[def.DoPin])
	shots := float64(max(1+d.Stats[def.StatTowerShots], 0))

	rate, v := rates[aTower], voice{self: aTower, rank: 1, reach: inReach, shot: hits * blow}
	for _, on := range [...]def.Trigger{def.OnHit, def.OnTowerHit, def.OnCrit, def.OnKill} {
		rate[on] *= hits * shots
	}
	t := Tower{Output: shots * hits * blow, Hits: hits}
	for _, p := range d.Passives {
		t.Output += a.hooks(p, v, &rate)
	}
	sturdy := 1 - 1.5/float64(d.Health()+3)
	// Many cheap towers cannot all stand where they are wanted.
	t.Yield = t.Output * sturdy * Turns / 2 * 3 * math.Pow(coins/3/float64(d.Cost()), 0.9)

	if card := d.Muzzle().Card; card != nil {
		if card.Upgraded != nil && int(parts[def.Muzzle].Rarity) >= a.content.Tuning.Assembly.SignaturePlus.Value {
			card = card.Upgraded
		}
		t.Signature = a.card(card, voice{self: theDiver, rank: 1, reach: inReach * kin, shot: hits * blow * 0.8})
	}
	return t
}

// useful is the part of a blow that is not wasted on the dying.
func useful(damage int) float64 { return min(float64(damage), 3.5+0.5*float64(damage)) }

// hitsOf returns how many enemies a well-placed tower has in reach, and how many of them it strikes.
func hitsOf(d *tower.Design) (inReach, hits float64) {
	bearing := d.Bearing()
	for _, p := range grid.Pattern(bearing.Shape, max(1, min(d.Stats[def.StatTowerRange], def.MaxWidth))) {
		inReach += 0.15 * math.Pow(0.8, float64(def.Pos{}.Distance(p)-1))
	}
	first := 1 - math.Exp(-1.1*inReach) // the chance of having anything to shoot at
	more := max(inReach-first, 0)
	switch {
	case bearing.Pick != def.PickAll:
		hits = first + min(more, float64(d.Stats[def.StatTowerTargets])*first)*0.8
		if bearing.Pick == def.PickFlanked {
			hits *= 1.3
		}
	case bearing.Shape == def.ShapeLine, bearing.Shape == def.ShapeCone:
		hits = first + more*0.55
	default:
		hits = first + more
	}
	return inReach, hits
}
