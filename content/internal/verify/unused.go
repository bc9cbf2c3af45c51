package verify

import (
	"slices"

	"lodefall/game/def"
)

// unused warns of whatever can have no effect.
func (k *checker) unused() {
	sites := sitesOf(k.Content)
	k.findBearers(sites)
	k.unusedPassives()
	k.unusedScripts(sites)
	k.unusedGrowth(sites)
	each("card", k.Cards, k.unusedCard)
	each("enemy", k.Enemies, k.unusedEnemy)
	each("terrain", k.Terrains, k.unusedTerrain)
	each("floor", k.Floors, k.unusedFloor)
}

// useless warns of a key that is set where it changes nothing.
func (k *checker) useless(wrong bool, at key, field, why string) {
	if wrong {
		k.warn(at.in(field), "this has no effect: %s", why)
	}
}

// holder is who has a passive, and from when.
type holder struct {
	units  def.Units
	gained def.Moment
	// ranked says that its figures can grow with its rank.
	ranked bool
}

func (h holder) reads(s def.Stat) bool { return s.ReadOf(h.gained)&h.units != 0 }

func (h holder) hears(on def.Trigger) bool {
	// A status comes too late for the start of its battle.
	return on.Hearers()&h.units != 0 && (on != def.OnBattleStart || h.gained < def.AtAnyTime)
}

// affectedBy reports whether a passive does anything for the holder, or is only a mark.
func (h holder) affectedBy(p *def.Passive) bool {
	mark := len(p.Hooks) == 0
	for s := range p.Stats {
		if p.Stats[s] != 0 || p.Stat(def.Stat(s), 2) != 0 {
			if mark = false; h.reads(def.Stat(s)) {
				return true
			}
		}
	}
	return mark || slices.ContainsFunc(p.Hooks, func(hook def.Hook) bool { return h.hears(hook.On) })
}

func (k *checker) unusedPassives() {
	tower := holder{units: def.TowerUnit, gained: def.AtEntry}
	for id, p := range k.Parts {
		k.unusedPassive(keyOf("part", id), &p.Passive, tower)
		k.useless(p.Slot == def.Bearing && p.Pick == def.PickAll && p.Stats[def.StatTowerTargets] != 0,
			keyOf("part", id), "stats.tower_targets", `without a "pick" the bearing hits all in reach`)
	}
	for id, t := range k.Tags {
		k.unusedPassive(keyOf("tag", id).in("two"), &t.Two, tower)
		k.unusedPassive(keyOf("tag", id).in("three"), &t.Three, tower)
	}
	for id, e := range k.Enemies {
		k.unusedPassive(keyOf("enemy", id), &e.Passive, holder{unitOf(e), def.AtEntry, false})
	}
	for id, s := range k.Statuses {
		if k.bearers[s] != 0 { // or else it is told that no player can meet it
			k.unusedPassive(keyOf("status", id), &s.Passive, holder{k.bearers[s], def.AtAnyTime, s.Most != 1})
		}
	}
	for id, b := range k.Boons {
		k.unusedPassive(keyOf("boon", id), &b.Passive, holder{def.DiverUnit, def.AtEntry, true})
	}
	for id, r := range k.Relics {
		k.unusedPassive(keyOf("relic", id), &r.Passive, holder{def.DiverUnit, def.AtEntry, false})
	}
	for id, b := range k.Buffs {
		k.unusedPassive(keyOf("buff", id), &b.Passive, holder{def.DiverUnit, def.AtEntry, true})
	}
	for id, g := range k.Gear {
		k.unusedPassive(keyOf("gear", id), &g.Passive, holder{def.DiverUnit, def.AtDiveStart, len(g.Blueprints) > 0})
		k.levels(keyOf("gear", id).in("blueprints"), &g.Passive, 1+len(g.Blueprints))
	}
	for id, s := range k.Skills {
		k.unusedPassive(keyOf("skill", id), &s.Passive, holder{def.DiverUnit, def.AtDiveStart, len(s.Prices) > 1})
		k.levels(keyOf("skill", id).in("prices"), &s.Passive, len(s.Prices))
	}
	for id, d := range k.Divers {
		k.unusedPassive(keyOf("diver", id), &d.Passive, holder{def.DiverUnit, def.AtDiveStart, false})
	}
	for id, p := range k.Pressures {
		k.unusedPassive(keyOf("pressure", id), &p.Passive, holder{def.DiverUnit, def.AtDiveStart, false})
	}
}

func (k *checker) unusedPassive(at key, p *def.Passive, h holder) {
	k.unusedStats(at.in("stats"), &p.Stats, h)
	if p.Growth != nil && h.ranked {
		k.unusedStats(at.in("growth"), p.Growth, h)
	}
	k.useless(p.Growth != nil && *p.Growth != def.Stats{} && !h.ranked, at, "growth", "its figures have only one rank")
	for i, hook := range p.Hooks {
		at := at.in("hooks").item(i)
		if !h.hears(hook.On) {
			k.warn(at.in("on"), "this never hears %q: %s", hook.On, hook.On.Spec().About)
		}
		k.useless(hook.Limit > 0 && hook.PerTurn >= hook.Limit, at, "per_turn", `"limit" stops the hook first`)
		k.unusedHook(at, &hook)
	}
}

func (k *checker) unusedStats(at key, stats *def.Stats, h holder) {
	for i, n := range stats {
		switch s := def.Stat(i); {
		case n == 0 || h.reads(s):
		case s.ReadOf(def.AtDiveStart)&h.units != 0:
			k.useless(true, at, s.String(), "the figure is read before this can be gained")
		default:
			k.useless(true, at, s.String(), "it is a figure of "+s.ReadOf(def.AtDiveStart).String()+", and this belongs to "+h.units.String())
		}
	}
}

func (k *checker) unusedCard(at key, c *def.Card) {
	const unplayable = "the card is unplayable"
	k.useless(c.Unplayable && len(c.Effects) > 0, at, "effects", unplayable)
	k.useless(c.Unplayable && c.Target != def.TargetNone, at, "target", unplayable)
	k.useless(c.Straight && c.Range == 1, at, "straight", "whatever is adjacent is in a straight line")
	k.useless(c.Retain && c.Fleeting, at, "retain", "a fleeting card is exhausted first")
	k.useless(c.Returns && c.Exhaust, at, "returns", "the card is gone once played")
	k.useless(c.X && !c.Effects.Any(countsSpent), at, "x", `no effect of the card counts "spent"`)
	k.unusedPassive(at, &def.Passive{Hooks: c.Hooks}, holder{def.DiverUnit, def.AtAnyTime, false})
	if u := c.Upgrade; u != nil {
		k.useless(u.Range != nil && c.Target == def.TargetNone, at, "upgrade.range", "the card has no target")
		k.useless(u.Exhaust != nil && !*u.Exhaust && c.Upgraded.Exhaust, at, "upgrade.exhaust", "a power, or a card that heals or pays Coin, is always played once a floor")
		k.upgrade(at.in("upgrade"), c)
	}
}

func countsSpent(e *def.Effect) bool {
	return e.Per == def.CountSpent || e.If != nil && e.If.Count == def.CountSpent
}

func (k *checker) unusedEnemy(at key, e *def.Enemy) {
	cycles, shadowed := e.CycleCount(&k.Tuning), false
	for i := range e.Auras {
		a := &e.Auras[i]
		k.unusedStats(at.in("auras").item(i).in("stats"), &a.Stats, holder{a.To.Units(), def.AtAnyTime, false})
	}
	for i, m := range e.Moves {
		at := at.in("moves").item(i)
		switch {
		case m.Cycle > cycles:
			k.warn(at.in("cycle"), "this move is never used: the boss has %d cycles, by its \"cycles\" or else tuning.track.boss_cycles", cycles)
		case shadowed:
			k.warn(at, `this move is never used: the order is "first", and an earlier one is always possible`)
		}
		shadowed = shadowed || e.Order == def.OrderFirst && m.If == nil && m.Cycle == 0 && m.Kind == def.Melee
		k.unusedCondition(at.in("if"), m.If, unitOf(e))
	}
	for i, h := range e.Hooks {
		at := at.in("hooks").item(i)
		k.useless(h.On == def.OnCycle && !e.Boss, at, "on", "only a boss has cycles")
		k.useless(h.On == def.OnPin && e.Boss, at, "on", "a boss is never pinned")
	}
	k.useless(e.Boss && e.Stats[def.StatSlippery] != 0, at, "stats.slippery", "a boss is never pinned")
}

func (k *checker) unusedTerrain(at key, t *def.Terrain) {
	k.useless(t.Slow && t.Solid, at, "slow", "nothing walks on solid terrain")
	k.useless(t.Trap && (t.Solid || t.Hazard == 0 && len(t.Enter) == 0), at, "trap", `a trap needs a "hazard" or an "enter", and cannot be solid`)
	k.useless(len(t.Ends) > 0 && t.Lasts == 0, at, "ends", `without "lasts" its time is never up`)
}

func (k *checker) unusedFloor(at key, f *def.Floor) {
	for name, set := range map[string]bool{"gold": f.Gold != 0, "bonus": f.Bonus != 0, "parts": f.Parts != 0, "health": f.Health != 0, "damage": f.Damage != 0, "lifts": f.Lifts} {
		k.useless(set && !f.Type.HasBoard(), at, name, "the floor has no battle")
	}
	for name, set := range map[string]bool{"elites": len(f.Elites) > 0, "prize": f.Prize > 0, "tower": f.Tower} {
		k.useless(set && f.Type != def.FloorCombat, at, name, "it is not a combat floor")
	}
	k.useless(len(f.Rests) > 0 && f.Type != def.FloorEvent, at, "rests", "it is not an event floor")
	k.useless(f.Relics > 0 && f.Type != def.FloorShop, at, "relics", "it is not a shop floor")
}
