package run

import (
	"cmp"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/tower"
)

// diver is what the diver carries from floor to floor, besides parts and the haul.
type diver struct {
	health, salves int
	// vigour is what events and boons have added to maximum health.
	vigour int
	deck   []*def.Card // without signature cards
	// worn is gear found on this run. Each piece takes the place of the loadout's.
	worn   []*def.Gear
	boons  []*def.Boon
	buffs  []*def.Buff
	outfit *outfit
}

// outfit is the sum of the diver's passives. It is replaced when one of them changes.
type outfit struct {
	held []def.Held
	// stats and maxHealth count the floor's conditions too.
	stats     def.Stats
	maxHealth int
}

// mostAmount keeps health and prices far from overflow.
const mostAmount = 1 << 20

func clamp(n, lo, hi int) int { return max(lo, min(n, hi)) }

// equip gives the diver all that a run starts with.
func (r *Run) equip() {
	p, t := &r.plan, &r.content.Tuning.Track
	if r.deck = p.Deck; len(r.deck) == 0 {
		r.deck = p.Kit.Deck
	}
	if r.lay(p.Designs); len(p.Designs) == 0 {
		r.lay(mapped(p.Kit.Designs, tower.PartsOf))
	}
	r.dress()
	r.health, r.salves = r.maxHealth(), clamp(t.StartingSalves.Value+r.stat(def.StatStartingSalves), 0, r.salveCap())
	r.attempt = progress.Begin(p.Level, t.StartingGold.Value+r.stat(def.StatStartingGold), p.Bank)
}

func (r *Run) stat(s def.Stat) int { return r.outfit.stats[s] }

func (r *Run) maxHealth() int { return r.outfit.maxHealth }

func (r *Run) salveCap() int {
	return max(r.content.Tuning.Loot.SalveCap.Value+r.stat(def.StatSalveCap), 0)
}

// dress sums the diver's passives again.
func (r *Run) dress() {
	unit, conditions := r.content.Campaign.Diver, []*def.Buff(nil)
	if e := r.here.encounter; e != nil {
		unit, conditions = cmp.Or(e.Diver, unit), e.Conditions
	}
	held := []def.Held{{Name: unit.Name, Passive: &unit.Passive, Rank: 1}}
	for _, w := range r.wearing() {
		held = append(held, def.Held{Name: w.Gear.Name, Passive: &w.Gear.Passive, Rank: w.Level})
	}
	held = slices.Concat(held, mapped(r.skills(), Known.held), stacked(r.boons, boonHeld), stacked(r.buffs, buffHeld))
	for _, p := range pressuresOf(r.plan.Level) {
		held = append(held, def.Held{Name: p.Name, Passive: &p.Passive, Rank: 1})
	}
	o := &outfit{held: slices.Clip(held), stats: def.Sum(slices.Concat(held, stacked(conditions, buffHeld)))}
	o.maxHealth = clamp(unit.Health+r.vigour+o.stats[def.StatMaxHealth], 1, mostAmount)
	r.outfit, r.health, r.shown = o, min(r.health, o.maxHealth), new(shown)
}

// refit dresses the diver after a lasting change. Health follows its maximum.
func (r *Run) refit() {
	missing := r.maxHealth() - r.health
	r.dress()
	r.health = max(r.maxHealth()-missing, 1)
}

func (k Known) held() def.Held {
	return def.Held{Name: k.Skill.Name, Passive: &k.Skill.Passive, Rank: k.Level}
}

func boonHeld(b *def.Boon) def.Held { return def.Held{Name: b.Name, Passive: &b.Passive, Rank: 1} }
func buffHeld(b *def.Buff) def.Held { return def.Held{Name: b.Name, Passive: &b.Passive, Rank: 1} }

// stacked holds each thing once, with its copies as its rank.
func stacked[T comparable](all []T, hold func(T) def.Held) []def.Held {
	return mapped(union(nil, all), func(thing T) def.Held {
		h := hold(thing)
		h.Rank = howMany(all, func(other T) bool { return other == thing })
		return h
	})
}

// skills returns the playthrough's skills, with those bought on this run.
func (r *Run) skills() []Known {
	skills := r.plan.Skills
	for _, s := range r.attempt.Skills() {
		if i := slices.IndexFunc(skills, func(k Known) bool { return k.Skill == s.Def }); i >= 0 {
			skills = replacing(skills, i, Known{s.Def, s.Level})
		} else {
			skills = adding(skills, Known{s.Def, s.Level})
		}
	}
	return skills
}

func (r *Run) skillLevel(skill *def.Skill) int {
	for _, k := range r.skills() {
		if k.Skill == skill {
			return k.Level
		}
	}
	return 0
}

// wearing returns all the gear that is worn, in the order of the slots.
func (r *Run) wearing() []Worn {
	var slots [def.GearSlotCount]Worn
	for _, w := range r.plan.Loadout {
		slots[w.Gear.Slot] = w
	}
	for _, gear := range r.worn {
		slots[gear.Slot] = Worn{gear, 1}
	}
	return filter(slots[:], func(w Worn) bool { return w.Gear != nil })
}

func (r *Run) checkWear(find int) command.Refusal {
	switch {
	case !within(r.finds(), find):
		return noSuch("find")
	case r.finds()[find].Gear == nil:
		return command.Refusal{Reason: command.Unmet, What: "gear can be worn"}
	default:
		return allowed
	}
}

// wear puts found gear on, or takes it off. It never heals, or changing clothes would be a cure.
func (r *Run) wear(find int) {
	gear := r.finds()[find].Gear
	others := filter(r.worn, func(g *def.Gear) bool { return g.Slot != gear.Slot })
	if !slices.Contains(r.worn, gear) {
		others = append(others, gear)
	}
	r.worn = others
	r.dress()
}
