package effect

import (
	"cmp"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var _ = define(def.DoDraw, verb{
	about: "Draws cards; outside the player's phase, with the next hand. Cards played in one turn shuffle the discards only once.",
	needs: keys("amount"), traits: def.Unsigned | def.Helps,
	sentence: func(w wording) string { return w.fill("Draw {n}" + either(w.late, " more next turn", "")) },
	inBattle: func(a action, u *state.Unit) { a.DrawCards(a.changed(def.OnDrawing, u)) },
	sign:     view.SignCard,
})

var _ = define(def.DoRecall, verb{
	about: "Returns the cards last discarded to the hand.",
	needs: keys("amount"), traits: def.Unsigned | def.Helps, sentence: says("Take back your last {n} discard(s)"),
	inBattle: func(a action, u *state.Unit) { a.Recall(a.amount(u)) },
	sign:     view.SignCard,
})

// mostCopies bounds how many cards one effect adds.
const mostCopies = 9

var _ = define(def.DoAddCard, verb{
	about: "Adds a card: to a pile for this battle (the draw pile at a random place), or in a run to the deck.",
	needs: keys("card"), takes: keys("amount", "pile"), most: mostCopies, traits: def.Unsigned | def.GivesCard | def.LeavesBattleAlone,
	sentence: func(w wording) string {
		what := w.Card.Name
		if w.number() > 1 || w.grows() {
			if what = w.fill("{n} " + what + "(s)"); w.grows() && w.number() != 0 {
				what += ","
			}
		}
		return "Add " + what + " to your " + either(w.run, "deck", pileNames[w.Pile])
	},
	check: func(e *def.Effect) (key, fault string) {
		return "pile", either(e.Pile == def.PileExhausted, "a card cannot be added to the exhausted", "")
	},
	inBattle: func(a action, u *state.Unit) {
		for range max(1, min(a.amount(u), mostCopies)) {
			a.AddCard(a.e.Card, a.e.Pile)
		}
	},
	inRun: func(d Diver, e *def.Effect, n int) {
		for range max(1, min(n, mostCopies)) {
			d.AddCard(e.Card)
		}
	},
	hint:   func(e *def.Effect) hint { return either(e.Card.Type == def.CardCurse, hintCurse, hintCards) },
	wasted: deckFull,
	sign:   view.SignCard,
})

var _ = define(def.DoRepeat, verb{
	about:  "In a hook on play: runs the card's effects again, at the same target. A card that earns something is passed over.",
	traits: def.NeedsPlay, sentence: says("Play it again"),
	inBattle: func(a action, _ *state.Unit) {
		if card := a.frame.About; card != nil && !Earns(card.Effects) && (a.target() == nil || !a.target().Dead) {
			frame := a.nested(card.Effects)
			frame.Card, frame.Self, frame.Cause = card, event.Diver, card.Name
			a.Queue(frame)
		}
	},
})

var _ = define(def.DoGrow, verb{
	about: "Adds to the growth of the card or passive that has this effect, for the rest of the run. All copies of a card share theirs.",
	needs: keys("amount"), traits: def.Helps | def.Lasts | def.Grows,
	sentence: func(w wording) string {
		w.loss = w.negative()
		return w.fill(either(w.loss, "Lose {n} growth", either(w.run, "Gain {n} growth", "Gain {n} growth{per} for the run")))
	},
	inBattle: func(a action, u *state.Unit) {
		was := a.Growth.Of(a.e.In)
		a.Growth = a.Growth.With(a.e.In, a.amount(u))
		if now := a.Growth.Of(a.e.In); now != was {
			a.Log.Add(event.Event{Kind: event.Grew, Name: a.frame.Cause, Amount: now - was, Left: now})
		}
	},
	inRun: func(d Diver, e *def.Effect, n int) { d.Grow(e.In, n) },
	hint:  always(noHint),
})

func deckFull(d Diver, _ *def.Effect) command.Refusal {
	return refuseIf(d.DeckFull(), command.Full, "cards")
}

var _ = define(def.DoOfferCards, verb{
	about: "Offers cards, of which one may be taken.",
	takes: keys("rarity"), sentence: says("Choose a card{rarity}"), hint: always(hintCards),
	inRun: func(d Diver, e *def.Effect, _ int) { d.Ask(state.AskCard, e.Rarity) },
	wasted: func(d Diver, _ *def.Effect) command.Refusal {
		return cmp.Or(deckFull(d, nil), refuseIf(!d.CardsOnOffer(), command.Nothing, "There are no cards to be had here"))
	},
})

var _ = define(def.DoUpgradeCard, verb{
	about:    "Lets the player upgrade a card.",
	sentence: says("Upgrade a card"), hint: always(hintCards),
	inRun: func(d Diver, _ *def.Effect, _ int) { d.Ask(state.AskUpgrade, def.White) },
	wasted: func(d Diver, _ *def.Effect) command.Refusal {
		return refuseIf(!d.CanPick(command.UpgradeCard), command.Nothing, "You have no card to upgrade")
	},
})

var _ = define(def.DoRemoveCard, verb{
	about:    "Lets the player remove a card.",
	sentence: says("Remove a card"), hint: always(hintCards),
	inRun: func(d Diver, _ *def.Effect, _ int) { d.Ask(state.AskRemove, def.White) },
	wasted: func(d Diver, _ *def.Effect) command.Refusal {
		return refuseIf(!d.CanPick(command.RemoveCard), command.Nothing, "You have no card to spare")
	},
})
