package run

import (
	"lodefall/game/command"
	"lodefall/game/view"
)

// LegalOf is Legal for one kind of move on a board, where it is much the quicker. Elsewhere it appends nothing.
func (r *Run) LegalOf(buf []command.Command, do command.Do) []command.Command {
	if r.Screen() != view.ScreenBattle || r.Hidden() {
		return buf
	}
	return r.battle.LegalOf(buf, do)
}
