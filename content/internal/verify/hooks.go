package verify

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/language"
)

// hook checks the keys that narrow a hook, and that it cannot keep a unit alive for ever.
func (k *checker) hook(s site) {
	h, at := s.Hook, s.hookKey()
	for name, set := range map[string]bool{"from": h.From != def.FromAnything, "type": h.Type != nil, "status": h.Status != nil, "resource": h.Resource != nil} {
		if set && !slices.Contains(h.On.Narrowed(), name) {
			k.fail(at.in(name), "a hook on %q takes no %q%s", h.On, name, listed("; it takes ", h.On.Narrowed()))
		}
	}
	if h.On.InRun() && !slices.Contains([]string{"relic", "gear", "boon", "buff", "skill", "diver", "pressure"}, s.kind()) {
		k.fail(at.in("on"), "%q comes between battles, where only what the diver carries can hear it", h.On)
	}
	k.only(h.On.InRun() && h.PerTurn > 0, at, "per_turn", "a battle")
	if h.Resource == nil && (h.On == def.OnGain || h.On == def.OnSpend || h.On == def.OnFull) {
		k.fail(at, `a hook on %q needs "resource"`, h.On)
	}
	prevents := h.Effects.Any(func(e *def.Effect) bool { return language.Is(e, def.Changes) && e.If == nil })
	if h.On == def.OnDying && prevents && h.Limit == 0 && h.If == nil && h.From == def.FromAnything {
		k.fail(at, `the unit could never die: the hook needs a "limit", an "if" or a "from"`)
	}
}

// change checks an effect that changes what its hook hears of.
func (k *checker) change(at key, e *def.Effect, in context) {
	switch {
	case in.hook == nil || !in.hook.On.Early():
		k.fail(at.in("do"), "%q is only for a hook that comes before the thing, such as dealing, taking or card_cost", e.Do)
	case in.nested:
		k.fail(at.in("do"), `%q must stand in the hook's own effects; give it an "if" of its own`, e.Do)
	case !in.hook.On.Spec().Counts && len(language.Verb(e.Do).Needs) > 0:
		k.fail(at.in("do"), `%q carries no amount to change; it can only be prevented`, in.hook.On)
	}
}

// unusedHook warns of a hook that is narrowed to what never happens.
func (k *checker) unusedHook(at key, h *def.Hook) {
	k.useless(h.On == def.OnFull && h.Resource != nil && h.Resource.Most == 0, at, "resource", `the resource has no "most"`)
	k.useless(h.Resource != nil && h.Resource.Refill == def.RefillCooldown, at, "resource", "a cooldown is neither gained nor spent")
	k.useless(h.On == def.OnHurt && h.From != def.FromAnything && h.From != def.FromHit && h.From != def.FromShot && !def.FromHit.Includes(h.From),
		at, "from", `only a card, a shot or an attack is a hit; "taking" hears of all damage`)
	k.useless(h.On == def.OnExhaust && h.Type != nil && *h.Type == def.CardPower, at, "type", "a power does not count as exhausted")
}

// unusedGrowth warns of growth that nothing counts, and of a count of growth that nothing raises.
func (k *checker) unusedGrowth(sites []site) {
	grows, counts := map[def.Address]key{}, map[def.Address]key{}
	for _, s := range sites {
		s.Script.Any(func(e *def.Effect) bool {
			if language.Is(e, def.Grows) {
				grows[s.Address.Entry()] = s.at
			}
			if e.Per == def.CountGrowth || asksGrowth(e.If) || s.Hook != nil && asksGrowth(s.Hook.If) {
				counts[s.Address.Entry()] = s.at
			}
			return false
		})
	}
	for entry, at := range grows {
		if counts[entry] == "" {
			k.warn(at, `this has no effect: nothing of %s counts its "growth"`, entry)
		}
	}
	for entry, at := range counts {
		if grows[entry] == "" {
			k.warn(at, `this is always zero: nothing of %s can "grow"`, entry)
		}
	}
}

func asksGrowth(c *def.Condition) bool {
	return c != nil && (c.Count == def.CountGrowth || asksGrowth(c.And))
}
