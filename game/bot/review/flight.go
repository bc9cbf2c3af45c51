package review

import (
	"slices"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
)

// stop is where the diver stood as a turn began.
type stop struct {
	floor, turn int
	at          def.Pos
}

// excuseFlight forgets the mistakes of a run for the lift that a turn boards: those of
// the last turns, each of which came nearer to it, where the better line would have lagged.
func (r *Review) excuseFlight(boarding game.Turn) {
	leg := boarding.Legs[len(boarding.Legs)-1]
	walk := slices.IndexFunc(leg.Moves, func(c command.Command) bool { return c.Do == command.Lift })
	lift := play(leg.From, leg.Moves[:max(walk, 0)]).Units[0].At
	first := len(r.trail) - 1
	for first > 0 && r.trail[first-1].floor == boarding.Floor && r.trail[first-1].at.Distance(lift) > r.trail[first].at.Distance(lift) {
		first--
	}
	r.mistakes = slices.DeleteFunc(r.mistakes, func(m mistake) bool {
		return m.turn.Floor == boarding.Floor && m.turn.Number >= r.trail[first].turn && m.stood.Distance(lift) < m.stands.Distance(lift)
	})
}
