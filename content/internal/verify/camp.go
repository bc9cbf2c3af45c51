package verify

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/language"
)

func (k *checker) unlock(at key, u *def.Unlock) {
	if u.Diver == nil && len(u.Kits)+len(u.Pools) == 0 {
		k.fail(at, `an unlock needs something to open: a "diver", "kits" or "pools"`)
	}
	for before, n := u.After, 0; before != nil && n < len(k.Unlocks); before, n = before.After, n+1 {
		if before == u {
			k.fail(at.in("after"), "this leads back to %q", u.ID)
			return
		}
	}
}

func (k *checker) unusedUnlock(at key, u *def.Unlock) {
	roster := k.Campaign.Roster()
	k.useless(u.Diver != nil && slices.Index(roster, u.Diver) < 1, at, "diver", "only one of campaign.divers can be locked")
	for _, kit := range u.Kits {
		further := func(d *def.Diver) bool { return d != nil && slices.Index(k.Campaign.KitsOf(d), kit) > 0 }
		k.useless(!slices.ContainsFunc(roster, further), at, "kits", "only a diver's kits after its first can be locked")
	}
	for _, pool := range u.Pools {
		used := slices.ContainsFunc(k.Biomes.Sorted(), func(b *def.Biome) bool { return slices.Contains(b.Pools, pool) }) ||
			slices.ContainsFunc(k.Divers.Sorted(), func(d *def.Diver) bool { return slices.Contains(d.Pools, pool) })
		k.useless(!used, at, "pools", "no biome or diver has the pool "+string(pool.ID))
	}
}

func (k *checker) line(at key, l *def.Line) {
	const longest = 140
	if n := len([]rune(l.Text)); n == 0 || n > longest {
		k.fail(at.in("text"), "a line needs a text of 1 to %d characters, and has %d", longest, n)
	}
}

// unusedFlags warns of an event that waits for a flag that nothing sets.
func (k *checker) unusedFlags() {
	set := map[*def.Flag]bool{}
	for _, s := range sitesOf(k.Content) {
		s.Script.Any(func(e *def.Effect) bool {
			set[e.Flag] = set[e.Flag] || language.Is(e, def.SetsFlag)
			return false
		})
	}
	for id, e := range k.Events {
		if e.After != nil && !set[e.After] {
			k.warn(keyOf("event", id).in("after"), "no player can meet this: no effect sets the flag %q", e.After.ID)
		}
	}
}
