package worth

import (
	"math"

	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/tower"
	"lodefall/game/internal/viewof"
)

// Tower is the appraisal of a complete design. The zero Tower is for a diver who has none.
type Tower struct {
	// Output is what one such tower gains in a turn, and Hits how many enemies its shot strikes.
	Output, Hits float64
	// Yield is what a battle gains if all of its Coin goes into this design.
	Yield float64
	// Signature is what the card that it brings gains when it is drawn.
	Signature float64

	// inReach counts enemies, and throng is how many of it stand, as a share of the usual number.
	inReach, throng float64
	hooks           []*def.Hook
}

// voice returns what the diver's cards are read with, beside such towers.
func (t Tower) voice() voice {
	return voice{self: theDiver, rank: 1, reach: t.inReach * kin * t.throng, shot: shot * math.Pow(t.Output/shot, firePower)}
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

const (
	// The share of its hits that crit: fewer if it may not pick the one whose back is turned.
	crits      = 0.56
	blindCrits = 0.33
	critPin    = 2.9
	// A hit of more than bigHit wastes a share of the rest on the dying.
	bigHit = 9.2
	waste  = 0.79
	// A second shot may find nothing left.
	volley = 0.65
	// firePower is how much of a strong tower's edge shows in a shot out of turn.
	firePower = 0.41
	// frailty is the health that a tower can expect to lose, and plate the health that a point of plating stands for.
	frailty = 2.1
	plate   = 2.4
	// Many cheap towers cannot all stand where they are wanted.
	crowding = 1.2
	// What a Coin off an upgrade and a percent of refund add to the yield.
	cheapUpgrade = 0.06
	refund       = 0.0092
)

func (a *Appraiser) tower(parts tower.Parts) Tower {
	const usualCost, usualTowers = 3, 4
	d := tower.Assemble(a.content, parts, new(def.Stats))
	inReach, hits := hitsOf(d)
	critShare := crits
	if pick := d.Bearing().Pick; pick != def.PickAll && pick != def.PickFlanked {
		critShare = blindCrits
	}
	damage := max(d.Stats[def.StatTowerDamage], 0)
	blow := (1-critShare)*useful(damage) + critShare*(useful(tower.Crit(a.content, damage, d.Stats[def.StatFlankDamage]))+critPin)
	shots := math.Pow(float64(max(1+d.Stats[def.StatTowerShots], 0)), volley)

	rate, v := rates[aTower], voice{self: aTower, rank: 1, reach: inReach, shot: hits * blow}
	for _, on := range [...]def.Trigger{def.OnHit, def.OnTowerHit, def.OnCrit, def.OnKill} {
		rate[on] *= hits * shots
	}
	t := Tower{Output: shots * hits * blow, Hits: hits, inReach: inReach, hooks: d.Hooks, throng: math.Pow(usualCost/float64(d.Cost()), crowding)}
	for _, p := range d.Passives {
		t.Output += a.hooks(p, v, &rate)
	}
	t.Output = max(t.Output, 0.1)
	sturdy := 1 - frailty/(float64(d.Health())+plate*float64(max(d.Stats[def.StatPlating], 0))+3)
	thrifty := math.Exp(refund*float64(d.Stats[def.StatScrapRefund]) - cheapUpgrade*float64(d.Stats[def.StatUpgradeCost]))
	t.Yield = t.Output * sturdy * thrifty * Turns / 2 * usualTowers * t.throng

	if card := viewof.Signature(a.content, parts[def.Muzzle]); card != nil {
		t.Signature = a.card(card, t.voice())
	}
	return t
}

// useful is the part of a hit that is not wasted on the dying.
func useful(damage int) float64 { return float64(damage) - waste*max(float64(damage)-bigHit, 0) }

const (
	// A tile beside a well-placed tower holds an enemy so often, and each step further so much less often.
	nearTile = 0.2
	farTile  = 0.7
	// aim is how surely the enemies in reach give it one to shoot at.
	aim = 0.52
	// The share of the other enemies in reach that it strikes: with further targets, and along one or four arms.
	moreTargets = 0.75
	oneWay      = 0.31
	fourWays    = 0.53
)

// picking is what its way of choosing a target is worth to a tower.
var picking = map[def.Pick]float64{
	def.PickNearest: 1.1, def.PickFarthest: 0.92, def.PickWeakest: 1.6, def.PickStrongest: 0.99, def.PickThreat: 1.4, def.PickFlanked: 1.3,
}

// hitsOf returns how many enemies a well-placed tower has in reach, and how many of them it strikes.
func hitsOf(d *tower.Design) (inReach, hits float64) {
	bearing := d.Bearing()
	for _, p := range grid.Pattern(bearing.Shape, max(1, min(d.Stats[def.StatTowerRange], def.MaxWidth))) {
		inReach += nearTile * math.Pow(farTile, float64(def.Pos{}.Distance(p)-1))
	}
	first := 1 - math.Exp(-aim*inReach) // the chance of having anything to shoot at
	more := max(inReach-first, 0)
	switch {
	case bearing.Pick != def.PickAll:
		hits = (first + min(more, float64(d.Stats[def.StatTowerTargets])*first)*moreTargets) * picking[bearing.Pick]
	case bearing.Shape == def.ShapeLine, bearing.Shape == def.ShapeCone:
		hits = first + more*oneWay
	case bearing.Shape == def.ShapeCross:
		hits = first + more*fourWays
	default:
		hits = first + more
	}
	return inReach, hits
}
