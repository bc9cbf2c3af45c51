package bot

import (
	"math"

	"lodefall/game/def"
	"lodefall/game/view"
)

// A player's feel for what floors yield.
const (
	// withLoot is what a floor yields, in rewards, and withHoard what a boss's does before its valuables.
	withLoot, withHoard = 3.2, 2.0
	// valuable is what one of a boss's valuables is worth, in bosses' rewards.
	valuable = 0.35
	// prize is what clearing a level is worth besides its Gold, in bosses' rewards.
	prize = 0.3
	// unspent is the share of the haul that is left after a shop, for a diver who goes on.
	unspent = 0.65
	// rescued is how often a battle that goes badly can still be fled from.
	rescued = 0.3
)

// A player's feel for the odds of winning a floor, as their logarithm. They were fitted to runs on the Plain.
const (
	// The odds start from walkover, and fall with the floor's strength and for a boss.
	walkover, byStrength, byBoss = 8.2, 2.8, 1.3
	// They rise with stamina, with the towers' points and with the deck's average card, each beside what is usual late in a run.
	byStamina, byTowers, byDeck = 1.4, 2.6, 2.2
	lateTowers, lateCard        = 200, 10
	// growing is what each floor on the way adds.
	growing = 0.28
)

// outlook is what the rest of a run looks like.
type outlook struct {
	run   *view.Run
	level *def.Level
	// stamina is health with the salves drunk, as a share of a new diver's health, which is unit.
	stamina, unit float64
	// power is what the towers and the deck add to the odds.
	power     float64
	step, top float64
	valuables float64
}

// outlook needs a run whose level is known.
func (b *Bot) outlook(run *view.Run) outlook {
	c := b.fork.Content()
	_, towers := b.arrange(pieces(run))
	card, unit := b.worth.Deck(deckOf(run), b.bestTower(run)), float64(c.Campaign.Diver.Health)
	return outlook{
		run: run, level: b.level(run), power: byTowers*math.Log(max(towers, 1)/lateTowers) + byDeck*math.Log(max(card, 1)/lateCard),
		stamina: float64(run.Health+run.Salves*c.Tuning.Loot.SalveHeal.Value) / unit, unit: unit,
		step: float64(c.Tuning.Dive.BonusStep.Value), top: float64(max(c.Tuning.Dive.BonusCap.Value, run.Bonus)),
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
	return min(float64(o.run.Bonus)+o.step*float64(floor-o.run.Floor), o.top) / 100
}

// strength returns how many times stronger than their kind a floor's enemies are.
func strength(floor *def.Floor) float64 {
	const usualBlow = 7
	return max((1+float64(floor.Health)/100)*(1+float64(floor.Damage)/usualBlow), 1)
}

// edge returns the logarithm of the odds of winning a floor, in a new diver's health.
func (o *outlook) edge(floor int) float64 {
	node := o.level.Biome.Floors[floor-1]
	edge := walkover - byStrength*math.Log(strength(node)) + o.power + growing*float64(max(floor-o.run.Floor-1, 0))
	if node.Type == def.FloorBoss {
		edge -= byBoss
	}
	return edge
}

// survival returns the chance of winning a floor.
func (o *outlook) survival(floor int, stamina float64) float64 {
	if !o.level.Biome.Floors[floor-1].Type.HasBoard() {
		return 1
	}
	return chance(o.edge(floor) + byStamina*math.Log(max(stamina, 0.01)))
}

// chance turns the logarithm of some odds into a chance.
func chance(edge float64) float64 { return 1 / (1 + math.Exp(-edge)) }

// gain returns what a floor adds to a haul, before the Depth Bonus.
func (o *outlook) gain(floor int) float64 {
	node := o.level.Biome.Floors[floor-1]
	reward := float64((node.Gold+node.Bonus)*o.level.Pay) / 100
	if node.Type == def.FloorBoss {
		return reward * (withHoard + valuable*o.valuables + prize)
	}
	return reward * withLoot
}

// worthOf returns the Gold to be expected once a floor is won, from leaving at the best time.
func (o *outlook) worthOf(floor int, stamina, haul float64) float64 {
	banked := haul * o.bonus(floor)
	if floor == len(o.run.Track) {
		return banked
	}
	if o.run.Track[floor-1].Type == def.FloorShop {
		haul *= unspent
	}
	return max(banked, o.onward(floor, stamina, haul))
}

// onward returns the Gold to be expected from descending past a floor.
func (o *outlook) onward(floor int, stamina, haul float64) float64 {
	// Fights wear a diver down, and boons and shops make up for it.
	const usualStamina = 1.1
	alive := o.survival(floor+1, stamina)
	won := o.worthOf(floor+1, (stamina+usualStamina)/2, haul+o.gain(floor+1))
	return alive*won + (1-alive)*rescued*haul*o.bonus(floor)
}
