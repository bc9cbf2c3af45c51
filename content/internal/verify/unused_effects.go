package verify

import (
	"cmp"
	"fmt"

	"lodefall/game/def"
	"lodefall/game/language"
)

func (k *checker) unusedScripts(sites []site) {
	told := map[def.ID]bool{}
	for _, s := range sites {
		c, before := k.rolesOf(s), k.warnings+k.faults
		// An upgrade repeats its card's effects, and need not repeat their faults.
		if c.self == 0 || s.Card != nil && told[s.Card.ID] {
			continue
		}
		if s.Hook != nil {
			k.unusedCondition(s.hookKey().in("if"), s.Hook.If, c.subject())
		}
		c.walk(s.at, *s.Script, func(at key, e *def.Effect, c roles) {
			if language.Is(e, def.Hostile) && k.servesDiver(s) {
				k.fail(at.in("do"), "%q works against the diver, so it is only for enemies, terrain, pressures and what is harmful", e.Do)
			}
			k.unusedAmount(at, e, s)
			k.unusedKeys(at, e, c)
			if s.Owner != def.OwnerRun {
				k.unusedUnits(at, e, c)
			}
		})
		if s.Card != nil {
			told[s.Card.ID] = k.warnings+k.faults > before
		}
	}
}

// servesDiver reports whether a script belongs to something that the diver has for its own good.
func (k *checker) servesDiver(s site) bool {
	switch s.kind() {
	case "enemy":
		return k.Enemies[s.id()].Ally
	case "terrain", "pressure":
		return false
	case "buff":
		return !k.Buffs[s.id()].Harmful
	case "status":
		return !k.Statuses[s.id()].Harmful && k.holders(s)&def.EnemyUnit == 0
	default:
		return true
	}
}

// subject returns whom a condition is about when nobody is picked.
func (c roles) subject() def.Units { return cmp.Or(c.target, c.self) }

// unusedUnits warns of an effect that does nothing to any unit that it can pick.
func (k *checker) unusedUnits(at key, e *def.Effect, c roles) {
	who := language.Whom(e)
	units := cmp.Or(c.named(who), c.subject())
	k.unusedCondition(at.in("if"), e.If, units)
	for i, o := range e.Options {
		k.unusedCondition(at.in("options").item(i).in("if"), o.If, c.subject())
	}
	picked := cmp.Or(c.picks(e), units)
	switch {
	case picked&suitedUnits(e.Do) == 0:
		k.warn(at, "this has no effect: %q is for %s, and here it happens to %s", e.Do, suitedUnits(e.Do), picked)
	case language.Is(e, def.NotOnSelf) && c.same(who, def.ToSelf):
		k.warn(at, "this has no effect: %q needs a unit other than self", e.Do)
	case language.Is(e, def.NeedsTile) && who == def.ToTarget:
		k.warn(at, "this has no effect: the target is already on its tile")
	case language.Is(e, def.Shoves) && c.same(who, e.Around):
		k.warn(at, `this has no effect: the unit stands on the centre of the %s; name another with "around"`, e.Do)
	case language.Is(e, def.GivesStatus) && !(holder{units: picked, gained: def.AtAnyTime}).affectedBy(&e.Status.Passive):
		k.warn(at, "this has no effect: %q does nothing to %s", e.Status.ID, picked)
	}
	if who == def.ToSelf || who == def.ToDiver {
		units = c.subject()
	}
	k.unusedCount(at, "per", e.Per, units)
}

// same reports whether two words are sure to name one unit.
func (c roles) same(a, b def.Who) bool {
	b = cmp.Or(b, def.ToSelf)
	return a.Single() && (a == b || c.named(a) == def.DiverUnit && c.named(b) == def.DiverUnit)
}

func (k *checker) unusedCondition(at key, c *def.Condition, subject def.Units) {
	if c == nil {
		return
	}
	switch of := language.Test(c.Is).Of; {
	case of&subject == 0:
		k.warn(at.in("is"), "this always comes out the same: %q can hold only of %s, and here it is asked of %s", c.Is, of, subject)
	case c.Is == def.IsBelow && c.Amount > 100:
		k.warn(at.in("amount"), "this always comes out the same: health is never over 100 percent")
	}
	k.unusedCount(at, "count", c.Count, subject)
	k.unusedCondition(at.in("and"), c.And, subject)
}

func (k *checker) unusedCount(at key, field string, c def.Count, subject def.Units) {
	if of := language.Count(c).Of; of != 0 && of&subject == 0 {
		k.warn(at.in(field), "this is always zero: %q is counted only of %s, and here it is asked of %s", c, of, subject)
	}
}

func (k *checker) unusedAmount(at key, e *def.Effect, s site) {
	if e.Per == def.CountAmount && s.Hook != nil && !s.Hook.On.Spec().Counts {
		k.warn(at.in("per"), "this is always zero: %q carries no amount", s.Hook.On)
	}
	k.useless(language.Is(e, def.Unsigned) && e.Amount == 0 && e.Plus < 0, at, "plus", "the amount is never above zero")
	if most := language.Verb(e.Do).Most; most > 0 && e.Amount > most {
		k.useless(true, at, "amount", fmt.Sprintf("%q does no more above %d", e.Do, most))
	}
	k.useless(language.Is(e, def.Percent) && e.Amount == 100 && e.Plus >= 0 && len(e.Else) > 0, at, "else", "the chance is 100 percent")
}

func (k *checker) unusedKeys(at key, e *def.Effect, c roles) {
	who := language.Whom(e)
	// A group leaves out the target that it is around.
	centred := e.Within > 0 || who.Nearest() || language.Is(e, def.Shoves) || !who.Single() && e.Around == def.ToTarget && c.target != 0
	k.useless(e.Around != def.ToDefault && !centred, at, "around", `it goes with "within", with the nearest unit, or with a push or pull`)
	k.useless(e.Within > 0 && c.same(who, e.Around), at, "within", `the unit is itself the centre; name another with "around"`)
	k.useless(e.Within > 0 && who == def.ToTarget && c.target == 0, at, "within", `the target is no unit; give the card a "range"`)
	k.useless(e.Gear != nil && e.Rarity != def.White, at, "rarity", "the gear is named, so none is rolled")
	k.useless(e.Part != nil && e.Rarity != def.White && e.Rarity <= e.Part.Rarity, at, "rarity", "the part is never commoner than that")
	for i, o := range e.Options {
		k.useless(o.Text != "", at.in("options").item(i), "text", `only an event shows it; use the effect "say"`)
	}
}
