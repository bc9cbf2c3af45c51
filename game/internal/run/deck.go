package run

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/show"
)

// signatures returns the cards that the complete designs add to the deck.
func (r *Run) signatures() []*def.Card {
	var cards []*def.Card
	for _, design := range r.designs() {
		if !design.Complete() {
			continue
		}
		if card := show.Signature(r.content, design[def.Muzzle]); card != nil {
			cards = append(cards, card)
		}
	}
	return cards
}

func (r *Run) gainCard(card *def.Card, log *event.Log) {
	if len(r.deck) < mostCards {
		r.deck = adding(r.deck, card)
		log.Add(event.Event{Kind: event.Gained, Name: card.Name})
	}
}

// checkDeck checks upgrading or removing a card, whatever it costs.
func (r *Run) checkDeck(cmd command.Command) command.Refusal {
	switch {
	case !within(r.deck, cmd.Index) && within(r.signatures(), cmd.Index-len(r.deck)):
		return command.Refusal{Reason: command.Unmet, What: "your own cards: a signature card goes with its Muzzle"}
	case !within(r.deck, cmd.Index):
		return noSuch("card")
	case cmd.Do == command.RemoveCard:
		return needs("cards", 2, len(r.deck))
	case r.deck[cmd.Index].Upgraded == nil:
		return command.Refusal{Reason: command.NoUpgrade, What: r.deck[cmd.Index].Name}
	default:
		return allowed
	}
}

func (r *Run) editDeck(cmd command.Command, log *event.Log) {
	card := r.deck[cmd.Index]
	if cmd.Do == command.RemoveCard {
		r.deck = removing(r.deck, cmd.Index)
		log.Add(event.Event{Kind: event.Lost, Name: card.Name})
		return
	}
	r.deck = replacing(r.deck, cmd.Index, card.Upgraded)
	log.Add(event.Event{Kind: event.Gained, Name: card.Upgraded.Name})
}

// canPick reports whether any card can be upgraded, or removed.
func (r *Run) canPick(do command.Do) bool {
	for i := range r.deck {
		if !r.checkDeck(command.Command{Do: do, Index: i}).Refused() {
			return true
		}
	}
	return false
}
