package verify

import (
	"slices"

	"lodefall/content/internal/format"
	"lodefall/game/def"
	"lodefall/game/language"
)

func (k *checker) tuning() {
	for name, v := range format.Settings(&k.Tuning) {
		if v.IsZero() {
			k.fail(key("tuning").in(name), "this is missing: a table with its value, and what it is about")
		}
	}
	for rarity := range def.Red + 1 {
		if g := k.Grades[rarity]; g.PartPrice == 0 || g.CardPrice == 0 || g.RelicPrice == 0 {
			k.fail(key("rarity").in(rarity.String()), "each rarity needs a part_price, a card_price and a relic_price")
		}
	}
	lift := &k.Tuning.Lift
	if lift.FirstCloses.Value <= lift.FirstArrives.Value || lift.LastCloses.Value <= lift.LastArrives.Value {
		k.fail("tuning.lift", "a lift must arrive before it closes")
	}
	for _, f := range k.Floors.Sorted() {
		field, n := variants(f)
		paths := k.Tuning.Track.Paths.Value
		if f.Type == def.FloorBoss { // a further path would need a further boss
			paths = min(paths, k.Tuning.Track.Paths.Min)
		}
		sequels := ""
		if len(f.Openings()) < len(f.Events) {
			sequels = `; an event with "after" does not count`
		}
		if n < paths {
			k.fail(keyOf("floor", f.ID).in(field), "the floor %q needs %d different %s, one for each of tuning.track.paths, and has %d%s", f.ID, paths, field, n, sequels)
		}
	}
}

// variants returns the key of a floor's variants, and how many of them differ.
func variants(f *def.Floor) (field string, n int) {
	switch f.Type {
	case def.FloorShop:
		return "shops", distinct(f.Shops)
	case def.FloorEvent:
		return "events", distinct(f.Openings())
	default:
		return "encounters", distinct(f.Encounters)
	}
}

func distinct[T comparable](list []T) int {
	seen := map[T]bool{}
	for _, item := range list {
		seen[item] = true
	}
	return len(seen)
}

func (k *checker) campaign() {
	c := &k.Campaign
	if len(c.Levels) == 0 || len(c.Kits) == 0 || c.Diver == nil {
		k.fail("campaign", "the campaign needs levels, kits and a diver")
		return
	}
	if distinct(c.Levels) < len(c.Levels) {
		k.fail("campaign.levels", "a level stands twice")
	}
	if distinct(c.Kits) < len(c.Kits) {
		k.fail("campaign.kits", "a kit stands twice")
	}
	if first := c.Kits[0]; first.Needs != nil {
		k.fail("campaign.kits", "a new player starts with the first kit, %q, so it can need no achievement", first.ID)
	}
	for i, d := range c.Divers {
		if len(c.KitsOf(d)) == 0 {
			k.fail(key("campaign.divers").item(i), "the diver %q needs kits to start with", d.ID)
		}
	}
}

// pressures finds those that include themselves, and passes each only once.
func (k *checker) pressures() {
	reachedFrom := map[*def.Pressure]*def.Pressure{}
	for _, start := range k.Pressures {
		p := start
		for ; p != nil && reachedFrom[p] == nil; p = p.Includes {
			reachedFrom[p] = start
		}
		// A walk that meets its own trail has gone round.
		for first := p; reachedFrom[first] == start; {
			k.fail(keyOf("pressure", p.ID).in("includes"), "this leads back to %q", p.ID)
			if p = p.Includes; p == first {
				break
			}
		}
	}
}

func (k *checker) biome(at key, b *def.Biome) {
	for i, f := range b.Floors {
		switch at, last := at.in("floors").item(i), i == len(b.Floors)-1; {
		case last != (f.Type == def.FloorBoss):
			k.fail(at, "the last floor, and no other, is the boss's; %q is a %s floor at %d of %d", f.ID, f.Type, i+1, len(b.Floors))
		case f.Type == def.FloorEvent && (i+1 < def.FirstEvent || i+1 > def.LastEvent):
			k.fail(at, "events stand only on floors %d to %d, and %q is at %d", def.FirstEvent, def.LastEvent, f.ID, i+1)
		}
	}
	for field, e := range map[string]*def.Enemy{"sleeper": b.Sleeper, "guardian": b.Guardian, "rival": b.Rival} {
		if e != nil && e.Boss {
			k.fail(at.in(field), "%q is a boss, which comes only in a wave", e.ID)
		}
	}
	stock := map[string]int{}
	for _, p := range b.Pools {
		stock["cards"] += len(p.Cards)
		stock["parts"] += len(p.Parts)
		stock["gear"] += len(p.Gear)
		stock["valuables"] += len(p.Valuables)
	}
	for what, n := range stock {
		if n == 0 {
			k.fail(at.in("pools"), "none of these pools has any %s", what)
		}
	}
}

func (k *checker) floor(at key, f *def.Floor) {
	const boards = "combat and boss floors"
	board := f.Type.HasBoard()
	k.only(len(f.Encounters) > 0 && !board, at, "encounters", boards)
	k.only(f.Vault > 0 && !board, at, "vault", boards)
	k.only(f.Rival > 0 && !board, at, "rival", boards)
	k.only(len(f.Events) > 0 && f.Type != def.FloorEvent, at, "events", `type = "event"`)
	k.only(len(f.Shops) > 0 && f.Type != def.FloorShop, at, "shops", `type = "shop"`)
	if f.Vault+f.Rival > 100 {
		k.fail(at.in("rival"), "no floor has both a vault and a rival, so their chances make at most 100, not %d", f.Vault+f.Rival)
	}
	for i, e := range f.Encounters {
		k.variant(at.in("encounters").item(i), f, e)
	}
	k.only(len(f.First) > 0 && f.Type != def.FloorCombat, at, "first", `type = "combat"`)
	for i, e := range f.First {
		k.variant(at.in("first").item(i), f, e)
	}
	marked := *f
	marked.Vault, marked.Rival = 0, 0 // a marked path has neither
	for i, e := range f.Elites {
		k.variant(at.in("elites").item(i), &marked, e)
	}
}

// variant checks that an encounter has all that its floor uses.
func (k *checker) variant(at key, f *def.Floor, e *def.Encounter) {
	switch {
	case len(e.Waves) == 0:
		k.fail(at, "the encounter %q has no waves", e.ID)
	case f.Type == def.FloorBoss && e.Victory != def.VictoryBoss:
		k.fail(at, `on a boss floor, the encounter %q needs victory = "boss"`, e.ID)
	}
	l := layoutOf(e)
	if l == nil {
		return
	}
	needs := func(used bool, tiles []def.Pos, what string) {
		if used && len(tiles) == 0 {
			k.fail(at, "this floor needs %s, and the map %q of the encounter %q has none", what, e.Map.ID, e.ID)
		}
	}
	needs(true, l.Portal, "a portal (P)")
	needs(true, l.Reserve, "a reserve lift (R)")
	needs(f.Lifts, l.Lifts, "a timed lift (L)")
	needs(f.Vault > 0, l.Vault, "a vault (V)")
	needs(f.Rival > 0, l.Rival, "a rival (r)")
}

func (k *checker) event(at key, e *def.Event) {
	k.picture(at.in("art"), e.Art, 24, 9)
	for i, o := range e.Options {
		k.condition(at.in("options").item(i).in("if"), o.If, context{scope: def.InRun})
	}
	costs := func(e def.Effect) bool { return language.MayCost(&e) }
	free := func(o def.Option) bool { return o.If == nil && !slices.ContainsFunc(o.Effects, costs) }
	if !slices.ContainsFunc(e.Options, free) {
		k.fail(at.in("options"), `one option must always be possible: without an "if", and costing no Gold, health or salve`)
	}
}
