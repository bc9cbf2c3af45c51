package review

import (
	"slices"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// A better line may give up this share of its lead in the bot's score, and at most this much, to be shorter.
const slackShare, mostSlack = 0.25, 5

// trimmed returns a mistake's better line without the moves that add little to
// it, which would hide the lesson. What is left ends with as much health.
func (r *Review) trimmed(m mistake) []command.Command {
	from, last := m.turn.Legs[m.leg].From, m.turn.Legs[len(m.turn.Legs)-1]
	start, full := from.Fork(), play(from, m.better)
	best, played := r.judge.Score(start, full.fork), r.judge.Score(start, play(last.From, last.Moves).fork)
	least := max(best-min(slackShare*(best-played), mostSlack), played+leastCost)
	line := m.better
	for i := len(line) - 2; i >= 0; i-- {
		shorter, ok := without(from, line, i)
		if !ok {
			continue
		}
		end := play(from, shorter)
		over := end.fork.Ended() || end.Calm
		if over && end.Units[0].Health >= full.Units[0].Health && r.judge.Score(start, end.fork) >= least {
			line = shorter
		}
	}
	return line
}

// without returns a line less one move, if the rest can still be played. Their cards may lie elsewhere in the hand.
func without(from game.Position, line []command.Command, skip int) (shorter []command.Command, ok bool) {
	whole, cut := from.Fork(), from.Fork()
	for i, cmd := range line {
		moved := cmd
		if cmd.Do == command.Play {
			moved.Index = slices.Index(handOf(cut), handOf(whole)[cmd.Index])
		}
		_ = whole.Advance(cmd) // it has been played before
		if i == skip {
			continue
		}
		if cut.Advance(moved) != nil {
			return nil, false
		}
		shorter = append(shorter, moved)
	}
	return shorter, true
}

func handOf(g *game.Game) []*def.Card {
	var at view.Glance
	g.Glance(&at)
	return at.Hand
}
