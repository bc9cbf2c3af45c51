package fit

import (
	"slices"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/def"
	"lodefall/game/internal/rng"
	"lodefall/game/lists"
)

// dealer deals trials: battles from the middle of a run on, with things drawn by lot.
type dealer struct {
	*fitter
	stocks map[*def.Kit]*stock
}

// stock is what can be dealt to a kit.
type stock struct {
	cards    []*def.Card
	parts    [def.SlotCount][]*def.Part
	passives []def.Held
}

// newDealer stocks each kit with all that is not kept for other divers.
func (f *fitter) newDealer(a *bot.Appraiser) *dealer {
	c, d := f.Content, &dealer{f, map[*def.Kit]*stock{}}
	for _, kit := range f.kits {
		var own, others def.Pool
		for _, other := range f.kits {
			into := &others
			if other == kit {
				into = &own
			}
			for _, level := range f.levels {
				pool := game.Offered(level, c.Campaign.DiverOf(other))
				into.Cards, into.Parts, into.Relics = slices.Concat(into.Cards, pool.Cards, other.Deck), slices.Concat(into.Parts, pool.Parts, slices.Concat(other.Designs...)), append(into.Relics, pool.Relics...)
			}
		}
		s := &stock{cards: slices.DeleteFunc(without(c.Cards.Sorted(), others.Cards, own.Cards), func(c *def.Card) bool { return c.Muzzle != nil })}
		for _, p := range without(c.Parts.Sorted(), others.Parts, own.Parts) {
			s.parts[p.Slot] = append(s.parts[p.Slot], p)
		}
		barred := without(others.Relics, own.Relics, nil)
		s.passives = slices.DeleteFunc(slices.Clone(a.Passives()), func(h def.Held) bool {
			return slices.ContainsFunc(barred, func(r *def.Relic) bool { return &r.Passive == h.Passive })
		})
		d.stocks[kit] = s
	}
	return d
}

// without returns all but those that are unwanted and not spared.
func without[T comparable](all, unwanted, spared []T) []T {
	return lists.Filter(all, func(thing T) bool { return !slices.Contains(unwanted, thing) || slices.Contains(spared, thing) })
}

const (
	// A deal adds so many cards, and about so many passives, to the kit's.
	dealtCards, dealtPassives = 8, 4
	// So many times in a hundred a card of the kit is left out, and any card is upgraded.
	removed, upgraded = 25, 30
	// spareHealth lets the diver outlive most mistakes, as a death would hide by how much it was short.
	spareHealth = 120
)

func pick[T any](dice *rng.Stream, among []T) T { return among[dice.Below(len(among))] }

func (d *dealer) deal(number int) game.Deal {
	deal := game.Deal{Level: d.levels[number%len(d.levels)], Kit: d.kit(number), Health: spareHealth, Seed: d.seed("t", number)}
	s := d.stocks[deal.Kit]
	dice := new(rng.Stream(rng.SeedOf(deal.Seed)))
	floors := lists.Filter(deal.Level.Biome.Floors, func(f *def.Floor) bool { return f.Type.HasBoard() })
	deal.Floor = pick(dice, floors[len(floors)/2:])
	deal.Encounter = pick(dice, deal.Floor.Encounters)

	deal.Deck = slices.DeleteFunc(slices.Clone(deal.Kit.Deck), func(*def.Card) bool { return dice.Chance(removed) })
	for range dealtCards {
		deal.Deck = append(deal.Deck, pick(dice, s.cards))
	}
	for i, c := range deal.Deck {
		if c.Upgraded != nil && dice.Chance(upgraded) {
			deal.Deck[i] = c.Upgraded
		}
	}
	deal.Designs = make([][def.SlotCount]def.Piece, 1)
	for slot, parts := range s.parts {
		deal.Designs[0][slot] = def.Piece{Part: pick(dice, parts), Rarity: def.Rarity(dice.Below(int(def.Red) + 1))}
	}
	for range min(dice.Below(2*dealtPassives+1), len(s.passives)) {
		held := pick(dice, s.passives)
		held.Rank = 1 + dice.Below(held.Rank)
		if !slices.ContainsFunc(deal.Held, func(h def.Held) bool { return h.Passive == held.Passive }) {
			deal.Held = append(deal.Held, held)
		}
	}
	return deal
}
