package run

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/view"
)

// onward returns what taking the portal risks, is likely to add and will face. It
// goes by the content and by what the paths have shown, so it gives nothing away.
func (r *Run) onward() view.Onward {
	if r.onLastFloor() {
		bonus := r.bonusAt(r.depth())
		return view.Onward{Clears: true, Bonus: bonus, Worth: r.Attempt.Worth(bonus), Next: r.currentFloor().Type}
	}
	next, bonus := r.track[r.Floor], r.bonusAt(r.depth()+1)
	seen := r.prospect(r.Floor + 1)
	o := view.Onward{
		Bonus: bonus, Worth: r.Attempt.Worth(bonus), Next: next.Type, Safe: !next.Type.HasBoard(),
		Foes: seen.foes, Blow: seen.blow, Bosses: seen.bosses, Relics: len(r.relicsEarned()),
		Heal: r.needsHeal(), LosesKey: r.battle != nil && r.battle.State().Key,
	}
	o.Adds = o.Worth - r.Attempt.Worth(r.bonusAt(r.depth())) + r.likelyYield(r.Floor+1)*bonus/100
	o.Ore = r.oreWorth(r.Floor+1) * bonus / 100
	haul := r.Attempt.Worth(100)
	for floor := r.Floor + 1; floor <= len(r.track); floor++ {
		haul += r.likelyYield(floor)
	}
	o.Cleared = haul*r.bonusAt(len(r.track)-r.plan.Floor)/100 - r.Attempt.Drawn.Int()
	return o
}

// oreWorth returns the worth of all the ore on a floor, if it may have a lode.
func (r *Run) oreWorth(floor int) (worth int) {
	if r.prospect(floor).lode {
		for _, ore := range r.oreOn(floor) {
			worth += ore
		}
	}
	return worth
}

// likelyYield returns the Gold and valuables that clearing a floor pays on average, without its ore.
func (r *Run) likelyYield(floor int) int {
	p := r.prospect(floor)
	return r.rewardOf(r.track[floor-1]) + r.pay(int(p.gold)) + int(p.valuables)
}

// prospect is what a floor holds, on average over its variants.
type prospect struct {
	// gold is before the level's pay.
	gold, valuables float64
	foes, blow      int
	bosses          []string
	lode            bool
}

func (r *Run) prospect(floor int) prospect {
	return r.prospects.Get(floor, func() (p prospect) {
		node := r.track[floor-1]
		if !node.Type.HasBoard() {
			return p
		}
		for _, e := range node.Encounters {
			gold, valuables := r.likelyLoot(e, floor)
			p.gold, p.valuables, p.lode = p.gold+gold, p.valuables+valuables, p.lode || e.Map.HasLode()
			for _, wave := range e.Waves {
				p.foes += len(wave.Enemies)
				for _, enemy := range wave.Enemies {
					p.blow = max(p.blow, hardestBlow(enemy, node))
				}
			}
			if boss := e.Boss(); boss != nil && !slices.Contains(p.bosses, boss.Name) {
				p.bosses = append(p.bosses, boss.Name)
			}
		}
		n := len(node.Encounters)
		p.gold, p.valuables, p.foes = p.gold/float64(n), p.valuables/float64(n), (p.foes+n/2)/n
		return p
	})
}

func hardestBlow(e *def.Enemy, floor *def.Floor) (blow int) {
	for i := range e.Moves {
		if damage := e.Moves[i].Damage; damage > 0 {
			blow = max(blow, damage+floor.Damage)
		}
	}
	return blow
}

// likelyLoot returns the average of what [Run.rollFloorLoot] rolls for an encounter, but for a vault.
func (r *Run) likelyLoot(e *def.Encounter, floor int) (gold, valuables float64) {
	t, d := &r.content.Tuning.Loot, r.dice(0, floor)
	weight := t.GoldWeight.Value + t.ValuableWeight.Value + t.GearWeight.Value + t.PartWeight.Value + t.SalveWeight.Value
	pieces := t.Drops.Value + len(e.Map.Layout.Chests)*t.Chest.Value
	gold = float64(pieces*t.GoldWeight.Value*d.usualPile()) / float64(weight)
	valuables = float64(pieces*t.ValuableWeight.Value*d.usualValuable()) / float64(weight)
	if e.Lean == def.LeanGold {
		gold += float64(t.LeanGold.Value * d.usualPile())
	}
	if e.Boss() != nil {
		d.least = def.Rarity(t.BossRarity.Value)
		valuables += float64(t.BossValuables.Value * d.usualValuable())
	}
	return gold, valuables
}

// usualValuable returns the average price of a valuable.
func (d *dice) usualValuable() int {
	const samples = 64
	total := 0
	for range samples {
		if v := d.valuable(); v != nil {
			total += v.Price
		}
	}
	return total / samples
}
