package bot

import (
	"slices"
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// path weighs what each hint threatens against what it promises.
func (b *Bot) path(v *view.View) command.Command {
	if v.Path.Chosen != nil {
		return do(command.Confirm)
	}
	if b.walking {
		return do(command.Choose)
	}
	var vote ballot
	n := b.needs(v.Run)
	for i, path := range v.Path.Paths {
		// A hint says little, so between paths that look much alike it goes by lot.
		words := def.ID(strings.Join(path.Hint, ""))
		merit := b.whim(words) + float64(b.weights.Style.Wander*b.lot(words))
		for _, word := range path.Hint {
			merit += n.promise(word, path.Type)
		}
		var next ballot
		for _, mark := range path.Next {
			next.offer(do(command.Choose), n.mark(mark, path.Floor+1))
		}
		vote.offer(doWith(command.Choose, i), merit-n.threat(path)+dot(1, n.mark(path.Mark, path.Floor), n.Foresight, next.merit))
	}
	return vote.winner
}

// mark returns the worth of a path's mark on a floor.
func (n needs) mark(mark def.PathMark, floor int) float64 {
	// A prize is not always won, and a shop's relic has its price.
	const won, bargain = 0.4, 0.4
	relic := n.lasting(n.Prize)
	switch mark {
	case def.MarkElite:
		return relic - n.elite(floor, relic)
	case def.MarkPrize:
		if n.Drill != DrillNever {
			return float64(won * relic)
		}
	case def.MarkRest:
		return n.promise("health", def.FloorEvent)
	case def.MarkRelics:
		if n.run.Gold >= n.appraiser.content.Grades[def.White].RelicPrice {
			return float64(bargain * relic)
		}
	case def.MarkNone:
	}
	return 0
}

// elite returns the health that one costs beside the floor's other fights. That weighs more, the less there is to spare.
// The added chance of dying loses the relic too, and a life, which counts as a new diver's health.
func (n needs) elite(floor int, relic float64) float64 {
	if n.level(n.run) == nil {
		return 0
	}
	const harder = 1.25 // at least
	o := n.outlook(n.run)
	node, usual := o.floors[floor-1], o.ordeal(floor, o.stamina)
	elite := usual
	elite.Strength *= max(n.mights(node.Elites)/max(n.mights(node.Encounters), 1), harder)
	wear := n.Elite * o.fresh * (n.Cost(elite) - n.Cost(usual)) / min(max(o.stamina, 0.1), 1)
	dies := 1 - n.Survival(elite)/n.Survival(usual)
	return wear + float64(dies*(o.fresh+relic))
}

// promise returns the worth of one word of a hint.
func (n needs) promise(word string, floor def.FloorType) float64 {
	amount, thing := 1.0, word
	if count, wares, counted := strings.Cut(word, " "); counted && floor == def.FloorShop && len(count) == 1 {
		amount, thing = float64(count[0]-'0')/3, wares
	}
	switch strings.TrimSuffix(thing, "s") {
	case "salve":
		return float64(amount * n.salve())
	case "health":
		return n.health(min(n.run.Health+n.run.MaxHealth/4, n.run.MaxHealth)) - n.health(n.run.Health)
	case "a relic", "part", "gear", "a buff":
		return n.lasting(amount * n.Find)
	case "card":
		return n.lasting(amount * n.Find / 2)
	case "Gold", "valuable", "a vault":
		return n.gold(n.weights.Style.Yield / 3)
	case "risk to health", "risk of a curse":
		return -1
	default:
		return 0
	}
}

// threat returns the health that the battles which fit a hint would cost, beside the floor's others.
func (n needs) threat(path view.Path) float64 {
	level := n.level(n.run)
	if level == nil || path.Type != def.FloorCombat || path.Mark == def.MarkElite {
		return 0
	}
	var all, fitting, fits float64
	floor := n.course(level).floors[path.Floor-1]
	encounters := floor.Encounters
	for _, e := range encounters {
		might := n.might(e)
		if all += might; slices.Contains(path.Hint, e.Map.Ground) && leads(e, path.Hint[0]) {
			fitting, fits = fitting+might, fits+1
		}
	}
	if fits == 0 || all == 0 {
		return 0
	}
	return float64(n.Threat * n.course(level).strengths[path.Floor-1] * (fitting/fits/(all/float64(len(encounters))) - 1))
}

func leads(e *def.Encounter, threat string) bool {
	return slices.ContainsFunc(e.Waves, func(w def.Wave) bool {
		return slices.ContainsFunc(w.Enemies, func(foe *def.Enemy) bool { return foe.Threat == threat })
	})
}

// mights returns the mean might of some encounters.
func (b *Bot) mights(encounters []*def.Encounter) (mean float64) {
	for _, e := range encounters {
		mean += b.might(e) / float64(len(encounters))
	}
	return mean
}

// might sums up how hard an encounter's enemies are to kill and to keep away from.
func (b *Bot) might(e *def.Encounter) (might float64) {
	for _, wave := range e.Waves {
		for _, enemy := range wave.Enemies {
			kind, health := foeOf(enemy, &b.weights.Fight), enemy.Health
			if enemy.Boss {
				health += healthToCome(health, enemy.CycleCount(&b.appraiser.content.Tuning)-1)
			}
			might += float64(float64(health+4) * dot(kind.blow, float64(min(kind.lunge, 6))/6, kind.shot, 0.5))
		}
	}
	return might
}
