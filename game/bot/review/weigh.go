package review

import (
	"math"
	"slices"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

const (
	// leastCost is the least health whose loss is a mistake.
	leastCost = 3
	// Only so many of a turn's last legs are judged, and none that is longer than this.
	mostLegs, mostMoves = 6, 200
)

// mistake is a better line for a turn, from the start of one of its legs.
type mistake struct {
	turn   game.Turn
	leg    int
	better []command.Command
	// cost is in health. A death that could be avoided costs more than any.
	cost float64
	// stood is where the player's line leaves the diver, and stands where the better one does.
	stood, stands def.Pos
}

// ending is a line played to its end, on a fork.
type ending struct {
	fork *game.Game
	view.Glance
}

func play(from game.Position, moves []command.Command) *ending {
	e := &ending{fork: from.Fork()}
	for _, cmd := range moves {
		_ = e.fork.Advance(cmd) // only a fork that has ended refuses, and that is the end of the line
	}
	e.fork.Glance(&e.Glance)
	return e
}

// weigh judges a turn, and keeps its dearest mistake.
func (r *Review) weigh(turn game.Turn) {
	if slices.ContainsFunc(turn.Legs, func(l game.Leg) bool { return len(l.Moves) > mostMoves }) {
		return
	}
	r.turns++
	r.trail = append(r.trail, stop{turn.Floor, turn.Number, play(turn.Legs[0].From, nil).Units[0].At})
	last := turn.Legs[len(turn.Legs)-1]
	played := play(last.From, last.Moves)
	if r.died = played.Died; played.Lifted {
		r.excuseFlight(turn)
		return
	}
	var dearest mistake
	for leg := max(len(turn.Legs)-mostLegs, 0); leg < len(turn.Legs); leg++ {
		if m := r.weighLeg(turn, leg, played); m.cost > dearest.cost {
			dearest = m
		}
	}
	if dearest.cost >= leastCost {
		r.mistakes = append(r.mistakes, dearest)
	}
}

// weighLeg compares the best line from the start of a leg with how the turn really ended.
func (r *Review) weighLeg(turn game.Turn, i int, played *ending) mistake {
	leg := turn.Legs[i]
	start := leg.From.Fork()
	if start.Ended() {
		return mistake{}
	}
	m := mistake{turn: turn, leg: i, better: r.judge.Line(start)}
	if dry := slices.DeleteFunc(slices.Clone(m.better), drinks); !drank(turn.Legs[i:]) && !play(leg.From, dry).Died {
		m.better = dry // a salve that is not needed would only blur the lesson
	}
	better := play(leg.From, m.better)
	m.cost, m.stood, m.stands = r.gain(start, better, played), played.Units[0].At, better.Units[0].At
	if m.cost >= leastCost && i < len(turn.Legs)-1 {
		// The leg's last move was a gamble, which is never blamed. Those before it
		// are, for as much as the best play after them could not have made good.
		before := leg.Moves[:len(leg.Moves)-1]
		mended := play(leg.From, slices.Concat(before, r.judge.Line(play(leg.From, before).fork)))
		m.cost = min(m.cost, r.gain(start, better, mended))
	}
	return m
}

func drinks(cmd command.Command) bool { return cmd.Do == command.Drink }

func drank(legs []game.Leg) bool {
	return slices.ContainsFunc(legs, func(l game.Leg) bool { return slices.ContainsFunc(l.Moves, drinks) })
}

// gain returns how much better one ending is than another: the health that it is
// sure to save, but no more than the bot thinks of it, as a cost may only be put off.
func (r *Review) gain(start *game.Game, better, worse *ending) float64 {
	switch {
	case better.Died:
		return 0
	case worse.Died:
		return math.Inf(1)
	}
	// A salve that is burnt counts against a line. One that is picked up could have waited.
	b := start.View().Battle
	reserves := func(e *ending) int { return e.Units[0].Health + b.SalveHeal*min(e.Salves, b.Salves) }
	sure := reserves(better) - reserves(worse)
	return min(float64(sure), r.judge.Score(start, better.fork)-r.judge.Score(start, worse.fork))
}
