package def

// Owner is the kind of thing that a script belongs to. It decides who self is.
type Owner uint8

// The owners of scripts.
const (
	OwnerCard    Owner = iota
	OwnerDiver         // gear, boons, relics, skills, buffs and pressures
	OwnerTower         // parts and tags
	OwnerEnemy         // hooks and moves
	OwnerStatus        // self is the bearer
	OwnerTerrain       // self is the unit that entered
	OwnerRun           // events, a boon or relic as it is taken, and hooks between battles
)

// Site is a script where it stands in the content.
type Site struct {
	Address Address
	Script  *Script
	Owner   Owner
	// Hook is the hook whose effects these are, if any.
	Hook *Hook
	// Card is the card whose effects these are, if any.
	Card *Card
}

// EachScript visits every script that is not inside another, in a fixed order.
func (c *Content) EachScript(visit func(Site)) {
	at := func(kind string, e *Entry) Address { return Address(kind + "." + string(e.ID)) }
	hooks := func(a Address, p *Passive, owner Owner) {
		for i := range p.Hooks {
			owner := owner
			if p.Hooks[i].On.InRun() {
				owner = OwnerRun
			}
			visit(Site{Address: a.with("hooks.%d.effects", i), Script: &p.Hooks[i].Effects, Owner: owner, Hook: &p.Hooks[i]})
		}
	}
	for _, e := range c.Cards.Sorted() {
		visit(Site{Address: at("card", &e.Entry) + ".effects", Script: &e.Effects, Card: e})
		if plus := e.Upgraded; plus != nil {
			visit(Site{Address: at("card", &e.Entry) + ".upgrade.effects", Script: &plus.Effects, Card: plus})
			hooks(at("card", &e.Entry)+".upgrade", &Passive{Hooks: e.Upgrade.Hooks}, OwnerDiver)
		}
		hooks(at("card", &e.Entry), &Passive{Hooks: e.Hooks}, OwnerDiver)
	}
	for _, e := range c.Parts.Sorted() {
		hooks(at("part", &e.Entry), &e.Passive, OwnerTower)
	}
	for _, e := range c.Tags.Sorted() {
		hooks(at("tag", &e.Entry)+".two", &e.Two, OwnerTower)
		hooks(at("tag", &e.Entry)+".three", &e.Three, OwnerTower)
	}
	for _, e := range c.Statuses.Sorted() {
		hooks(at("status", &e.Entry), &e.Passive, OwnerStatus)
	}
	for _, e := range c.Terrains.Sorted() {
		visit(Site{Address: at("terrain", &e.Entry) + ".enter", Script: &e.Enter, Owner: OwnerTerrain})
		visit(Site{Address: at("terrain", &e.Entry) + ".ends", Script: &e.Ends, Owner: OwnerTerrain})
	}
	for _, e := range c.Enemies.Sorted() {
		a := at("enemy", &e.Entry)
		hooks(a, &e.Passive, OwnerEnemy)
		for i := range e.Moves {
			visit(Site{Address: a.with("moves.%d.effects", i), Script: &e.Moves[i].Effects, Owner: OwnerEnemy})
			visit(Site{Address: a.with("moves.%d.after", i), Script: &e.Moves[i].After, Owner: OwnerEnemy})
		}
	}
	for _, e := range c.Events.Sorted() {
		for i := range e.Options {
			visit(Site{Address: at("event", &e.Entry).with("options.%d.effects", i), Script: &e.Options[i].Effects, Owner: OwnerRun})
		}
	}
	for _, e := range c.Boons.Sorted() {
		hooks(at("boon", &e.Entry), &e.Passive, OwnerDiver)
		visit(Site{Address: at("boon", &e.Entry) + ".effects", Script: &e.Effects, Owner: OwnerRun})
	}
	for _, e := range c.Relics.Sorted() {
		hooks(at("relic", &e.Entry), &e.Passive, OwnerDiver)
		visit(Site{Address: at("relic", &e.Entry) + ".effects", Script: &e.Effects, Owner: OwnerRun})
	}
	for _, e := range c.Divers.Sorted() {
		hooks(at("diver", &e.Entry), &e.Passive, OwnerDiver)
	}
	for _, e := range c.Buffs.Sorted() {
		hooks(at("buff", &e.Entry), &e.Passive, OwnerDiver)
	}
	for _, e := range c.Gear.Sorted() {
		hooks(at("gear", &e.Entry), &e.Passive, OwnerDiver)
	}
	for _, e := range c.Skills.Sorted() {
		hooks(at("skill", &e.Entry), &e.Passive, OwnerDiver)
	}
	for _, e := range c.Pressures.Sorted() {
		hooks(at("pressure", &e.Entry), &e.Passive, OwnerDiver)
	}
}
