package bot

import (
	"math"

	"lodefall/game/def"
	"lodefall/game/view"
)

// A player's feel for the odds.
const (
	// mending is the share of a new diver's health that a descent gives back.
	mending = 0.1
	// growing is how much stronger a diver gets with each floor.
	growing = 1.1
	// withLoot is what a floor yields, in rewards.
	withLoot = 2.0
	// rescued is how often a battle that goes badly can still be fled from.
	rescued = 0.25
	// prize is what clearing a level is worth besides its Gold, in bosses' rewards.
	prize = 0.5
	// valuable is what one of a boss's valuables is worth, in bosses' rewards.
	valuable = 0.35
)

// outlook is what the rest of a run looks like.
type outlook struct {
	run   *view.Run
	level *def.Level
	// stamina is health with the salves drunk, and unit a new diver's health.
	stamina, unit float64
	// power is how good the towers and the deck are: one is usual at the boss.
	power     float64
	step, top float64
	// hoard is the valuables that a boss drops beyond the first, which counts as loot.
	hoard float64
}

func (b *Bot) outlook(run *view.Run) outlook {
	const usualYield = 225
	c, towers := b.fork.Content(), b.bestTower(run)
	power := towers.Yield / usualYield * math.Exp(0.2*(b.worth.Deck(deckOf(run), towers)-usualCard))
	return outlook{
		run: run, level: b.level(run), power: max(0.2, min(power, 3)),
		stamina: float64(run.Health + run.Salves*c.Tuning.Loot.SalveHeal.Value), unit: float64(c.Campaign.Diver.Health),
		step: float64(c.Tuning.Dive.BonusStep.Value), top: float64(max(c.Tuning.Dive.BonusCap.Value, run.Bonus)),
		hoard: float64(c.Tuning.Loot.BossValuables.Value - 1),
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

// peril returns how dangerous a floor is, from nothing to about one.
func (o *outlook) peril(floor int) float64 {
	switch kind, depth := o.run.Track[floor-1].Type, float64(floor-1)/float64(max(len(o.run.Track)-1, 1)); {
	case kind == def.FloorBoss:
		return 1.3
	case kind.HasBoard():
		return 0.02 + depth*depth
	default:
		return 0
	}
}

// toll returns the health that a floor usually costs.
func (o *outlook) toll(floor int) float64 {
	return 0.5 * math.Pow(min(o.peril(floor), 1), 0.7) * o.unit
}

// survival returns the chance of winning a floor.
func (o *outlook) survival(floor int, stamina float64) float64 {
	strength := stamina / o.unit * o.power * math.Pow(growing, float64(floor-o.run.Floor-1))
	return 1 / (1 + math.Pow(0.6*o.peril(floor)/strength, 1.4))
}

// onward returns the Gold to be expected from descending past a floor, and then leaving at the best time.
func (o *outlook) onward(floor int, stamina, haul float64) float64 {
	floor++
	stamina += mending * o.unit
	reward := 0.0
	if o.level != nil {
		node := o.level.Biome.Floors[floor-1]
		reward = float64((node.Gold+node.Bonus)*o.level.Pay) / 100
	}
	after := (haul + withLoot*reward) * o.bonus(floor)
	if floor == len(o.run.Track) {
		after += (prize + valuable*o.hoard*o.bonus(floor)) * reward
	} else {
		after = max(after, o.onward(floor, max(stamina-o.toll(floor), stamina/3), haul+withLoot*reward))
	}
	alive := o.survival(floor, stamina)
	return alive*after + (1-alive)*rescued*haul*o.bonus(floor-1)
}
