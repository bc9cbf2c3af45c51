package bot

import (
	"lodefall/game/def"
	"lodefall/game/view"
)

// outlook is what the rest of a run looks like.
type outlook struct {
	*RunFigures
	style *Style
	run   *view.Run
	level *def.Level
	// stamina is health with the salves drunk, as a share of a new diver's health.
	stamina float64
	// power is what the towers and the deck add to the odds.
	power     float64
	step, top float64
	valuables float64
}

// outlook needs a run whose level is known.
func (b *Bot) outlook(run *view.Run) outlook {
	c := b.fork.Content()
	_, towers := b.arrangeBy(b.appraiser.designOnFile, pieces(run))
	built := towers + b.appraiser.deckOnFile(deckOf(run)) - b.appraiser.deckOnFile(c.Campaign.Kits[0].Deck)
	return outlook{
		RunFigures: &b.weights.Run, style: &b.weights.Style, run: run, level: b.level(run), power: float64(b.weights.Run.ByBuild * built),
		stamina: float64(run.Health+run.Salves*c.Tuning.Loot.SalveHeal.Value) / float64(c.Campaign.Diver.Health),
		step:    float64(c.Tuning.Dive.BonusStep.Value), top: float64(max(c.Tuning.Dive.BonusCap.Value, run.Bonus)),
		valuables: float64(c.Tuning.Loot.BossValuables.Value),
	}
}

// level returns the level being played, whose track anyone can look up. It is nil outside the campaign.
func (b *Bot) level(run *view.Run) *def.Level {
	for _, level := range b.fork.Content().Campaign.Levels {
		if level.Name == run.Level && len(level.Biome.Floors) == len(run.Track) {
			return level
		}
	}
	return nil
}

// haul returns what a lift would bank, before the Depth Bonus.
func (o *outlook) haul() float64 {
	return float64(o.run.Lift.Total) * 100 / float64(max(o.run.Lift.Bonus, 1))
}

// bonus returns the Depth Bonus that a floor will have.
func (o *outlook) bonus(floor int) float64 {
	return min(float64(o.run.Bonus)+float64(o.step*float64(floor-o.run.Floor)), o.top) / 100
}

// strength returns how many times stronger than their kind a floor's enemies are.
func strength(floor *def.Floor) float64 {
	const usualBlow = 7
	return max((1+float64(floor.Health)/100)*(1+float64(floor.Damage)/usualBlow), 1)
}

// edge returns the logarithm of the odds of winning a floor, in a new diver's health.
func (o *outlook) edge(floor int) float64 {
	node := o.level.Biome.Floors[floor-1]
	edge := o.Walkover + o.power + dot(-o.ByStrength, log(strength(node)), o.ByFloor, float64(max(floor-o.run.Floor-1, 0)))
	if node.Type == def.FloorBoss {
		edge -= o.ByBoss
	}
	return edge
}

// survival returns the chance of winning a floor.
func (o *outlook) survival(floor int, stamina float64) float64 {
	if !o.level.Biome.Floors[floor-1].Type.HasBoard() {
		return 1
	}
	return chance(o.edge(floor) + float64(o.ByStamina*log(max(stamina, 0.01))))
}

// chance turns the logarithm of some odds into a chance.
func chance(edge float64) float64 { return 1 / (1 + exp(-edge)) }

// gain returns what a floor adds to a haul, before the Depth Bonus.
func (o *outlook) gain(floor int) float64 {
	node := o.level.Biome.Floors[floor-1]
	reward := float64((node.Gold+node.Bonus)*o.level.Pay) / 100
	if node.Type == def.FloorBoss {
		return float64(reward * (o.Hoard + float64(o.Valuable*o.valuables)))
	}
	return float64(reward * o.Loot)
}

// worthOf returns the Gold to be expected once a floor is won, from leaving at the best time.
func (o *outlook) worthOf(floor int, stamina, haul float64) float64 {
	banked := haul * o.bonus(floor)
	if floor == len(o.run.Track) {
		return banked
	}
	if o.run.Track[floor-1].Type == def.FloorShop {
		haul = float64(haul * o.style.Unspent)
	}
	return max(banked, o.onward(floor, stamina, haul))
}

// onward returns the Gold to be expected from descending past a floor.
func (o *outlook) onward(floor int, stamina, haul float64) float64 {
	// Fights wear a diver down, and boons and shops make up for it.
	alive := o.survival(floor+1, stamina)
	won := o.worthOf(floor+1, (stamina+o.style.Stamina)/2, haul+o.gain(floor+1))
	return dot(alive, won, 1-alive, o.style.Rescued*haul*o.bonus(floor))
}
