package battle

import (
	"cmp"
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/state"
)

// readies names an enemy's next attack, if neither a roll nor a condition can change it.
func (b *Battle) readies(u *state.Unit) string {
	moves := u.Kind.Moves
	if u.Kind.Order != def.OrderCycle || slices.ContainsFunc(moves, func(m def.Move) bool { return m.If != nil }) {
		return ""
	}
	if next := b.nextMove(u, false); next >= 0 && moves[next].Kind != def.Cast {
		return cmp.Or(moves[next].Name, "attack")
	}
	return ""
}
