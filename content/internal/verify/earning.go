package verify

import (
	"lodefall/game/def"
	"lodefall/game/language"
)

// earnings holds scripts to the rule that waiting earns nothing: no health, and no Coin.
func (k *checker) earnings(sites []site) {
	for _, s := range sites {
		if s.Owner == def.OwnerRun || !k.rolesOf(s).earns(*s.Script) {
			continue
		}
		const rule = "waiting must earn nothing, and this can give the diver health or Coin"
		switch {
		case s.Card != nil:
			if !s.Card.Exhaust {
				k.fail(s.at, "%s: the card needs exhaust = true", rule)
			}
		case s.Hook == nil:
			k.fail(s.at, "%s: an enemy's move or a terrain cannot", rule)
		case s.Hook.On.Spec().Timed:
			k.fail(s.hookKey().in("on"), "%s: %q comes just by waiting", rule, s.Hook.On)
		case s.Hook.Limit == 0:
			k.fail(s.hookKey(), `%s: the hook needs a "limit"`, rule)
		}
	}
}

func (c roles) earns(script def.Script) (earns bool) {
	c.walk("", script, func(_ key, e *def.Effect, c roles) {
		earns = earns || language.Is(e, def.GivesHealth) && c.picks(e)&def.DiverUnit != 0 ||
			language.Is(e, def.GivesCoin|def.GivesCard) && language.Earns(def.Script{*e})
	})
	return earns
}
