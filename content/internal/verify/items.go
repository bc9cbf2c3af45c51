package verify

import (
	"slices"

	"lodefall/content/spelling"
	"lodefall/game/def"
	"lodefall/game/enum"
	"lodefall/game/language"
)

func (k *checker) card(at key, c *def.Card) {
	if len(c.Effects) == 0 && !c.Unplayable && c.Type != def.CardCurse && !c.Exhaust {
		k.fail(at, `"effects" is missing, and the card is not unplayable%s`, k.suggestChange("card", c.ID))
	}
	if c.Resource != nil && c.Resource.Refill == def.RefillCooldown {
		k.fail(at.in("resource"), "a card cannot be paid for with a cooldown")
	}
	k.only(c.Returns && c.Cost == 0, at, "returns", "a card with a cost")
	k.only(c.Range > 0 && c.Target == def.TargetNone, at, "range", "a card with a target")
	k.only(c.Straight && c.Target == def.TargetNone, at, "straight", "a card with a target")
	if u := c.Upgrade; u != nil && len(u.Amounts) > len(c.Upgraded.Effects) {
		k.fail(at.in("upgrade.amounts"), "there are %d amounts for %d effects", len(u.Amounts), len(c.Upgraded.Effects))
	}
}

func (k *checker) part(at key, p *def.Part) {
	needs := func(stat def.Stat) {
		if p.Stats[stat] < 1 {
			k.fail(at.in("stats"), "a %s needs a %s of at least 1", p.Slot, stat)
		}
	}
	switch p.Slot {
	case def.Muzzle:
		k.signature(at.in("card"), p)
	case def.Bearing:
		needs(def.StatTowerRange)
		if p.Shape >= def.ShapeBlast {
			k.fail(at.in("shape"), "%q is only for enemies%s", p.Shape, spelling.Suggest("", p.Shape.Names()[:def.ShapeBlast]))
		}
	case def.Base:
		needs(def.StatTowerHealth)
		needs(def.StatTowerCost)
	}
	k.only(p.Card != nil && p.Slot != def.Muzzle, at, "card", "a muzzle")
	k.only(p.Shape != def.ShapeLine && p.Slot != def.Bearing, at, "shape", "a bearing")
	k.only(p.Pick != def.PickAll && p.Slot != def.Bearing, at, "pick", "a bearing")
	if len(p.Tags) == 2 && p.Tags[0] == p.Tags[1] {
		k.fail(at.in("tags"), "the tag %q stands twice", p.Tags[0].ID)
	}
}

func (k *checker) signature(at key, p *def.Part) {
	const shared = "the card %q is the signature of %q too; each muzzle has its own"
	switch {
	case p.Card == nil:
		k.fail(at, "a muzzle needs a signature card")
	case p.Card.Muzzle != p:
		k.fail(at, shared, p.Card.ID, p.Card.Muzzle.ID)
		k.fail(keyOf("part", p.Card.Muzzle.ID).in("card"), shared, p.Card.ID, p.ID)
	}
}

func (k *checker) kit(at key, kit *def.Kit) {
	for i, design := range kit.Designs {
		k.design(at.in("designs").item(i), design)
		for _, part := range design {
			if part.Rarity != def.White {
				k.fail(at.in("designs").item(i), "a kit's parts are white, and %q is %s", part.ID, part.Rarity)
			}
		}
	}
}

func (k *checker) design(at key, parts []*def.Part) {
	var filled [def.SlotCount]int
	for _, part := range parts {
		filled[part.Slot]++
	}
	for slot, n := range filled {
		if n != 1 {
			k.fail(at, "expected one %s in the design, found %d", def.Slot(slot), n)
		}
	}
}

func (k *checker) pool(at key, p *def.Pool) {
	if len(p.Cards)+len(p.Parts)+len(p.Gear)+len(p.Relics)+len(p.Valuables) == 0 {
		k.fail(at, "the pool is empty")
	}
}

func (k *checker) prices(at key, prices []int) {
	for i, price := range prices {
		if price < 1 {
			k.fail(at.item(i), "expected a price of at least 1, found %d", price)
		}
	}
}

func (k *checker) boons() {
	boons := k.Boons.Sorted()
	for family := range def.Greed + 1 {
		if !slices.ContainsFunc(boons, func(b *def.Boon) bool { return b.Family == family }) {
			k.fail("boon", "there is no boon of the family %q, and each descent offers one", family)
		}
	}
	heals := func(b *def.Boon) bool {
		return b.Family == def.Body && b.Effects.Any(func(e *def.Effect) bool { return language.Is(e, def.GivesHealth) })
	}
	if !slices.ContainsFunc(boons, heals) {
		k.fail("boon", "no body boon heals, and a diver who is low on health is always offered one")
	}
}

func (k *checker) achievement(at key, a *def.Achievement) {
	k.only(a.AtMost != nil && !a.OneRun, at, "at_most", "one_run = true")
	k.only(a.Ending != nil && !a.OneRun, at, "ending", "one_run = true")
	k.only(a.Level != nil && !a.OneRun, at, "level", "one_run = true")
	switch {
	case a.AtLeast == 0 && a.AtMost == nil && a.Ending == nil && a.Level == nil:
		k.fail(at, `"at_least" is missing: the count to reach`)
	case a.AtMost != nil && *a.AtMost < a.AtLeast:
		k.fail(at.in("at_most"), "no count is at least %d and at most %d", a.AtLeast, *a.AtMost)
	}
}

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
