package bot

import (
	"slices"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// draft takes the card that most improves the deck, or uses a free upgrade or removal. It skips what does no good.
func (b *Bot) draft(g *game.Game, v *view.View) command.Command {
	n, vote := b.needs(v.Run), ballot{winner: do(command.Skip)}
	if v.Reward == nil {
		n.offerEdits(g, &vote, func(_ command.Do, gain float64) float64 { return gain })
		return vote.winner
	}
	for i, card := range v.Reward.Cards {
		vote.offer(doWith(command.Choose, i), n.card(card.Def))
	}
	return vote.winner
}

// offerEdits offers each upgrade and removal that the game would take.
func (n needs) offerEdits(g *game.Game, vote *ballot, merit func(what command.Do, gain float64) float64) {
	if n.NoCards {
		return
	}
	deck := deckOf(n.run)
	now := n.appraiser.Deck(deck)
	offer := func(cmd command.Command, edited []*def.Card) {
		if !g.Check(cmd).Refused() {
			vote.offer(cmd, merit(cmd.Do, n.lasting(n.appraiser.Deck(edited)-now)))
		}
	}
	for i, shown := range n.run.Deck {
		card := shown.Def
		at := slices.Index(deck, card)
		if at >= 0 && card.Upgraded != nil {
			offer(doWith(command.UpgradeCard, i), slices.Replace(slices.Clone(deck), at, at+1, card.Upgraded))
		}
		if at >= 0 && n.canSpare(deck, card) {
			offer(doWith(command.RemoveCard, i), slices.Delete(slices.Clone(deck), at, at+1))
		}
	}
}

// canSpare reports whether a deck can do without a card. Towers fall and Coin
// runs out, so it must be able to finish a fight by itself.
func (n needs) canSpare(deck []*def.Card, card *def.Card) bool {
	const fewestAttacks = 3
	attacks := lists.Count(deck, func(held *def.Card) bool { return held.Type == def.CardAttack })
	return card.Type != def.CardAttack || !n.NoTowers && attacks > fewestAttacks
}
