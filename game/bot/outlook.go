package bot

import (
	"cmp"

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
	// fresh is a new diver's health.
	fresh float64
	// power is what the towers and the deck take off the logarithm of a floor's cost.
	power float64
	// strengths holds each floor's, and last is the one on which the bot is bound to leave.
	strengths []float64
	last      int
	// judges is true when it may leave before that.
	judges    bool
	step, top float64
	valuables float64
}

// outlook needs a run whose level is known.
func (b *Bot) outlook(run *view.Run) *outlook {
	c, level, last := b.fork.Content(), b.level(run), len(run.Track)
	if b.BankAfter > 0 {
		last = min(max(b.BankAfter, run.Floor), last)
	}
	_, towers := b.arrangeBy(b.appraiser.designOnFile, pieces(run))
	built := towers + b.appraiser.deckOnFile(deckOf(run)) - b.appraiser.deckOnFile(c.Campaign.Kits[0].Deck)
	return &outlook{
		strengths: b.strengths(level), fresh: float64(c.Campaign.Diver.Health), last: last, judges: b.judgesExits(run),
		RunFigures: &b.weights.Run, style: &b.weights.Style, run: run, level: level, power: float64(b.weights.Run.ByBuild * built),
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

// strengths returns how many times stronger each floor of a level is than its first battle.
func (b *Bot) strengths(level *def.Level) []float64 {
	const usualBlow = 7
	if all, known := b.levels[level]; known {
		return all
	}
	all, first := make([]float64, len(level.Biome.Floors)), 0.0
	for i, floor := range level.Biome.Floors {
		for _, e := range floor.Encounters {
			all[i] += b.might(e) / float64(len(floor.Encounters))
		}
		first = cmp.Or(first, all[i])
		all[i] = max(all[i]/max(first, 1)*(1+float64(floor.Health)/100)*(1+float64(floor.Damage)/usualBlow), 1)
	}
	b.levels[level] = all
	return all
}

// cost returns the stamina that a floor is expected to take.
func (o *outlook) cost(floor int) float64 {
	node := o.level.Biome.Floors[floor-1]
	if !node.Type.HasBoard() {
		return 0
	}
	danger := dot(o.ByStrength, log(o.strengths[floor-1]), -o.ByFloor, float64(max(floor-o.run.Floor-1, 0))) - o.power
	if node.Type == def.FloorBoss {
		danger += o.ByBoss
	}
	return float64(o.Wear * exp(danger))
}

// edge returns the logarithm of the odds of winning a floor.
func (o *outlook) edge(floor int, stamina float64) float64 {
	return o.Walkover + float64(o.ByStamina*log(max(stamina, 0.01)/max(o.cost(floor), 0.001)))
}

// survival returns the chance of winning a floor.
func (o *outlook) survival(floor int, stamina float64) float64 {
	if !o.level.Biome.Floors[floor-1].Type.HasBoard() {
		return 1
	}
	return chance(o.edge(floor, stamina))
}

// worn returns the stamina that is left to a diver who has won a floor.
func (o *outlook) worn(floor int, stamina float64) float64 {
	return stamina * stamina / max(stamina+o.cost(floor), 0.01)
}

// exchange returns the Gold that a point of health is worth in the fight at hand, which is taken to be half done.
// It is more for a diver who is hurt, who has far to go, and who has much to lose.
func (o *outlook) exchange() float64 {
	const someHealth, someGold, least = 0.1, 50, 4
	floor, haul := o.run.Floor, dot(1, o.haul(), o.style.Unlooted, o.gain(o.run.Floor))
	worth := func(stamina, haul float64) float64 {
		return float64(o.survival(floor, 2*stamina) * o.worthOf(floor, o.worn(floor, 2*stamina)/2, haul))
	}
	now := worth(o.stamina, haul)
	byHealth := (now - worth(max(o.stamina-someHealth, 0), haul)) / (someHealth * o.fresh)
	byGold := (worth(o.stamina, haul+someGold) - now) / someGold
	return max(byHealth/max(byGold, 0.001), least)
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
	if floor >= o.last {
		return banked
	}
	if o.run.Track[floor-1].Type == def.FloorShop {
		haul = float64(haul * o.style.Unspent)
	}
	if !o.judges {
		return o.onward(floor, stamina, haul)
	}
	return max(banked, o.onward(floor, stamina, haul))
}

// onward returns the Gold to be expected from descending past a floor.
func (o *outlook) onward(floor int, stamina, haul float64) float64 {
	alive, rescued := o.survival(floor+1, stamina+o.Mend), 0.0
	if o.judges {
		rescued = float64(o.style.Rescued * haul * o.bonus(floor))
	}
	return dot(alive, o.worthOf(floor+1, o.worn(floor+1, stamina+o.Mend), haul+o.gain(floor+1)), 1-alive, rescued)
}
