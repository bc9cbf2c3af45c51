package verify

import (
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/language"
)

// link is one hook, as a step from the trigger that it hears to one that it raises.
type link struct {
	site
	to def.Trigger
}

// hookLoops finds hooks that set one another off with no limit or condition to stop them.
func (k *checker) hookLoops(sites []site) {
	from := map[def.Trigger][]link{}
	for _, s := range sites {
		h := s.Hook
		// Only a tower's own hit comes of firing.
		if h == nil || h.Limit+h.PerTurn > 0 || h.If != nil || h.On == def.OnHit && s.Owner != def.OwnerTower {
			continue
		}
		// What a hook deals is from no source but its own kind's.
		if h.From != def.FromAnything && h.From < def.FromHazard || h.Status != nil {
			continue
		}
		for _, to := range raised(h.Effects) {
			// One hook between two triggers is enough to tell.
			from[h.On] = append(slices.DeleteFunc(from[h.On], func(l link) bool { return l.to == to }), link{s, to})
		}
	}
	for start, links := range from {
		for _, first := range links {
			if way, ok := findLoop(from, first.to, start, map[def.Trigger]bool{}); ok {
				names := append([]string{string(first.hookKey())}, way...)
				k.fail(first.hookKey(), `hooks set one another off without end (%s, and round again); give one a "per_turn" or a "limit"`, strings.Join(names, ", then "))
				// One way round is enough to tell for each trigger.
				break
			}
		}
	}
}

// raised lists the triggers that a script sets off whatever the board is like.
func raised(script def.Script) (triggers []def.Trigger) {
	for _, e := range script {
		if e.If == nil {
			triggers = slices.Concat(triggers, language.Verb(e.Do).Raises, raised(e.Then))
		}
	}
	slices.Sort(triggers)
	return slices.Compact(triggers)
}

func findLoop(from map[def.Trigger][]link, at, goal def.Trigger, seen map[def.Trigger]bool) (hooks []string, ok bool) {
	if at == goal {
		return nil, true
	}
	if seen[at] {
		return nil, false
	}
	seen[at] = true
	for _, l := range from[at] {
		if rest, ok := findLoop(from, l.to, goal, seen); ok {
			return append([]string{string(l.hookKey())}, rest...), true
		}
	}
	return nil, false
}

// earnings checks scripts against the rule that waiting earns nothing: no health, and no Coin.
func (k *checker) earnings(sites []site) {
	for _, s := range sites {
		if s.Owner == def.OwnerRun || !k.rolesOf(s).earns(*s.Script) {
			continue
		}
		const rule = "waiting must earn nothing, and this can give the diver health, Coin, Gold or growth"
		switch {
		case s.Card != nil:
			if !s.Card.Exhaust {
				k.fail(s.at, "%s: the card needs exhaust = true", rule)
			}
		case s.Hook == nil:
			k.fail(s.at, "%s: an enemy's move or a terrain cannot", rule)
		case s.Hook.On.Spec().Timed:
			k.fail(s.hookKey().in("on"), "%s: %q comes just by waiting", rule, s.Hook.On)
		case s.Hook.On.Early() && k.holders(s) != def.DiverUnit:
			k.fail(s.hookKey().in("on"), "%s: the limit of %q holds for each unit, so only the diver's hook can", rule, s.Hook.On)
		case s.Hook.Limit == 0:
			k.fail(s.hookKey(), `%s: the hook needs a "limit"`, rule)
		}
	}
}

func (c roles) earns(script def.Script) (earns bool) {
	c.walk("", script, func(_ key, e *def.Effect, c roles) {
		earns = earns || language.Is(e, def.GivesHealth) && c.picks(e)&def.DiverUnit != 0 ||
			language.Is(e, def.GivesCoin|def.Lasts|def.GivesCard) && language.Earns(def.Script{*e})
	})
	return earns
}
