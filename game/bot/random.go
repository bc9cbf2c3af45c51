package bot

import (
	"math/bits"
	"slices"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/view"
)

// anyMove draws a kind of move, and then one of that kind. Drawn from all moves alike, a turn would seldom end.
func (b *Bot) anyMove(g *game.Game) command.Command {
	if g.Screen() == view.ScreenBattle {
		b.listSomeKindOnBoard(g)
	} else {
		b.listSomeKind(g)
	}
	return b.legal[b.dice.Below(len(b.legal))]
}

func (b *Bot) listSomeKind(g *game.Game) {
	b.legal = g.AppendLegal(b.legal[:0])
	var kinds uint64
	for i := range b.legal {
		kinds |= 1 << b.legal[i].Do
	}
	kind := b.anyKind(kinds)
	b.legal = slices.DeleteFunc(b.legal, func(c command.Command) bool { return c.Do != kind })
}

// listSomeKindOnBoard draws kinds until one has a move, which comes to the same as listing them all first.
func (b *Bot) listSomeKindOnBoard(g *game.Game) {
	var kinds uint64 = 1<<(command.Descend+1) - 1<<command.Step // the moves on a board are those from Step to Descend
	for b.legal = b.legal[:0]; len(b.legal) == 0; {
		kind := b.anyKind(kinds)
		b.legal, kinds = g.AppendMoves(b.legal, kind), kinds&^(1<<kind)
	}
}

// anyKind draws one of some kinds of command, which are a bit each.
func (b *Bot) anyKind(kinds uint64) command.Do {
	if b.AlwaysDescend {
		kinds &^= 1 << command.Lift
	}
	for range b.dice.Below(bits.OnesCount64(kinds)) {
		kinds &= kinds - 1
	}
	return command.Do(bits.TrailingZeros64(kinds))
}
