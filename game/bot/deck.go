package bot

import (
	"slices"

	"lodefall/game/bot/internal/worth"
	"lodefall/game/def"
	"lodefall/game/view"
)

const (
	// draws is how many cards come up in a battle.
	draws = 5 * worth.Turns
	// usualCard is what the average card of a usual deck gains.
	usualCard = 5.5
)

func deckOf(run *view.Run) []*def.Card {
	deck := make([]*def.Card, len(run.Deck))
	for i, card := range run.Deck {
		deck[i] = card.Def
	}
	return deck
}

// over returns the points that another deck would gain in a battle, over the diver's.
func (n needs) over(deck []*def.Card) float64 { return (n.worth.Deck(deck, n.towers) - n.par) * draws }

// card returns the worth of adding a card to the deck.
func (n needs) card(c *def.Card) float64 {
	gain, plays := n.over(append(slices.Clip(n.deck), c)), draws/float64(len(n.deck)+1)
	switch {
	case c.Type == def.CardCurse:
	case n.NoCards, n.NoTowers && c.Type == def.CardTower:
		gain = -plays
	case n.Explore:
		gain = (3 + n.lot(c.ID)) * plays
	case n.Favour == nil:
		gain += n.whim(c.ID) * plays
	case slices.ContainsFunc(n.Favour.Cards, func(own *def.Card) bool { return own.ID == c.ID }):
		gain = max(gain, 0) + plays
	default:
		gain = -plays
	}
	return n.points(gain)
}

// upgrade returns the worth of upgrading the deck's card with an index.
func (n needs) upgrade(i int) float64 {
	if n.deck[i].Upgraded == nil || n.NoCards {
		return 0
	}
	return n.points(n.over(slices.Replace(slices.Clone(n.deck), i, i+1, n.deck[i].Upgraded)))
}

// removal returns the worth of removing it.
func (n needs) removal(i int) float64 {
	// Towers fall and Coin runs out, so a deck must be able to finish a fight by itself.
	const fewestAttacks = 3
	attacks := 0
	for _, held := range n.deck {
		if held.Type == def.CardAttack {
			attacks++
		}
	}
	if n.NoCards || n.deck[i].Type == def.CardAttack && (n.NoTowers || attacks <= fewestAttacks) {
		return 0
	}
	return n.points(n.over(slices.Delete(slices.Clone(n.deck), i, i+1)))
}
