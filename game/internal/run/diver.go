package run

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/battle"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
	"lodefall/game/lists"
)

// passives is the sum of the diver's passives. It is replaced when one of them changes.
type passives struct {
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
	if r.Deck = p.Deck; len(r.Deck) == 0 {
		r.Deck = p.Kit.Deck
	}
	if r.setDesigns(p.Designs); len(p.Designs) == 0 {
		r.setDesigns(lists.Map(p.Kit.Designs, tower.PartsOf))
	}
	for _, piece := range p.Parts {
		r.stow(state.OwnedPart{Piece: piece, New: true})
	}
	r.Flags = p.Flags
	r.sumPassives()
	r.Health, r.Salves = r.maxHealth(), clamp(t.StartingSalves.Value+r.stat(def.StatStartingSalves), 0, r.salveCap())
	r.Attempt = progress.Begin(p.Level, t.StartingGold.Value+r.stat(def.StatStartingGold), p.Bank)
}

func (r *Run) stat(s def.Stat) int { return r.passives.stats[s] }

func (r *Run) maxHealth() int { return r.passives.maxHealth }

func (r *Run) salveCap() int {
	return max(r.content.Tuning.Loot.SalveCap.Value+r.stat(def.StatSalveCap), 0)
}

func (r *Run) salveHeal() int {
	return battle.SalveHeal(&r.content.Tuning, r.stat(def.StatSalveHeal))
}

// diver returns who dives: the diver that was chosen, unless the floor has its own.
func (r *Run) diver() *def.Diver {
	if e := r.here.Encounter; e != nil && e.Diver != nil {
		return e.Diver
	}
	return r.plan.Diver
}

// sumPassives sums the diver's passives again.
func (r *Run) sumPassives() {
	unit, conditions := r.diver(), []*def.Buff(nil)
	if e := r.here.Encounter; e != nil {
		conditions = e.Conditions
	}
	held := []def.Held{{Name: "your own rule", Passive: &unit.Passive, Rank: 1}}
	for _, w := range r.wearing() {
		held = append(held, def.Held{Name: w.Gear.Name, Passive: &w.Gear.Passive, Rank: w.Level.Int()})
	}
	held = slices.Concat(held, lists.Map(r.skills(), skillHeld), lists.Map(r.Relics, relicHeld), stacked(r.Boons, boonHeld), stacked(r.Buffs, buffHeld))
	for _, p := range pressuresOf(r.plan.Level) {
		held = append(held, def.Held{Name: p.Name, Passive: &p.Passive, Rank: 1})
	}
	o := &passives{held: slices.Clip(held), stats: def.Sum(slices.Concat(held, stacked(conditions, buffHeld)))}
	o.maxHealth = clamp(unit.Health+r.AddedHealth+o.stats[def.StatMaxHealth], 1, mostAmount)
	r.passives, r.Health, r.cache = o, min(r.Health, o.maxHealth), new(viewCache)
}

// updatePassives sums the passives after a lasting change. Health follows its maximum.
func (r *Run) updatePassives() {
	missing := r.maxHealth() - r.Health
	r.sumPassives()
	r.Health = max(r.maxHealth()-missing, 1)
}

func skillHeld(s progress.Skill) def.Held {
	return def.Held{Name: s.Def.Name, Passive: &s.Def.Passive, Rank: s.Level.Int()}
}

func boonHeld(b *def.Boon) def.Held { return def.Held{Name: b.Name, Passive: &b.Passive, Rank: 1} }
func buffHeld(b *def.Buff) def.Held { return def.Held{Name: b.Name, Passive: &b.Passive, Rank: 1} }

// stacked holds each thing once, with its copies as its rank.
func stacked[T comparable](all []T, hold func(T) def.Held) []def.Held {
	return lists.Map(union(nil, all), func(thing T) def.Held {
		h := hold(thing)
		h.Rank = lists.Count(all, func(other T) bool { return other == thing })
		return h
	})
}

// skills returns the playthrough's skills, with those bought on this run.
func (r *Run) skills() progress.Skills { return r.plan.Skills.With(r.Attempt.Skills...) }

// wearing returns all the gear that is worn, in the order of the slots.
func (r *Run) wearing() []state.Worn {
	var slots [def.GearSlotCount]state.Worn
	for _, w := range r.plan.Loadout {
		slots[w.Gear.Slot] = w
	}
	for _, gear := range r.Worn {
		slots[gear.Slot] = state.Worn{Gear: gear}
	}
	return lists.Filter(slots[:], func(w state.Worn) bool { return w.Gear != nil })
}

func (r *Run) checkWear(find int) command.Refusal {
	switch {
	case !hasIndex(r.Attempt.Finds, find):
		return noSuch("find")
	case r.Attempt.Finds[find].Gear == nil:
		return command.Refusal{Reason: command.Unmet, What: "gear can be worn"}
	default:
		return allowed
	}
}

// wear puts found gear on, or takes it off. It never heals, or swapping gear would restore health.
func (r *Run) wear(find int) {
	gear := r.Attempt.Finds[find].Gear
	others := lists.Filter(r.Worn, func(g *def.Gear) bool { return g.Slot != gear.Slot })
	if !slices.Contains(r.Worn, gear) {
		others = append(others, gear)
	}
	r.Worn = others
	r.sumPassives()
}
