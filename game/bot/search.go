package bot

import (
	"cmp"
	"slices"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// search finds a turn by beam search. Every line of play is judged by ending
// the turn there, on a fork, and scoring what the real rules make of it.
type search struct {
	scene
	// width is how many lines go on from each depth.
	width int

	lines []line
	// beam and next hold the lines that go on, played out.
	beam, next []*played
	spare      []*played
	seen       map[uint64]struct{}
	scratch    game.Game
	glance     view.Glance
	legal      []command.Command
	moves      []move
	order      []int32

	// plan is what is left of the best line.
	plan []planned
}

// line is a line of play: one more move after another line.
type line struct {
	parent int32
	move   move
	// score is for ending the turn here, and hope the part of it that is a guess at
	// the cards drawn. Promise adds what is still to spend.
	score, hope, promise float64
	// habit sorts lines by what they have spent, so that the beam keeps some of each sort.
	habit uint16
	// closed is true when nothing can follow, but perhaps ending the turn.
	closed bool
}

type played struct {
	line int32
	game game.Game
}

// planned is a command, and the key of the position that it was meant for.
type planned struct {
	key uint64
	cmd command.Command
}

// longestLine is the most moves in a line.
const longestLine = 12

// following returns the plan's next command, if the battle has gone as planned.
func (s *search) following(g *game.Game) (command.Command, bool) {
	if len(s.plan) == 0 {
		return command.Command{}, false
	}
	step := s.plan[0]
	if g.Glance(&s.glance); key(&s.glance) != step.key || g.Check(step.cmd).Refused() {
		s.plan = nil
		return command.Command{}, false
	}
	s.plan = s.plan[1:]
	return step.cmd, true
}

// best returns the index of the best line.
func (s *search) best(root *game.Game) int32 {
	if s.seen == nil {
		s.seen = map[uint64]struct{}{}
	}
	clear(s.seen)
	s.lines = s.lines[:0]
	s.scratch.CopyFrom(root)
	s.judge(line{parent: -1})
	s.beam = append(s.beam[:0], s.play(0, root))
	for range longestLine {
		first := len(s.lines)
		for _, p := range s.beam {
			s.branch(p)
		}
		s.narrow(first)
	}
	s.spare = append(s.spare, s.beam...)
	best := 0
	for i := range s.lines {
		if s.lines[i].score > s.lines[best].score {
			best = i
		}
	}
	return int32(best)
}

// lookFirst turns a line that ends by drawing into one that begins so, as the new
// cards may make a better turn. A card that is aimed at a place keeps its moment.
func (s *search) lookFirst(best int32) int32 {
	const worthALook = 1
	last := &s.lines[best]
	card := last.move.card
	if last.hope == 0 || last.parent == 0 || card == nil || card.Target != def.TargetNone && card.Target != def.TargetEnemy {
		return best
	}
	gain := func(l *line) float64 { return l.score - l.hope - s.lines[l.parent].score }
	least := gain(last) - worthALook
	for i := int32(1); s.lines[i].parent == 0; i++ {
		if l := &s.lines[i]; l.move.card == card && gain(l) > least {
			best, least = i, gain(l)
		}
	}
	return best
}

// branch judges every move that could follow a line.
func (s *search) branch(p *played) {
	for _, m := range s.movesAt(&p.game) {
		s.scratch.CopyFrom(&p.game)
		if !m.play(&s.scratch) {
			continue
		}
		next := line{parent: p.line, move: m, habit: s.lines[p.line].habit | m.habit()}
		if s.scratch.Held() != view.HoldChoice || m.do == command.Choose {
			s.judge(next)
			continue
		}
		for next.move.option = 1; next.move.option <= mostOptions; next.move.option++ {
			if s.scratch.CopyFrom(&p.game); next.move.play(&s.scratch) {
				s.judge(next)
			}
		}
	}
}

const mostOptions = 4

// judge scores the line that the scratch game has played, unless another has come to the same position.
func (s *search) judge(l line) {
	g, at := &s.scratch, &s.glance
	g.Glance(at)
	k := key(at) + uint64(g.Held())
	if _, seen := s.seen[k]; seen && !at.Lifted && !at.Died || l.parent >= 0 && s.forbids(at) {
		return
	}
	s.seen[k] = struct{}{}
	l.habit = l.habit&habitKinds | uint16(min(at.Energy, 7))<<8
	l.closed = g.Ended() || at.Calm || at.Unseen > 0 || l.move.do == command.Lift
	unspent, drawn := s.unspent(at), s.drawn(at)
	switch {
	case g.Held() == view.HoldChoice:
		l.score = barred // the turn cannot end here
	case g.Ended() || at.Calm:
		l.score = s.score(at)
	default:
		_ = g.Advance(do(command.EndTurn)) // it is always legal
		g.Glance(at)
		l.score, l.hope = s.score(at)+drawn, drawn
	}
	l.score -= effort * float64(s.length(l))
	l.promise = l.score + unspent
	s.lines = append(s.lines, l)
}

// effort makes the shorter of two equal lines the better.
const effort = 0.01

func (s *search) length(l line) (n int) {
	for ; l.parent >= 0; l = s.lines[l.parent] {
		n++
	}
	return n
}

// narrow makes a new beam of the most promising lines from first on. One of a
// habit that is already in the beam must be better by a margin, or all would be alike.
func (s *search) narrow(first int) {
	const sameness = 0.8
	s.order = s.order[:0]
	for i := first; i < len(s.lines); i++ {
		if !s.lines[i].closed {
			s.order = append(s.order, int32(i))
		}
	}
	s.next = s.next[:0]
	for len(s.next) < s.width && len(s.order) > 0 {
		i := slices.MaxFunc(s.order, func(a, b int32) int { return cmp.Compare(s.lines[a].promise, s.lines[b].promise) })
		chosen := &s.lines[i]
		s.order = slices.DeleteFunc(s.order, func(j int32) bool { return j == i })
		for _, j := range s.order {
			if s.lines[j].habit == chosen.habit {
				s.lines[j].promise -= sameness
			}
		}
		parent := s.beam[slices.IndexFunc(s.beam, func(p *played) bool { return p.line == chosen.parent })]
		s.next = append(s.next, s.play(i, &parent.game))
	}
	s.spare = append(s.spare, s.beam...)
	s.beam, s.next = s.next, s.beam
}

// play returns a line played out, from the position before its last move.
func (s *search) play(i int32, before *game.Game) *played {
	if len(s.spare) == 0 {
		s.spare = append(s.spare, new(played))
	}
	p := s.spare[len(s.spare)-1]
	s.spare = s.spare[:len(s.spare)-1]
	p.line = i
	p.game.CopyFrom(before)
	s.lines[i].move.play(&p.game)
	return p
}

// remember makes a plan of a line. It stops where the line learns something new.
func (s *search) remember(root *game.Game, last int32) {
	var cmds []command.Command
	for i := last; i > 0; i = s.lines[i].parent {
		cmds = append(slices.Collect(s.lines[i].move.commands), cmds...)
	}
	if !s.lines[last].closed {
		cmds = append(cmds, do(command.EndTurn))
	}
	s.plan = nil
	s.scratch.CopyFrom(root)
	for _, cmd := range cmds {
		s.scratch.Glance(&s.glance)
		s.plan = append(s.plan, planned{key(&s.glance), cmd})
		_ = s.scratch.Advance(cmd) // it has been played once already
	}
}
