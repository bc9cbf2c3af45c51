package balance

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// search is a pattern search on whole numbers. A budget pays for a few dozen noisy tries, where CMA-ES and its like
// need hundreds, and those move every figure at once, where a designer wants few to change.
//
// It tries a step of each figure, follows the one that gains most for its size, and does so again until the targets
// hold. Then it takes back as much as it can. All tries play the same seeds.
type search struct {
	figures   []Figure
	aim       aim
	firstStep float64
	// play gives errSpent past a share of the budget, and errUnplayable for values that the content cannot bear.
	play func(values []int, share float64) (*point, error)

	share       float64
	tried       map[string]*point
	first, best *point
	cutShort    bool
}

// move is a way to change one figure.
type move struct {
	figure int
	// step has a sign, and is 0 once the move is given up.
	step int
	// narrowed says that a longer step has gone too far.
	narrowed bool
	// resting says that it sits one poll out, as a short step the other way showed nothing.
	resting bool
}

func newSearch(figures []Figure, before []Finding, firstStep float64) *search {
	s := &search{figures: figures, firstStep: firstStep, tried: map[string]*point{}}
	for _, f := range before {
		s.aim = append(s.aim, !f.Met())
	}
	return s
}

// run leaves what it finds in best, even if it fails.
func (s *search) run(start []int) error {
	const descent = 0.88 // the rest of the budget is for taking back
	s.share = descent
	err := s.descend(start)
	if s.cutShort = errors.Is(err, errSpent); s.best != nil && (err == nil || s.cutShort) {
		s.share = 1
		err = s.takeBack()
	}
	if errors.Is(err, errSpent) {
		return nil
	}
	return err
}

// try returns nil for values that break the game: it will not load, or more runs end in errors and stalemates.
func (s *search) try(values []int) (*point, error) {
	key := fmt.Sprint(values)
	p, known := s.tried[key]
	if known {
		return p, nil
	}
	p, err := s.play(values, s.share)
	switch {
	case s.first != nil && (errors.Is(err, errUnplayable) || err == nil && p.faults > 2*s.first.faults):
		p = nil
	case err != nil:
		return nil, err
	}
	s.tried[key] = p
	return p, nil
}

func (s *search) miss(p *point) float64 { return s.aim.miss(p.findings) }

// unit is what a change of the figure is a share of.
func (f Figure) unit() float64 {
	if f.Value == 0 {
		return min(max(float64(f.Max-f.Min)/4, 1), 20)
	}
	return math.Abs(float64(f.Value))
}

func with(values []int, figure, value int) []int {
	values = slices.Clone(values)
	values[figure] = value
	return values
}

func (s *search) descend(start []int) (err error) {
	if s.first, err = s.try(start); err != nil {
		return err
	}
	s.best = s.first
	// A move that was given up may be of use again once others have been made.
	for from := (*point)(nil); from != s.best; {
		from = s.best
		for moves := s.moves(); len(moves) > 0 && s.miss(s.best) > 0; {
			chosen, err := s.poll(moves)
			if chosen != nil && err == nil {
				err = s.follow(chosen)
			}
			if err != nil {
				return err
			}
			moves = slices.DeleteFunc(moves, func(m *move) bool { return m.step == 0 })
		}
	}
	return nil
}

// moves returns a first step each way for every figure.
func (s *search) moves() (all []*move) {
	for i, f := range s.figures {
		step := max(int(math.Round(s.firstStep*f.unit())), 1)
		all = append(all, &move{figure: i, step: step}, &move{figure: i, step: -step})
	}
	return all
}

// poll tries the moves, and takes the one that gains most for its size. If none gains, it returns one that went too far, or nil.
func (s *search) poll(moves []*move) (chosen *move, err error) {
	from, most := s.best, 0.0
	for i, m := range moves {
		if m.resting {
			m.resting = false
			continue
		}
		p, err := s.step(from, m)
		if err != nil {
			return nil, err
		}
		// What one way shows of a figure spares a try of the other.
		if i+1 < len(moves) && moves[i+1].figure == m.figure {
			switch back := moves[i+1]; {
			case p != nil || m.narrowed:
				back.step = 0
			case m.step != 0 && math.Abs(float64(back.step)) < s.figures[m.figure].unit()/2:
				back.step, back.resting = -m.step, true
			}
		}
		if m.narrowed && chosen == nil {
			chosen = m
		}
		if p == nil {
			continue
		}
		length := math.Abs(float64(p.values[m.figure]-from.values[m.figure])) / s.figures[m.figure].unit()
		if gain := (s.miss(from) - s.miss(p)) / length; gain > most {
			chosen, most, s.best = m, gain, p
		}
	}
	return chosen, nil
}

// follow repeats a move for as long as it gains, or goes too far.
func (s *search) follow(m *move) error {
	for m.step != 0 && s.miss(s.best) > 0 {
		p, err := s.step(s.best, m)
		switch {
		case err != nil:
			return err
		case p != nil:
			s.best = p
		case !m.narrowed:
			return nil
		}
	}
	return nil
}

// A figure that shows nothing after a step of so many times itself, and of at least so much, is left alone.
const longStep, leastLongStep = 3, 10

// near reports whether two values differ by no more than one, or a third.
func near(a, b int) bool { return max(a-b, b-a) <= max(max(a, -a)/3, 1) }

// step tries a move, and returns where it leads if that is better. It fits the next step to what it saw.
func (s *search) step(from *point, m *move) (*point, error) {
	f, at := s.figures[m.figure], from.values[m.figure]
	to := min(max(at+m.step, f.Min), f.Max)
	if m.step = to - at; m.step == 0 {
		return nil, nil
	}
	p, err := s.try(with(from.values, m.figure, to))
	if err != nil {
		return nil, err
	}
	toward, away := true, false
	if p != nil {
		toward, away = s.aim.moved(from.findings, p.findings)
	}
	// Near the aim every gain is within the noise, so a short step is trusted if it arrives, or carries a change on.
	trusted := p != nil && near(at, to) && (s.miss(p) == 0 || m.step*(at-f.Value) > 0)
	switch {
	case p != nil && s.miss(p) < s.miss(from) && (toward || trusted):
		if s.aim.crossed(from.findings, p.findings) {
			m.step, m.narrowed = -m.step/2, true
		}
		return p, nil
	case toward: // too far
		m.step, m.narrowed = m.step/2, true
	case away || m.narrowed || to == f.Min || to == f.Max || math.Abs(float64(m.step)) >= max(longStep*f.unit(), leastLongStep):
		m.step = 0
	default: // too short to tell
		m.step *= 4
	}
	return nil, nil
}

// takeBack drops each change that it can, and then halves the others.
func (s *search) takeBack() error {
	const halvings = 4
	for i, f := range s.figures {
		if _, err := s.lessen(i, f.Value); err != nil {
			return err
		}
	}
	for i, f := range s.figures {
		tooLittle := f.Value
		for range halvings {
			value := between(tooLittle, s.best.values[i])
			taken, err := s.lessen(i, value)
			if err != nil {
				return err
			}
			if !taken {
				tooLittle = value
			}
		}
	}
	return nil
}

// lessen takes a smaller change if it misses by no more, or if it is much smaller and no difference can be seen.
func (s *search) lessen(figure, value int) (taken bool, err error) {
	p, err := s.try(with(s.best.values, figure, value))
	if p == nil {
		return false, err
	}
	much := value == s.figures[figure].Value || !near(s.best.values[figure], value)
	same := alike(p.findings, s.best.findings) && len(Missed(p.findings)) <= len(Missed(s.best.findings))
	if taken = s.miss(p) <= s.miss(s.best) || much && same; taken {
		s.best = p
	}
	return taken, nil
}

// between returns the middle of two values, by proportion where it can, as a change is sized so.
func between(a, b int) int {
	if a > 0 && b > 0 {
		return int(math.Round(math.Sqrt(float64(a) * float64(b))))
	}
	return b + (a-b)/2
}
