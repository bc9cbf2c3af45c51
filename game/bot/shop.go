package bot

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// shop sells the parts that are of no use, and then buys whatever gives most for its price.
func (b *Bot) shop(v *view.View) command.Command {
	n, owned := b.needs(v.Run), pieces(v.Run)
	designs, now := b.arrange(owned)
	for _, spare := range loose(v.Run) {
		used := slices.ContainsFunc(designs, func(d design) bool { return d[spare.Part.Slot] == spare.Piece })
		if cmd := (command.Command{Do: command.Sell, From: spare.place}); !used && b.can(cmd) {
			return cmd
		}
	}
	if b.banksFromShop() {
		return do(command.Leave)
	}
	bargain := func(gain float64, price int) float64 { return gain/n.gold(float64(price)) - 1 }
	vote := ballot{winner: do(command.Leave)}
	for i, ware := range v.Shop.Stock {
		var gain float64
		switch {
		case ware.Refusal != "" || ware.Skill != nil: // a skill costs the same at camp, where a death cannot undo it
			continue
		case ware.Part != nil:
			_, then := b.arrange(append(slices.Clip(owned), def.Piece{Part: ware.Part.Def, Rarity: ware.Part.Rarity}))
			gain = n.lasting(then - now)
		case ware.Relic != nil && b.walking:
			continue
		case ware.Relic != nil:
			gain = n.after(doWith(command.Buy, i), 1) - n.all(&b.fork) + n.gold(float64(ware.Price)) + n.fancy(ware.Relic.Def)
		case ware.Card != nil:
			gain = n.card(ware.Card.Def)
		default:
			gain = n.salve()
		}
		vote.offer(doWith(command.Buy, i), bargain(gain, ware.Price))
	}
	n.offerEdits(&b.fork, &vote, func(what command.Do, gain float64) float64 {
		if what == command.RemoveCard {
			return bargain(gain, v.Shop.Remove)
		}
		return bargain(gain, v.Shop.Upgrade)
	})
	return vote.winner
}

// banksFromShop reports whether the bot will take the lift on leaving, in which case all Gold is better kept.
func (b *Bot) banksFromShop() bool {
	line := &b.search.scratch
	line.CopyFrom(&b.fork)
	if line.Advance(do(command.Leave)) != nil || line.Screen() != view.ScreenExit {
		return false
	}
	return b.banks(line.View().Run, false)
}
