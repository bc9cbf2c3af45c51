package bot

import (
	"fmt"
	"reflect"
	"slices"
	"sync"

	"lodefall/game/def"
)

// Sort is a sort of entry. Those of one sort are probed alike, and share a prior.
//
// enum Sort
type Sort uint8

// The sorts.
const (
	SortCard      Sort = iota // one copy in a deck of the usual size
	SortUpgrade               // what upgrading it adds
	SortPart                  // at the lowest rarity, beside the average part
	SortBonus                 // a set bonus, or a step of rarity
	SortPassive               // at its first rank
	SortRank                  // what each further rank adds
	SortLingering             // a status, laid terrain or a resource that pays for nothing, for one turn
	SortOutside               // what a relic does between battles
)

// Probed reports whether the values of a sort are learnt by probes alone, as trials cannot tell them.
func (s Sort) Probed() bool { return s == SortLingering || s == SortOutside }

// Entry is something in the content that has a value.
type Entry struct {
	// Name is its key in the weights.
	Name string
	Sort Sort

	definition reflect.Value
	// home is the first kit of the diver whose own it is, or else of the first diver.
	home  *def.Kit
	probe func(p *prober) float64
	// The value and the short probe are each found once.
	once, probed sync.Once
	value, short float64
}

// bearer is who carries a status.
type bearer uint8

const (
	onDiver bearer = iota
	onTower
	onEnemy
)

var bearers = [...]string{onDiver: "diver", onTower: "tower", onEnemy: "enemy"}

// knots are the stacks at which a status is probed. Between them its value is a straight line.
var knots = [...]int{1, 3, 9}

// catalogue finds the entries of a content by their definitions.
type catalogue struct {
	entries []*Entry
	// cards holds the upgrade under the upgraded card.
	cards    map[*def.Card]*Entry
	parts    map[*def.Part]*Entry
	rarities [def.SlotCount]*Entry
	sets     map[*def.Passive]*Entry
	passives map[*def.Passive]*Entry
	ranks    map[*def.Passive]*Entry
	outside  map[*def.Relic]*Entry
	// held are those passives in order, each at its top rank.
	held      []def.Held
	statuses  map[*def.Status]*[len(bearers)][]*Entry
	terrains  map[*def.Terrain]*Entry
	resources map[*def.Resource][]*Entry
}

func newCatalogue(c *def.Content) catalogue {
	l := catalogue{
		cards: map[*def.Card]*Entry{}, parts: map[*def.Part]*Entry{}, sets: map[*def.Passive]*Entry{},
		passives: map[*def.Passive]*Entry{}, ranks: map[*def.Passive]*Entry{}, outside: map[*def.Relic]*Entry{},
		statuses: map[*def.Status]*[len(bearers)][]*Entry{}, terrains: map[*def.Terrain]*Entry{}, resources: map[*def.Resource][]*Entry{},
	}
	l.addCards(c)
	l.addParts(c)
	l.addPassives(c)
	l.addLingering(c)
	for _, e := range l.entries {
		e.home = c.Campaign.Kits[0]
	}
	for _, diver := range slices.Backward(c.Campaign.Roster()) {
		l.settle(diver, c.Campaign.KitsOf(diver))
	}
	return l
}

// settle gives a home to a diver's own things.
func (l *catalogue) settle(diver *def.Diver, kits []*def.Kit) {
	own, pools := []*Entry{}, slices.Clone(diver.Pools)
	for _, kit := range kits {
		pools = append(pools, &def.Pool{Cards: kit.Deck, Parts: slices.Concat(kit.Designs...)})
	}
	for _, pool := range pools {
		for _, card := range pool.Cards {
			own = append(own, l.cards[card], l.cards[card.Upgraded])
		}
		for _, part := range pool.Parts {
			own = append(own, l.parts[part])
		}
		for _, relic := range pool.Relics {
			own = append(own, l.passives[&relic.Passive], l.outside[relic])
		}
	}
	for _, r := range diver.Resources {
		own = append(own, l.resources[r]...)
	}
	for _, e := range own {
		if e != nil {
			e.home = kits[0]
		}
	}
}

func add[T any](l *catalogue, sort Sort, name string, definition *T, probe func(*prober) float64) *Entry {
	e := &Entry{Name: name, Sort: sort, definition: reflect.ValueOf(definition), probe: probe}
	l.entries = append(l.entries, e)
	return e
}

func (l *catalogue) addCards(c *def.Content) {
	for _, card := range c.Cards.Sorted() {
		if card.Muzzle != nil {
			continue // it is part of its Muzzle's value
		}
		l.cards[card] = add(l, SortCard, "card."+card.Key(), card, func(p *prober) float64 { return p.card(card) })
		if plus := card.Upgraded; plus != nil {
			l.cards[plus] = add(l, SortUpgrade, "card."+plus.Key(), card, func(p *prober) float64 { return p.card(plus) - p.Probe(p.cards[card]) })
		}
	}
}

func (l *catalogue) addParts(c *def.Content) {
	for _, part := range c.Parts.Sorted() {
		l.parts[part] = add(l, SortPart, "part."+string(part.ID), part, func(p *prober) float64 {
			return p.design(func(d *design) { d[part.Slot].Part = part })
		})
	}
	for slot := range def.Slot(def.SlotCount) {
		l.rarities[slot] = add(l, SortBonus, "rarity."+slot.String(), new(c.Grades[def.Red]), func(p *prober) float64 {
			return p.design(func(d *design) { d[slot].Rarity = def.Red }) / float64(def.Red)
		})
	}
	for _, tag := range c.Tags.Sorted() {
		for i, bonus := range [...]*def.Passive{&tag.Two, &tag.Three} {
			l.sets[bonus] = add(l, SortBonus, fmt.Sprintf("tag.%s.%d", tag.ID, i+2), bonus, func(p *prober) float64 {
				return p.design(func(d *design) { d[def.Base].Part = withBonus(d[def.Base].Part, bonus) })
			})
		}
	}
}

func withBonus(part *def.Part, bonus *def.Passive) *def.Part {
	better := *part
	better.Hooks = slices.Concat(part.Hooks, bonus.Hooks)
	for i, n := range bonus.Stats {
		better.Stats[i] += n
	}
	return &better
}

// addPassives lists all that a diver can come to hold. A new kind of passive needs its line here.
func (l *catalogue) addPassives(c *def.Content) {
	const usualCopies = 3
	for _, gear := range c.Gear.Sorted() {
		l.addPassive("gear.", &gear.Entry, &gear.Passive, len(gear.Blueprints)+1)
	}
	for _, skill := range c.Skills.Sorted() {
		l.addPassive("skill.", &skill.Entry, &skill.Passive, len(skill.Prices))
	}
	for _, relic := range c.Relics.Sorted() {
		l.addPassive("relic.", &relic.Entry, &relic.Passive, 1)
		l.outside[relic] = add(l, SortOutside, "relic."+string(relic.ID)+".outside", &relic.Passive, func(p *prober) float64 { return p.walkovers(relic) })
	}
	for _, boon := range c.Boons.Sorted() {
		l.addPassive("boon.", &boon.Entry, &boon.Passive, usualCopies)
	}
	for _, buff := range c.Buffs.Sorted() {
		l.addPassive("buff.", &buff.Entry, &buff.Passive, 1)
	}
}

func (l *catalogue) addPassive(kind string, e *def.Entry, passive *def.Passive, top int) {
	if reflect.ValueOf(*passive).IsZero() {
		return
	}
	name, first, last := kind+string(e.ID), def.Held{Name: e.Name, Passive: passive, Rank: 1}, def.Held{Name: e.Name, Passive: passive, Rank: top}
	l.held = append(l.held, last)
	l.passives[passive] = add(l, SortPassive, name, passive, func(p *prober) float64 { return p.passive(first) })
	if top > 1 {
		l.ranks[passive] = add(l, SortRank, name+"+", passive, func(p *prober) float64 {
			return (p.passive(last) - p.Probe(p.passives[passive])) / float64(top-1)
		})
	}
}

func (l *catalogue) addLingering(c *def.Content) {
	for _, status := range c.Statuses.Sorted() {
		all := new([len(bearers)][]*Entry)
		l.statuses[status] = all
		for on, who := range bearers {
			for _, n := range knots {
				name := fmt.Sprintf("status.%s.%s.%d", status.ID, who, n)
				all[on] = append(all[on], add(l, SortLingering, name, status, func(p *prober) float64 {
					return p.status(status, n, bearer(on))
				}))
				if status.Most > 0 && status.Most <= n {
					break
				}
			}
		}
	}
	for _, terrain := range c.Terrains.Sorted() {
		l.terrains[terrain] = add(l, SortLingering, "terrain."+string(terrain.ID), terrain, func(p *prober) float64 {
			return p.terrain(terrain)
		})
	}
	for _, r := range c.Resources.Sorted() {
		for _, n := range amountsOf(r) {
			l.resources[r] = append(l.resources[r], add(l, SortLingering, fmt.Sprintf("resource.%s.%d", r.ID, n), r, func(p *prober) float64 {
				return p.resource(r, n)
			}))
		}
	}
}

// amountsOf returns the amounts at which a resource is probed: none, if it is valued by what it pays for.
// The last two are close, as being full may be quite another matter.
func amountsOf(r *def.Resource) []int {
	switch {
	case len(r.Pays) > 0:
		return nil
	case r.Most == 0:
		return knots[:]
	default:
		return slices.Compact([]int{(r.Most + 2) / 3, (2*r.Most + 2) / 3, max(r.Most-1, (2*r.Most+2)/3), r.Most})
	}
}
