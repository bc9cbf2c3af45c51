package bot

import (
	"math/bits"

	"lodefall/game"
	"lodefall/game/command"
)

// anyMove draws a kind of move, and then one of that kind. Drawn from all moves alike, a turn would seldom end.
func (b *Bot) anyMove(g *game.Game) command.Command {
	b.legal = g.AppendLegal(b.legal[:0])
	var kinds uint64
	for i := range b.legal {
		if what := b.legal[i].Do; what != command.Undo && (what != command.Lift || !b.AlwaysDescend) {
			kinds |= 1 << what
		}
	}
	for range b.dice.Below(bits.OnesCount64(kinds)) {
		kinds &= kinds - 1
	}
	chosen, seen := 0, 0
	for i := range b.legal {
		if b.legal[i].Do == command.Do(bits.TrailingZeros64(kinds)) {
			if seen++; b.dice.Below(seen) == 0 {
				chosen = i
			}
		}
	}
	return b.legal[chosen]
}
