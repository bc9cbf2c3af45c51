package battle

import (
	"lodefall/game/def"
	"lodefall/game/internal/state"
)

// allyMove returns the move that an ally would make now, or nil. It never rolls for it, as the forecast shows it.
func (b *Battle) allyMove(u *state.Unit) (*def.Move, int) {
	if i := b.nextMove(u, false); i >= 0 {
		return &u.Kind.Moves[i], i
	}
	return nil, 0
}

func (b *Battle) moveAlly(u *state.Unit) {
	if m, i := b.allyMove(u); m != nil {
		u.Pattern = int16(i + 1)
		b.f.AllyActs(u, m)
	}
}
