package bot

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
)

// places numbers the moves that a search has met, from 1, by their kind and where they are aimed.
type places struct {
	of [mostKinds][def.MaxHeight][def.MaxWidth]int16
	n  int16
}

// gain is what a move has added to the promise.
type gain struct {
	by float32
	// depth is that of the line that it was tried in; 0 if it has not been.
	depth int8
}

// The kinds of move that have many aims: a walk, a dash, upgrading, scrapping, building each design and playing each card.
const (
	firstDesign = 4
	firstCard   = firstDesign + 4
	mostKinds   = firstCard + 8
)

// kindOf returns the kind of a move, or mostKinds or more for one that is always tried.
func (s *search) kindOf(m *move) int {
	switch m.do {
	case command.Build:
		return firstDesign + int(m.index)
	case command.Play:
		i := slices.Index(s.cards, m.card)
		if i < 0 {
			i, s.cards = len(s.cards), append(s.cards, m.card)
		}
		return firstCard + i
	case command.Step:
		return 0
	case command.Dash:
		return 1
	case command.Upgrade:
		return 2
	case command.Scrap:
		return 3
	default:
		return mostKinds
	}
}

// gainOf returns what a move of some kind has gained on the way to a line, or nil if it is always tried. It is good until the next call.
func (s *search) gainOf(p *played, kind int, m *move) *gain {
	if kind >= mostKinds {
		return nil
	}
	place := &s.places.of[kind][m.at.Y][m.at.X]
	if *place == 0 {
		s.places.n++
		*place = s.places.n
	}
	for len(p.gains) < int(*place) {
		p.gains = append(p.gains, gain{})
	}
	return &p.gains[*place-1]
}

// candidate is a move after a line, with a guess at the promise that it will have.
type candidate struct {
	after *played
	move  move
	guess float64
}

// unknown is the guess at a kind of move that has not been tried, which puts it first.
const unknown = 1e9

// propose lists the moves that could follow a line. Each is expected to gain as it did when last
// tried on the way there, and the more the longer ago that was. A new aim is taken for as good as
// the best of its kind, and each aim after the best for a little worse, so that every kind gets its try.
func (s *search) propose(p *played, depth int8) {
	moves, behind := s.movesAt(&p.game), s.lines[p.line].promise-s.lines[s.beam[0].line].promise
	for len(moves) > 0 {
		kind, n := s.kindOf(&moves[0]), 1
		for n < len(moves) && s.kindOf(&moves[n]) == kind {
			n++
		}
		first, best := len(s.candidates), -unknown
		for _, m := range moves[:n] {
			c := candidate{p, m, unknown}
			if g := s.gainOf(p, kind, &m); g != nil && g.depth > 0 {
				c.guess = float64(g.by) + float64(s.style.Staleness*float64(depth-g.depth))
				best = max(best, c.guess)
			}
			s.candidates = append(s.candidates, c)
		}
		alike := s.candidates[first:]
		for i := range alike {
			if c := &alike[i]; s.drills(&s.glance, &c.move) {
				c.guess = unknown
			} else if c.guess == unknown && best > -unknown {
				c.guess = best
			}
		}
		for i := range alike {
			better := 0
			for j := range alike {
				if alike[j].guess > alike[i].guess || alike[j].guess == alike[i].guess && j < i {
					better++
				}
			}
			s.queue = append(s.queue, ticketOf(alike[i].guess+behind-float64(s.style.Variety*float64(better)), first+i))
		}
		moves = moves[n:]
	}
}

// ticket is a candidate's place in the queue, above its index. Whole numbers sort several times as fast as candidates.
type ticket int64

func ticketOf(guess float64, index int) ticket {
	const steps = 1 << 10 // to a point of health
	return ticket(int64(-guess*steps)<<indexBits + int64(index))
}

const indexBits = 20

// branch judges the moves most likely to be good, of all that could follow the beam's lines.
func (s *search) branch(depth int8) {
	s.candidates, s.queue = s.candidates[:0], s.queue[:0]
	for _, p := range s.beam {
		s.propose(p, depth)
	}
	slices.Sort(s.queue)
	last := len(s.lines) + s.tries*s.effort
	for _, t := range s.queue {
		c, first := &s.candidates[t&(1<<indexBits-1)], len(s.lines)
		if first >= last && c.guess < unknown/2 {
			break
		}
		s.try(c.after, c.move)
		for _, l := range s.lines[first:] {
			by := float32(l.promise - s.lines[l.parent].promise)
			if g := s.gainOf(c.after, s.kindOf(&c.move), &c.move); g != nil && (g.depth < depth || by > g.by) {
				*g = gain{by, depth}
			}
		}
	}
}
