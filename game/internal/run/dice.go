package run

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/rng"
	"lodefall/game/lists"
)

// merge joins pools into one, with each thing once.
func merge(pools []*def.Pool) def.Pool {
	var all def.Pool
	for _, p := range pools {
		all.Cards, all.Parts = union(all.Cards, p.Cards), union(all.Parts, p.Parts)
		all.Gear, all.Valuables = union(all.Gear, p.Gear), union(all.Valuables, p.Valuables)
		all.Relics = union(all.Relics, p.Relics)
	}
	return all
}

func union[T comparable](all, more []T) []T {
	all = slices.Grow(all, len(more))
	for _, item := range more {
		if !slices.Contains(all, item) {
			all = append(all, item)
		}
	}
	return all
}

// dice rolls things from a pool, with the odds of a floor.
type dice struct {
	rng.Stream
	content *def.Content
	pool    *def.Pool
	floor   int
	// featured holds what was just bought at camp, while offers favour it.
	featured def.Pool
	// least is the lowest rarity, as long as the pool has anything that good.
	least def.Rarity
	// only, when set, holds the rarities that may come up at all.
	only []def.Rarity
	// opening is set for a run's first choice of relics.
	opening bool
}

func (r *Run) dice(stream rng.Stream, floor int) *dice {
	d := &dice{Stream: stream, content: r.content, pool: &r.pool, floor: floor}
	if floor <= r.content.Tuning.Camp.Featured.Value && r.plan.Floor == 1 {
		d.featured = merge(r.plan.Featured)
	}
	return d
}

// favour narrows what place i of an offer of n is rolled from to what is featured. The last of several is left to chance.
func favour[T comparable](all, featured []T, i, n int) []T {
	if len(featured) == 0 || i > 0 && i == n-1 {
		return all
	}
	return prefer(all, in(featured))
}

// slope is how quickly depth raises the rarity of a kind of thing.
type slope func(def.Grade) int

func steep(g def.Grade) int  { return g.Steep }
func gentle(g def.Grade) int { return g.Gentle }

// roll picks a rarity, and then an item that comes at it. It returns nil if there is none.
func roll[T any](d *dice, items []*T, rise slope, comesAt func(*T, def.Rarity) bool) (*T, def.Rarity) {
	var (
		found   [def.Red + 1]int
		weights [def.Red + 1]int
		nearest def.Rarity // to least, for when no weight is positive
	)
	for rarity := def.White; rarity <= def.Red; rarity++ {
		if d.only != nil && !slices.Contains(d.only, rarity) {
			continue
		}
		found[rarity] = lists.Count(items, func(item *T) bool { return comesAt(item, rarity) })
		if found[rarity] == 0 {
			continue
		}
		if nearest < d.least || found[nearest] == 0 {
			nearest = rarity
		}
		if rarity >= d.least {
			weights[rarity] = d.weight(rarity, rise)
		}
	}
	rarity := nearest
	if i := d.Weighted(weights[:]); i >= 0 {
		rarity = def.Rarity(i)
	}
	if found[rarity] == 0 {
		return nil, def.White
	}
	return nthMatch(items, d.Below(found[rarity]), func(item *T) bool { return comesAt(item, rarity) }), rarity
}

func (d *dice) weight(rarity def.Rarity, rise slope) int {
	grade := d.content.Grades[rarity]
	weight := grade.Weight + rise(grade)*(d.floor-1)
	if d.only != nil {
		return max(weight, 1) // what a shop stocks can turn up at any depth
	}
	return weight
}

// cards rolls up to n different cards of a deck.
func (d *dice) cards(deck []*def.Card, n int) []*def.Card {
	var cards []*def.Card
	for i := range n {
		fresh := slices.DeleteFunc(slices.Clone(d.featured.Cards), in(cards))
		card, _ := roll(d, favour(deck, fresh, i, n), gentle, func(c *def.Card, at def.Rarity) bool {
			return c.Rarity == at && !slices.Contains(cards, c)
		})
		if card != nil {
			cards = append(cards, card)
		}
	}
	return cards
}

// parts rolls n parts. Their slots take turns, so that any three make a design.
func (d *dice) parts(n int) []def.Piece {
	var pieces []def.Piece
	first := d.Below(def.SlotCount)
	for i := range n {
		slot := def.Slot((first + i) % def.SlotCount)
		part, rarity := roll(d, d.pool.Parts, steep, func(p *def.Part, at def.Rarity) bool {
			return p.Rarity <= at && p.Slot == slot && !slices.ContainsFunc(pieces, func(had def.Piece) bool { return had.Part == p })
		})
		if part == nil {
			part, rarity = roll(d, d.pool.Parts, steep, func(p *def.Part, at def.Rarity) bool { return p.Rarity <= at })
		}
		if part != nil {
			pieces = append(pieces, def.Piece{Part: part, Rarity: rarity})
		}
	}
	return pieces
}

func (d *dice) gear() *def.Gear {
	gear, _ := roll(d, d.pool.Gear, steep, func(g *def.Gear, at def.Rarity) bool { return g.Rarity == at })
	return gear
}

func (d *dice) valuable() *def.Valuable {
	valuable, _ := roll(d, d.pool.Valuables, gentle, func(v *def.Valuable, at def.Rarity) bool { return v.Rarity == at })
	return valuable
}

// pile rolls a pile of Gold, before the level's pay.
func (d *dice) pile() int {
	t := &d.content.Tuning.Loot
	gold := d.usualPile()
	spread := (gold + 1) * t.GoldSpread.Value / 100
	return gold - spread + d.Below(2*spread+1)
}

func (d *dice) usualPile() int {
	t := &d.content.Tuning.Loot
	return t.Gold.Value * (100 + t.GoldGrowth.Value*(d.floor-1)) / 100
}
