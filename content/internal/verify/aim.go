package verify

import (
	"slices"
	"strings"

	"lodefall/game/def"
)

// whom checks that the units an effect picks are there to be picked.
func (k *checker) whom(at key, e *def.Effect, in setting) {
	switch {
	case in.scope == def.InRun:
		k.only(e.To != def.ToDefault && e.To != def.ToSelf && e.To != def.ToDiver || e.Within != 0, at, "to", "a battle")
	case e.Around > def.ToDiver:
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
	switch atTarget := e.Whom() == def.ToTarget; {
	case e.Do == def.DoLeap, e.Do == def.DoBuild, e.Do == def.DoLay && atTarget:
		return anything
	case !atTarget && (e.To == def.ToLine || e.Around == def.ToTarget):
		return anything
	case !atTarget, e.Do == def.DoWhen:
		return nil
	}
	switch e.Do {
	case def.DoFire, def.DoUpgrade, def.DoScrap:
		return []def.Target{def.TargetTower, def.TargetUnit}
	case def.DoPin, def.DoCancel, def.DoProvoke:
		return []def.Target{def.TargetEnemy, def.TargetUnit}
	default:
		return anything[1:]
	}
}
