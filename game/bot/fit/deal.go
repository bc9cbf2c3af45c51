package fit

import (
	"slices"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/def"
	"lodefall/game/internal/rng"
)

// dealer deals trials: battles from the middle of a run on, with things drawn by lot.
type dealer struct {
	*fitter
	cards    []*def.Card
	parts    [def.SlotCount][]*def.Part
	passives []def.Held
}

func (f *fitter) newDealer(a *bot.Appraiser) *dealer {
	d := &dealer{fitter: f, passives: a.Passives()}
	d.cards = slices.DeleteFunc(f.Content.Cards.Sorted(), func(c *def.Card) bool { return c.Muzzle != nil })
	for _, p := range f.Content.Parts.Sorted() {
		d.parts[p.Slot] = append(d.parts[p.Slot], p)
	}
	return d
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
	deal := game.Deal{Level: d.levels[number%len(d.levels)], Health: spareHealth, Seed: d.seed("t", number)}
	dice := new(rng.Stream(rng.SeedOf(deal.Seed)))
	floors := slices.DeleteFunc(slices.Clone(deal.Level.Biome.Floors), func(f *def.Floor) bool { return !f.Type.HasBoard() })
	deal.Floor = pick(dice, floors[len(floors)/2:])
	deal.Encounter = pick(dice, deal.Floor.Encounters)

	deal.Deck = slices.DeleteFunc(slices.Clone(d.Content.Campaign.Kits[0].Deck), func(*def.Card) bool { return dice.Chance(removed) })
	for range dealtCards {
		deal.Deck = append(deal.Deck, pick(dice, d.cards))
	}
	for i, c := range deal.Deck {
		if c.Upgraded != nil && dice.Chance(upgraded) {
			deal.Deck[i] = c.Upgraded
		}
	}
	deal.Designs = make([][def.SlotCount]def.Piece, 1)
	for slot, parts := range d.parts {
		deal.Designs[0][slot] = def.Piece{Part: pick(dice, parts), Rarity: def.Rarity(dice.Below(int(def.Red) + 1))}
	}
	for range min(dice.Below(2*dealtPassives+1), len(d.passives)) {
		held := pick(dice, d.passives)
		held.Rank = 1 + dice.Below(held.Rank)
		if !slices.ContainsFunc(deal.Held, func(h def.Held) bool { return h.Passive == held.Passive }) {
			deal.Held = append(deal.Held, held)
		}
	}
	return deal
}
