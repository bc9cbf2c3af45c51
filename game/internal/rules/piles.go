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

// HandRoom returns how many more cards the hand can hold.
func (f *Field) HandRoom() int { return f.Tuning.Battle.HandLimit.Value - f.HandSize() }

// DrawCards draws, shuffling the discards when the pile runs out. Outside the
// player's phase the cards come with the next hand, so that ending a turn holds nothing random.
func (f *Field) DrawCards(n int) {
	if !f.InPlayerPhase() {
		f.OwedDraw = max(-mostCards, min(f.OwedDraw+n, mostCards))
		return
	}
	if n = min(n, f.HandRoom(), f.drawable()-f.Fork.Unseen); n <= 0 {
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
			f.shuffle()
		}
		f.Hand, f.Draw, f.Seen = append(f.Hand, f.Draw[0]), f.Draw[1:], max(f.Seen-1, 0)
	}
}

// shuffle puts the discards under the draw pile.
func (f *Field) shuffle() {
	rng.Mix(&f.Shuffle, f.Discard)
	f.Draw, f.Discard, f.Shuffled = slices.Concat(f.Draw, f.Discard), f.Discard[:0], f.Played > 0
}

// FirstShuffle mixes the deck, and puts the innate cards on top.
func (f *Field) FirstShuffle() {
	rng.Mix(&f.Shuffle, f.Draw)
	top := 0
	for i, c := range f.Draw {
		if c.Innate {
			f.Draw[top], f.Draw[i] = c, f.Draw[top]
			top++
		}
	}
}

// Look shows the player so many cards on top of the draw pile.
func (f *Field) Look(n int) {
	if n > len(f.Draw) && !f.Shuffled {
		f.shuffle()
	}
	f.Seen, f.Revealed = min(n, len(f.Draw)), true
}

// Pile returns the cards in a pile, which must not be changed.
func (f *Field) Pile(p def.Pile) []*def.Card { return *f.pile(p) }

func (f *Field) pile(p def.Pile) *[]*def.Card {
	return [...]*[]*def.Card{def.PileHand: &f.Hand, def.PileDiscard: &f.Discard, def.PileDraw: &f.Draw, def.PileExhausted: &f.Gone}[p]
}

// MoveCard moves the first copy of a card in one pile to another. A nil card is one that a fork cannot see.
func (f *Field) MoveCard(c *def.Card, from, to def.Pile) {
	if pile := f.pile(from); c != nil {
		i := slices.Index(*pile, c)
		if *pile = slices.Concat((*pile)[:i], (*pile)[i+1:]); from == def.PileDraw && i < f.Seen {
			f.Seen--
		}
	} else if from == def.PileHand {
		f.Fork.Unseen--
	}
	switch {
	case to == def.PileExhausted:
		f.exhaust(c)
	case to == def.PileDiscard:
		f.discard(c)
	case c == nil:
		f.Fork.Unseen++
	default:
		f.AddCard(c, def.PileHand)
	}
}

func (f *Field) discard(c *def.Card) {
	if f.Discarded++; c != nil {
		f.Discard = append(f.Discard, c)
		f.Log.Add(event.Event{Kind: event.Discarded, Name: c.Name})
	}
	f.Announce(&Occasion{On: def.OnDiscard, Actor: f.Diver(), Target: f.Diver(), Card: c})
}

func (f *Field) exhaust(c *def.Card) {
	if c != nil {
		if f.Gone = append(slices.Clip(f.Gone), c); c != f.Playing {
			f.Log.Add(event.Event{Kind: event.Exhausted, Name: c.Name})
		}
	}
	// The card that wins a floor is put away after all else has been dropped.
	if (c == nil || c.Type != def.CardPower) && (!f.Won || !f.Awake().Empty()) {
		f.Announce(&Occasion{On: def.OnExhaust, Actor: f.Diver(), Target: f.Diver(), Card: c})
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
	for range min(n, f.HandRoom(), len(f.Discard)) {
		last := len(f.Discard) - 1
		f.Hand, f.Discard = append(f.Hand, f.Discard[last]), f.Discard[:last]
	}
}

// AddCard adds a card for this battle. A full hand sends it to the discards.
func (f *Field) AddCard(c *def.Card, pile def.Pile) {
	f.hearers.note(c.Hooks, byCards)
	switch {
	case len(f.Hand)+len(f.Draw)+len(f.Discard)+len(f.Gone) >= mostCards:
	case pile == def.PileHand && f.HandRoom() > 0:
		f.Hand = append(f.Hand, c)
	case pile == def.PileDraw:
		at := len(f.Draw)
		if !f.Fork.Hidden {
			at = f.Seen + f.Shuffle.Below(len(f.Draw)-f.Seen+1)
		}
		f.Draw = slices.Insert(slices.Clip(f.Draw), at, c)
	default:
		f.Discard = append(f.Discard, c)
	}
}

// FinishCard ends the play of a card.
func (f *Field) FinishCard() {
	switch c := f.Playing; {
	case c == nil:
	case c.Exhaust:
		f.exhaust(c)
	case c.Returns && f.HandRoom() > 0:
		f.Hand = append(f.Hand, c)
	default:
		f.Discard = append(f.Discard, c)
	}
	f.Playing = nil
}

// DiscardHand discards all but the cards that stay.
func (f *Field) DiscardHand() {
	kept, keepsAll := f.Hand[:0], f.DiverStat(def.StatKeepHand) > 0
	for _, c := range f.Hand {
		switch {
		case c.Fleeting:
			f.exhaust(c)
		case c.Retain || keepsAll:
			kept = append(kept, c)
		default:
			f.Discard = append(f.Discard, c)
		}
	}
	f.Hand, f.Fork.Unseen = kept, 0
}
