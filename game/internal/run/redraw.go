package run

import (
	"cmp"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
)

func (r *Run) redrawsLeft() int { return max(r.stat(def.StatRedraws)-r.Redrawn, 0) }

// notOffered returns the cards and the relics that the offer could have held, and does not.
func (r *Run) notOffered() (cards []*def.Card, relics []*def.Relic) {
	if r.Asks[0].Kind == state.AskRelic {
		return nil, slices.DeleteFunc(r.relicsLeft(), in(r.Offer.Relics))
	}
	if cards = r.pool.Cards; r.battle != nil {
		cards = r.rewardDeck(r.here.Encounter)
	}
	return slices.DeleteFunc(slices.Clone(cards), in(r.Offer.Cards)), nil
}

func (r *Run) checkRedraw() command.Refusal {
	if len(r.Offer.Cards)+len(r.Offer.Relics) == 0 {
		return notNow
	}
	if cards, relics := r.notOffered(); len(cards)+len(relics) == 0 {
		return command.Refusal{Reason: command.Nothing, What: "There is nothing else to draw"}
	}
	return needs("redraw", 1, r.redrawsLeft())
}

// redraw replaces an offer with as many other things.
func (r *Run) redraw() {
	if r.Redrawn++; !r.mayRoll() {
		return
	}
	d := r.diceFor(r.Asks[0])
	cards, relics := r.notOffered()
	r.Offer.Cards, r.Offer.Relics = d.cards(cards, len(r.Offer.Cards)), d.relics(relics, len(r.Offer.Relics))
	r.Luck = d.Stream
}

// Keepsakes returns the parts that the diver brings home for the next run: the rarest that were found or bought, fitted ones first.
func (r *Run) Keepsakes() []def.Piece {
	parts := lists.Filter(slices.Concat(r.Grid, r.loose()), func(it state.OwnedPart) bool { return it.Part != nil && it.Ceiling > 0 })
	slices.SortStableFunc(parts, func(a, b state.OwnedPart) int { return cmp.Compare(b.Rarity, a.Rarity) })
	parts = parts[:clamp(r.stat(def.StatKeptParts), 0, len(parts))]
	return lists.Map(parts, func(it state.OwnedPart) def.Piece { return it.Piece })
}
