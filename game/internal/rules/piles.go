package rules

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/rng"
)

// mostCards bounds what effects can add to the piles.
const mostCards = 400

// HandSize counts the hand, with the cards that a fork drew and cannot see.
func (f *Field) HandSize() int { return len(f.Hand) + f.Fork.Unseen }

func (f *Field) handRoom() int { return f.Tuning.Battle.HandLimit.Value - f.HandSize() }

// DrawCards draws, shuffling the discards when the pile runs out. Outside the
// player's phase the cards come with the next hand, so that ending a turn holds nothing random.
func (f *Field) DrawCards(n int) {
	if !f.InPlayerPhase() {
		f.OwedDraw = max(-mostCards, min(f.OwedDraw+n, mostCards))
		return
	}
	if n = min(n, f.handRoom(), f.drawable()-f.Fork.Unseen); n <= 0 {
		return
	}
	f.Revealed = true
	f.Log.Add(event.Event{Kind: event.Drew, Amount: n})
	if f.Fork.Hidden {
		f.Fork.Unseen += n
		return
	}
	for range n {
		if len(f.Draw) == 0 {
			f.Draw, f.Discard = slices.Clone(f.Discard), f.Discard[:0]
			rng.Mix(&f.Shuffle, f.Draw)
			f.Shuffled = f.Played > 0
		}
		f.Hand, f.Draw = append(f.Hand, f.Draw[0]), f.Draw[1:]
	}
}

// drawable counts the cards that can still be drawn. Once cards are being played, the
// discards are shuffled only once a turn, or two free cards could draw each other for ever.
func (f *Field) drawable() int {
	if f.Shuffled {
		return len(f.Draw)
	}
	return len(f.Draw) + len(f.Discard)
}

// Recall returns the cards last discarded to the hand.
func (f *Field) Recall(n int) {
	if f.Fork.Unseen > len(f.Draw) {
		return // the discards would have been shuffled away
	}
	for range min(n, f.handRoom(), len(f.Discard)) {
		last := len(f.Discard) - 1
		f.Hand, f.Discard = append(f.Hand, f.Discard[last]), f.Discard[:last]
	}
}

// AddCard adds a card for this battle. A full hand sends it to the discards.
func (f *Field) AddCard(c *def.Card, pile def.Pile) {
	switch {
	case len(f.Hand)+len(f.Draw)+len(f.Discard)+len(f.Gone) >= mostCards:
	case pile == def.PileHand && f.handRoom() > 0:
		f.Hand = append(f.Hand, c)
	default:
		f.Discard = append(f.Discard, c)
	}
}

// FinishCard ends the play of a card.
func (f *Field) FinishCard() {
	switch c := f.Playing; {
	case c == nil:
	case c.Exhaust:
		f.Gone = append(slices.Clip(f.Gone), c)
	default:
		f.Discard = append(f.Discard, c)
	}
	f.Playing = nil
}

// DiscardHand discards all but the cards that stay.
func (f *Field) DiscardHand() {
	kept := f.Hand[:0]
	for _, c := range f.Hand {
		if c.Retain {
			kept = append(kept, c)
		} else {
			f.Discard = append(f.Discard, c)
		}
	}
	f.Hand, f.Fork.Unseen = kept, 0
}
