package verify

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/enum"
)

// resources checks that exactly one of a diver's resources pays for each thing.
func (k *checker) resources(at key, d *def.Diver) {
	all := k.ResourcesOf(d)
	for _, p := range enum.All[def.Payment]() {
		payers := slices.DeleteFunc(slices.Clone(all), func(r *def.Resource) bool { return !r.PaysFor(p) })
		switch {
		case len(payers) == 0:
			k.fail(at.in("resources"), "none of its resources, and no default one, pays for %q", p)
		case len(payers) > 1:
			k.fail(at.in("resources"), "%q and %q both pay for %q; only one may", payers[0].ID, payers[1].ID, p)
		}
	}
	for i, r := range d.Resources {
		if slices.Index(d.Resources, r) < i {
			k.fail(at.in("resources").item(i), "%q is listed twice", r.ID)
		}
	}
}
