package run

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/viewof"
)

// signatures returns the cards that the complete designs add to the deck.
func (r *Run) signatures() []*def.Card {
	var cards []*def.Card
	for _, design := range r.designs() {
		if !design.Complete() {
			continue
		}
		if card := viewof.Signature(r.content, design[def.Muzzle]); card != nil {
			cards = append(cards, card)
		}
	}
	return cards
}

func (r *Run) gainCard(card *def.Card, log *event.Log) {
	if len(r.Deck) < mostCards {
		r.Deck = adding(r.Deck, card)
		log.Add(event.Event{Kind: event.Gained, Name: card.Name})
	}
}

// checkDeck checks upgrading or removing a card, whatever it costs.
func (r *Run) checkDeck(cmd command.Command) command.Refusal {
	switch {
	case !hasIndex(r.Deck, cmd.Index) && hasIndex(r.signatures(), cmd.Index-len(r.Deck)):
		return command.Refusal{Reason: command.Unmet, What: "your own cards: a signature card goes with its Muzzle"}
	case !hasIndex(r.Deck, cmd.Index):
		return noSuch("card")
	case cmd.Do == command.RemoveCard:
		return needs("cards", 2, len(r.Deck))
	case r.Deck[cmd.Index].Upgraded == nil:
		return command.Refusal{Reason: command.NoUpgrade, What: r.Deck[cmd.Index].Name}
	default:
		return allowed
	}
}

func (r *Run) editDeck(cmd command.Command, log *event.Log) {
	card := r.Deck[cmd.Index]
	if cmd.Do == command.RemoveCard {
		r.Deck = removing(r.Deck, cmd.Index)
		log.Add(event.Event{Kind: event.Lost, Name: card.Name})
		return
	}
	r.Deck = replacing(r.Deck, cmd.Index, card.Upgraded)
	log.Add(event.Event{Kind: event.Gained, Name: card.Upgraded.Name})
}

// canPick reports whether any card can be upgraded, or removed.
func (r *Run) canPick(do command.Do) bool {
	for i := range r.Deck {
		if !r.checkDeck(command.Command{Do: do, Index: i}).Refused() {
			return true
		}
	}
	return false
}
