package verify

import (
	"cmp"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/language"
)

// whom checks that the units an effect picks are there to be picked.
func (k *checker) whom(at key, e *def.Effect, in context) {
	switch {
	case in.scope == def.InRun:
		k.only(e.To != def.ToDefault && e.To != def.ToSelf && e.To != def.ToDiver || e.Within != 0, at, "to", "a battle")
	case !e.Around.Single():
		k.fail(at.in("around"), "expected self, target, source or diver, found %q", e.Around)
	case e.To == def.ToKin && !in.kin:
		k.fail(at.in("to"), noKin)
	case in.card != nil:
		if wanted := aimFor(e); wanted != nil && !slices.Contains(wanted, in.target) {
			names := make([]string, len(wanted))
			for i, t := range wanted {
				names[i] = t.String()
			}
			k.fail(at, `the card's target is %q, but this %q needs one of %s; change "target", or say whom with "to"`, in.target, e.Do, strings.Join(names, ", "))
		}
	}
}

// aimFor returns the targets of a card with which an effect can work, or nil if it needs none.
func aimFor(e *def.Effect) []def.Target {
	anything := []def.Target{def.TargetTile, def.TargetEnemy, def.TargetTower, def.TargetUnit}
	switch atTarget := language.Whom(e) == def.ToTarget; {
	case language.Is(e, def.NeedsTile), language.Is(e, def.TakesTile) && atTarget:
		return anything
	case !atTarget && (e.To == def.ToLine || e.Around == def.ToTarget):
		return anything
	case !atTarget, language.Is(e, def.Forks):
		return nil
	default:
		return slices.DeleteFunc(anything, func(t def.Target) bool { return t.Units()&suited(e.Do) == 0 })
	}
}

func suited(v def.Verb) def.Units { return cmp.Or(language.Verb(v).Suits, def.AnyUnit) }
