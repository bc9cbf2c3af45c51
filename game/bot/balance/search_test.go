package balance

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"lodefall/game/bot/sim"
)

// model stands in for the game: each target reads a known function of the figures, with the noise of so many runs.
type model struct {
	figures []Figure
	targets []Target
	rates   func(values []int) []float64
	// runs is 0 for no noise.
	runs, tries int
	seed        uint64
}

func band(least, most float64) Target {
	return Target{Of: []string{"a"}, AtLeast: &least, AtMost: &most}
}

func (m *model) play(values []int) *point {
	p := &point{values: values}
	for i, rate := range m.rates(values) {
		e := exactly(rate)
		if m.runs > 0 {
			stream := uint64(i)
			for _, v := range values {
				stream = stream*1009 + uint64(v)
			}
			dice, won := rand.New(rand.NewPCG(m.seed, stream)), 0.0
			for range m.runs {
				if dice.Float64() < rate {
					won++
				}
			}
			n := float64(m.runs)
			half := 1.96 * math.Sqrt((won+1)*(n-won+1)/n/n/n)
			e = sim.Estimate{Value: won / n, Low: won/n - half, High: won/n + half}
		}
		least, most := m.targets[i].bounds()
		row := Row{Part: Part{Reading: Reading{Estimate: e}}, Met: least <= e.Value && e.Value <= most}
		p.findings = append(p.findings, Finding{Target: &m.targets[i], Rows: []Row{row}})
	}
	return p
}

// search runs with as many tries as a budget is shared out for, and lets spoil refuse some.
func (m *model) search(t *testing.T, spoil func(*point) error) *search {
	t.Helper()
	var start []int
	for _, f := range m.figures {
		start = append(start, f.Value)
	}
	s := newSearch(m.figures, m.play(start).findings, roughStep)
	s.play = func(values []int, share float64) (*point, error) {
		if float64(m.tries) >= share*float64(baseTries+triesAFigure*len(m.figures)) {
			return nil, errSpent
		}
		m.tries++
		for i, f := range m.figures {
			if values[i] < f.Min || values[i] > f.Max {
				t.Errorf("tried %v, outside %+v", values, f)
			}
		}
		p := m.play(values)
		if spoil != nil {
			return p, spoil(p)
		}
		return p, nil
	}
	if err := s.run(start); err != nil {
		t.Fatal(err)
	}
	return s
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

func TestItMovesTheFigureThatTellsMostAndNoFurtherThanItMust(t *testing.T) {
	m := model{
		figures: []Figure{{"idle", 10, 0, 99}, {"weak", 10, 0, 99}, {"strong", 20, 0, 99}},
		targets: []Target{band(0.5, 0.9)},
		rates:   func(v []int) []float64 { return []float64{float64(v[1]+4*v[2]) / 228} },
	}
	if got := m.search(t, nil).best.values; !slices.Equal(got, []int{10, 10, 26}) {
		t.Errorf("found %v, want only the last moved, to 26", got)
	}
}

func TestItStopsAtTheEndOfARange(t *testing.T) {
	m := model{
		figures: []Figure{{"only", 10, 8, 15}},
		targets: []Target{band(0.5, 0.9)},
		rates:   func(v []int) []float64 { return []float64{float64(v[0]) / 100} },
	}
	if s := m.search(t, nil); s.best.values[0] != 15 || s.cutShort {
		t.Errorf("found %v, cut short: %v", s.best.values, s.cutShort)
	}
}

func TestItPassesOverValuesThatBreakTheGame(t *testing.T) {
	for name, spoil := range map[string]func(*point) error{
		"no load":    func(*point) error { return fmt.Errorf("%w: as a test", errUnplayable) },
		"stalemates": func(p *point) error { p.faults = 1; return nil }, //nolint:unparam // the other has an error
	} {
		m := model{
			figures: []Figure{{"only", 20, 0, 99}},
			targets: []Target{band(0.5, 0.9)},
			rates:   func(v []int) []float64 { return []float64{float64(v[0]) / 100} },
		}
		s := m.search(t, func(p *point) error {
			if p.values[0] > 32 {
				return spoil(p)
			}
			return nil
		})
		if got := s.best.values[0]; got != 32 {
			t.Errorf("%s: found %d, want the last that works, 32", name, got)
		}
	}
}

func TestItMostlyMeetsTargetsThroughNoise(t *testing.T) {
	health, damage, idle := Figure{"health", 40, 1, 9999}, Figure{"damage", 5, 0, 999}, Figure{"idle", 90, 0, 9999}
	for name, m := range map[string]model{
		"on a slope": {
			figures: []Figure{idle, health}, targets: []Target{band(0.2, 0.4)},
			rates: func(v []int) []float64 { return []float64{logistic(float64(45-v[1]) / 10)} },
		},
		"from a plateau": {
			figures: []Figure{idle, damage}, targets: []Target{band(0.4, 0.7)},
			rates: func(v []int) []float64 { return []float64{logistic(float64(18-v[1]) / 2.5)} },
		},
		"where more does no more": {
			figures: []Figure{idle, damage}, targets: []Target{band(0.4, 0.7)},
			rates: func(v []int) []float64 { return []float64{1 - 0.38*logistic(float64(v[1]-15)/2)} },
		},
		"two that pull on each other": {
			figures: []Figure{health, damage}, targets: []Target{band(0.4, 0.7), band(0.5, 1)},
			rates: func(v []int) []float64 {
				return []float64{logistic(float64(900-v[0]*v[1]) / 150), logistic(float64(v[0]-55) / 10)}
			},
		},
	} {
		const searches = 100
		met, strayed := 0, 0
		for seed := range uint64(searches) {
			m.seed, m.runs, m.tries = seed, 100, 0
			found := m.search(t, nil).best.values
			if m.runs = 0; len(Missed(m.play(found).findings)) == 0 {
				met++
			}
			if m.figures[0] == idle && (found[0] != idle.Value || found[1] > 10*m.figures[1].Value) {
				strayed++
			}
		}
		if t.Logf("%s: met %d, strayed %d", name, met, strayed); met < 80 || strayed > 15 {
			t.Errorf("%s: of %d searches, %d truly met the targets and %d made a change that does nothing", name, searches, met, strayed)
		}
	}
}
