package snapshot

import (
	"math"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
)

// Card is a card's id, followed by "+" if it is upgraded.
type Card string

// Cards returns cards as they are stored.
func Cards(cards []*def.Card) []Card {
	out := make([]Card, len(cards))
	for i, c := range cards {
		if out[i] = Card(c.ID); c.Plus {
			out[i] += "+"
		}
	}
	return out
}

// Cards reads stored cards.
func (r *Reader) Cards(c *def.Content, stored []Card) []*def.Card {
	var out []*def.Card
	for _, s := range stored {
		id, plus := strings.CutSuffix(string(s), "+")
		card := Find(r, "card", c.Cards, def.ID(id))
		if plus && card.Upgraded != nil {
			card = card.Upgraded
		}
		out = append(out, card)
	}
	return out
}

// Tally holds the statistics that are not zero.
type Tally map[def.Statistic]int

// TallyOf returns a tally as it is stored.
func TallyOf(t *def.Tally) Tally {
	out := Tally{}
	for s, n := range t {
		if n != 0 {
			out[def.Statistic(s)] = n
		}
	}
	return out
}

// Tally reads a stored tally.
func (r *Reader) Tally(stored Tally) def.Tally {
	var t def.Tally
	for s := range t {
		t[s] = stored[def.Statistic(s)]
		r.Require(t[s] >= 0 && t[s] <= math.MaxInt>>10, "a statistic is negative or absurdly large")
	}
	return t
}

// Loot is one piece of loot.
type Loot struct {
	Kind   view.LootKind `json:"kind"`
	Gold   int           `json:"gold,omitempty"`
	ID     def.ID        `json:"id,omitempty"`
	Rarity def.Rarity    `json:"rarity,omitempty"`
}
