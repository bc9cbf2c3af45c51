package bot

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// reward takes the card that most improves the deck, if any does.
func (b *Bot) reward(v *view.View) command.Command {
	n, vote := b.needs(v), ballot{winner: do(command.Skip)}
	for i, card := range v.Reward.Cards {
		vote.offer(doWith(command.Choose, i), n.card(card.Def))
	}
	return vote.winner
}

// pick uses a free upgrade or removal.
func (b *Bot) pick(v *view.View) command.Command {
	vote := ballot{winner: do(command.Skip)}
	b.needs(v).offerEdits(&vote, func(_ command.Do, gain float64) float64 { return gain })
	return vote.winner
}

// offerEdits offers each upgrade and removal that the game would take.
func (n needs) offerEdits(vote *ballot, merit func(what command.Do, gain float64) float64) {
	for i := range n.deck {
		if cmd := doWith(command.UpgradeCard, i); n.can(cmd) {
			vote.offer(cmd, merit(cmd.Do, n.upgrade(i)))
		}
		if cmd := doWith(command.RemoveCard, i); n.can(cmd) {
			vote.offer(cmd, merit(cmd.Do, n.removal(i)))
		}
	}
}

func (b *Bot) boon(v *view.View) command.Command {
	var vote ballot
	n := b.needs(v)
	for i, boon := range v.Boon.Boons {
		gain := n.script(boon.Def.Effects) + n.passive(&boon.Def.Passive, boon.Rank+1) + n.greed(&boon.Def.Stats) + b.whim(boon.Def.ID)
		if boon.Rank > 0 {
			gain -= n.passive(&boon.Def.Passive, boon.Rank)
		}
		if b.Explore {
			gain = b.lot(boon.Def.ID + def.ID(rune(v.Run.Floor)))
		}
		vote.offer(doWith(command.Choose, i), gain)
	}
	return vote.winner
}

// greed returns what figures that only touch the haul are worth, given what is at stake.
func (n needs) greed(stats *def.Stats) float64 {
	const deaths = 0.3
	gold := float64(stats[def.StatDepthBonus]) / 100 * (float64(n.run.AtRisk) + 150*n.battles) * (1 - deaths)
	if stats[def.StatPocket] > 0 && len(n.run.Finds) > n.run.PocketSlots {
		gold += deaths * float64(n.run.Finds[n.run.PocketSlots].Price)
	}
	return n.gold(gold)
}
