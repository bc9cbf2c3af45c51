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
	// width is how many lines go on from each depth, and tries how many are judged there. A search
	// that is thorough multiplies both by its effort, and polishes the best line.
	width, tries, effort int
	thorough             bool
	startStamina         float64

	lines []line
	// beam and next hold the lines that go on, played out.
	beam, next     []*played
	spare          []*played
	seen           map[uint64]struct{}
	scratch        game.Game
	glance         view.Glance
	legal, answers []command.Command
	moves          []move
	order          []int32
	candidates     []candidate
	queue          []ticket
	places         places
	// cards numbers those that have been tried, and top is the best score so far.
	cards []*def.Card
	top   float64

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
	// rank is its promise, less a margin for each line like it that goes on.
	rank float64
	// habit sorts lines by what they have spent, so that the beam keeps some of each sort.
	habit uint16
	// moves sums up its moves, whatever their order.
	moves uint32
	// closed is true when nothing can follow, but perhaps ending the turn.
	closed bool
}

type played struct {
	line int32
	game game.Game
	// gains holds what each move has added to the promise when it was last tried on the way here.
	gains []gain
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
	if g.Hash() != step.key || g.Check(step.cmd).Refused() {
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
	s.lines, s.cards, s.top = s.lines[:0], s.cards[:0], barred
	s.scratch.CopyFrom(root)
	root.Glance(&s.glance)
	s.startStamina = s.stamina(&s.glance)
	s.judge(line{parent: -1})
	s.beam = append(s.beam[:0], s.play(0, root))
	s.beam[0].gains, s.places = s.beam[0].gains[:0], places{}
	for depth, idle := int8(1), 0; depth <= longestLine && len(s.beam) > 0 && idle < s.style.Patience+s.effort-1; depth++ {
		first, top := len(s.lines), s.top
		s.branch(depth)
		if idle++; s.top > top {
			idle = 0
		}
		s.narrow(first)
	}
	s.spare = append(s.spare, s.beam...)
	if s.thorough {
		s.polish(root, s.leader())
	}
	return s.leader()
}

// leader returns the index of the best line so far.
func (s *search) leader() int32 {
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

// try judges a move after a line: once for each answer, if it opens a Choice.
func (s *search) try(p *played, m move) {
	if s.scratch.CopyFrom(&p.game); !m.play(&s.scratch) {
		return
	}
	next := line{parent: p.line, move: m, habit: s.lines[p.line].habit | m.habit(), moves: s.lines[p.line].moves + m.sum()}
	if s.scratch.Held() != view.HoldChoice || m.do == command.Choose {
		s.judge(next)
		return
	}
	for next.move.option = 1; next.move.option <= mostCards; next.move.option++ {
		if s.scratch.CopyFrom(&p.game); next.move.play(&s.scratch) {
			s.judge(next)
		} else if next.move.option >= mostOptions {
			return
		}
	}
}

// A Choice has a few options, of which any may be refused, or else one for each card of a pile.
const mostOptions, mostCards = 4, 30

// endTurn plays on to the next turn, and gives the first answer to whatever is asked on the way.
func (s *search) endTurn(g *game.Game) {
	const mostQuestions = 8
	_ = g.Advance(do(command.EndTurn)) // it is always legal
	for range mostQuestions {
		if g.Held() != view.HoldChoice || g.Ended() {
			return
		}
		s.answers = g.AppendLegal(s.answers[:0])
		_ = g.Advance(s.answers[0]) // it is listed
	}
}

// judge scores the line that the scratch game has played, unless another has come to the same position.
func (s *search) judge(l line) {
	g, at := &s.scratch, &s.glance
	k := g.Hash()
	if _, seen := s.seen[k]; seen {
		return
	}
	if g.Glance(at); l.parent >= 0 && s.forbids(at) {
		return
	}
	s.seen[k] = struct{}{}
	l.habit = l.habit&habitKinds | uint16(min(at.Spendable(def.PayCards), 7))<<8
	l.closed = g.Ended() || at.Calm || at.Unseen > 0 || l.move.do == command.Lift
	if s.seeks(at) && at.Units[0].At == at.Lode.Lit {
		l.habit |= habitDrills
	}
	unspent, drawn := s.lure(at)+s.unspent(at)+float64(s.SpareDash*float64(min(at.Spendable(def.PayDash), 1))), s.drawn(at)
	switch {
	case g.Held() == view.HoldChoice && !g.Ended():
		// The turn cannot end here, so the line is followed on trust.
		if l.score = barred; l.parent >= 0 {
			unspent = s.lines[l.parent].promise + 1 - barred
		}
	case g.Ended() || at.Calm:
		l.score = s.score(g, at)
	default:
		s.endTurn(g)
		g.Glance(at)
		l.score, l.hope = s.score(g, at)+drawn, drawn
	}
	l.score -= float64(perMove * float64(s.length(&l)))
	if l.promise = l.score + unspent; l.score > s.top {
		s.top, s.effort = l.score, s.effortFor(at)
	}
	s.lines = append(s.lines, l)
}

// effortFor returns how hard to search on, if this is the best position so far: harder, the more it has cost.
// In a deadlock every first move looks worse than none, and only a wide search gets past them.
func (s *search) effortFor(at *view.Glance) int {
	switch {
	case !s.thorough:
		return 1
	case at.Died, at.Turn > 2*s.dragging:
		return s.style.Dying
	case s.startStamina-s.stamina(at) > s.style.Wound:
		return s.style.Hurting
	default:
		return 1
	}
}

// perMove makes the shorter of two equal lines the better.
const perMove = 0.01

func (s *search) length(l *line) (n int) {
	for ; l.parent >= 0; l = &s.lines[l.parent] {
		n++
	}
	return n
}

// narrow makes a new beam of the most promising lines from first on. One of a
// habit that is already in the beam must be better by a margin, or all would be alike.
func (s *search) narrow(first int) {
	s.order = s.order[:0]
	for i := first; i < len(s.lines); i++ {
		if l := &s.lines[i]; !l.closed {
			l.rank = l.promise
			s.order = append(s.order, int32(i))
		}
	}
	s.next = s.next[:0]
	for len(s.next) < s.width*s.effort && len(s.order) > 0 {
		i := slices.MaxFunc(s.order, func(a, b int32) int { return cmp.Compare(s.lines[a].rank, s.lines[b].rank) })
		chosen := &s.lines[i]
		// The same moves in another order are seldom another turn, though the towers' ids tell them apart.
		s.order = slices.DeleteFunc(s.order, func(j int32) bool {
			return s.lines[j].promise == chosen.promise && s.lines[j].moves == chosen.moves
		})
		for _, j := range s.order {
			if s.lines[j].habit == chosen.habit {
				s.lines[j].rank -= s.style.Sameness
			}
		}
		parent := s.beam[slices.IndexFunc(s.beam, func(p *played) bool { return p.line == chosen.parent })]
		p := s.play(i, &parent.game)
		p.gains, s.next = append(p.gains[:0], parent.gains...), append(s.next, p)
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
	if !s.lines[last].closed && s.lines[last].score > barred {
		cmds = append(cmds, do(command.EndTurn))
	}
	s.plan = nil
	s.scratch.CopyFrom(root)
	for _, cmd := range cmds {
		s.plan = append(s.plan, planned{s.scratch.Hash(), cmd})
		_ = s.scratch.Advance(cmd) // it has been played once already
	}
}
