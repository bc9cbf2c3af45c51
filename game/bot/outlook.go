package bot

import (
	"cmp"
	"slices"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/view"
)

// outlook is what the rest of a run looks like.
type outlook struct {
	*RunFigures
	style  *Style
	run    *view.Run
	tuning *def.Tuning
	course
	// stamina and built are as in an [Ordeal]. Fresh is a new diver's health.
	stamina, built, fresh float64
	// last is the floor on which the bot is bound to leave. If it judges, it may do so before.
	last   int
	judges bool
}

// course is a level as anyone can look it up.
type course struct {
	level     *def.Level
	floors    []*def.Floor
	strengths []float64
}

// outlook needs a run whose level is known.
func (b *Bot) outlook(run *view.Run) *outlook {
	c, a := b.appraiser.content, b.appraiser
	_, towers := b.arrangeBy(a.designOnFile, pieces(run))
	o := &outlook{
		RunFigures: &b.weights.Run, style: &b.weights.Style, run: run, tuning: &c.Tuning, course: b.course(b.level(run)),
		built: towers + a.deckOnFile(deckOf(run)) - a.deckOnFile(a.kit.Deck) + a.heldOnFile(b.fork.Passives()),
		fresh: float64(c.Campaign.Diver.Health), last: len(run.Track), judges: b.judgesExits(run),
	}
	if o.stamina = float64(run.Health+run.Salves*run.SalveHeal) / o.fresh; b.BankAfter > 0 {
		o.last = min(max(b.BankAfter, run.Floor), o.last)
	}
	return o
}

// Ordeal returns what the bot makes of the fight that a game is in, which must be on a level of the campaign.
func (b *Bot) Ordeal(g *game.Game) Ordeal {
	b.look(g)
	o := b.outlook(b.fork.View().Run)
	return o.ordeal(o.run.Floor, o.stamina)
}

// level returns the level being played. It is nil outside the campaign.
func (b *Bot) level(run *view.Run) *def.Level {
	c := b.appraiser.content
	for _, level := range c.Campaign.Order() {
		if level.Name == run.Level && len(b.course(level).floors) == len(run.Track) {
			return level
		}
	}
	return nil
}

func (b *Bot) course(level *def.Level) course {
	const usualBlow = 7
	if known, ok := b.courses[level]; ok {
		return known
	}
	c := b.appraiser.content
	easiest := c.Campaign.Levels[0].Biome.Floors
	first := b.mights(easiest[slices.IndexFunc(easiest, func(f *def.Floor) bool { return f.Type.HasBoard() })].Encounters)
	made := course{level: level, floors: c.Track(level)}
	for _, floor := range made.floors {
		swollen := (1 + float64(floor.Health)/100) * (1 + float64(floor.Damage)/usualBlow)
		made.strengths = append(made.strengths, max(b.mights(floor.Encounters)/cmp.Or(first, 1)*swollen, 0.1))
	}
	b.courses[level] = made
	return made
}

// haul returns what a lift would bank, before the Depth Bonus.
func (o *outlook) haul() float64 {
	if o.run.Lift == nil {
		return float64(o.run.AtRisk)
	}
	return float64(o.run.Lift.Total) * 100 / float64(max(o.run.Lift.Bonus, 1))
}

// bonus returns the Depth Bonus that a floor will have.
func (o *outlook) bonus(floor int) float64 {
	dive := &o.tuning.Dive
	return float64(min(o.run.Bonus+dive.BonusStep.Value*(floor-o.run.Floor), max(dive.BonusCap.Value, o.run.Bonus))) / 100
}

// ordeal returns a floor's fight, for a diver who will have gained on the way there.
func (o *outlook) ordeal(floor int, stamina float64) Ordeal {
	node, lode, pay := o.floors[floor-1], &o.tuning.Lode, float64(o.level.Pay)/100
	ore := lode.Ore.Value * (2*lode.Worth.Value + (lode.Ore.Value-1)*lode.WorthStep.Value) * (100 + lode.Growth.Value*(floor-1)) / 200
	return Ordeal{
		Strength: o.strengths[floor-1], Boss: node.Type == def.FloorBoss, Stamina: stamina,
		Built:  o.built + float64(o.ByFloor*float64(max(floor-o.run.Floor, 0))),
		Reward: float64(node.Gold+node.Bonus) * pay, Ore: float64(ore) * pay,
	}
}

// survival returns the chance of getting through a floor.
func (o *outlook) survival(floor int, stamina float64) float64 {
	if !o.floors[floor-1].Type.HasBoard() {
		return 1
	}
	return o.Survival(o.ordeal(floor, stamina))
}

// gain returns what a floor adds to a haul, before the Depth Bonus.
func (o *outlook) gain(floor int) float64 {
	fight, loot := o.ordeal(floor, 0), o.Loot
	if fight.Boss {
		loot = o.Hoard + float64(o.Valuable*float64(o.tuning.Loot.BossValuables.Value))
	} else if !o.floors[floor-1].Type.HasBoard() {
		fight.Ore = 0
	}
	return dot(loot, fight.Reward, o.Mined, fight.Ore)
}

// worthOf returns the Gold to be expected once a floor is won, from leaving at the best time.
func (o *outlook) worthOf(floor int, stamina, haul float64) float64 {
	banked := float64(haul * o.bonus(floor))
	if floor >= o.last {
		return banked
	}
	if o.floors[floor-1].Type == def.FloorShop {
		haul = float64(haul * o.style.Unspent)
	}
	if !o.judges {
		banked = 0
	}
	return max(banked, o.onward(floor, stamina, haul))
}

// onward returns the Gold to be expected from descending past a floor.
func (o *outlook) onward(floor int, stamina, haul float64) float64 {
	stamina = min(stamina+o.Mend, max(stamina, o.style.Stamina))
	alive, rescued := o.survival(floor+1, stamina), 0.0
	if o.judges {
		rescued = float64(o.style.Rescued * haul * o.bonus(floor))
	}
	if o.floors[floor].Type.HasBoard() {
		stamina = o.Left(o.ordeal(floor+1, stamina))
	}
	return dot(alive, o.worthOf(floor+1, stamina, haul+o.gain(floor+1)), 1-alive, rescued)
}

// exchange returns the Gold that a point of health is worth in the fight at hand, which is taken to be half done.
// It is more for a diver who is hurt, who has far to go, and who has much to lose.
func (o *outlook) exchange() float64 {
	const someHealth, someGold, least = 0.1, 50, 4
	floor, haul := o.run.Floor, dot(1, o.haul(), o.style.Unlooted, o.gain(o.run.Floor))
	worth := func(stamina, haul float64) float64 {
		half := o.ordeal(floor, 2*stamina)
		return float64(o.Survival(half) * o.worthOf(floor, o.Left(half)/2, haul))
	}
	now := worth(o.stamina, haul)
	byHealth := (now - worth(max(o.stamina-someHealth, 0), haul)) / (someHealth * o.fresh)
	byGold := (worth(o.stamina, haul+someGold) - now) / someGold
	return max(byHealth/max(byGold, 0.001), least)
}
