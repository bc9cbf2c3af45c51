package balance

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"lodefall/game"
	"lodefall/game/def"
)

// Tuning is a search for the smallest change to a sheet's figures that meets its targets.
type Tuning struct {
	Sheet
	// Load returns the content with the figures at these values, or an error if it cannot be played so.
	Load func(values []int) (*def.Content, error)
	// Seed gives the seeds of the search. Those of the check before and after it are Seed-check and so on.
	Seed string
	// Used is told how many runs have been played, after each, and returns the share of the budget that is gone.
	Used func(runs int) float64
	// Status is told what is being played: the figures' values, and whether it is to check them.
	Status func(values []int, check bool)
}

// Outcome is what a [Tuning] found.
type Outcome struct {
	// Values has one for each figure.
	Values []int
	// Before and After are on seeds that the search never saw. An interrupt leaves After nil, or both.
	Before, After []Finding
	// Tried counts the variations that the search played.
	Tried int
	// CheckRuns counts the runs of all set-ups behind Before, and behind After.
	CheckRuns int
	// Faults counts the errors and stalemates of the last check.
	Faults int
	// OutOfBudget says that the search had more to try.
	OutOfBudget bool
}

// LongestSeed leaves room for what is added to a seed.
const LongestSeed = game.LongestName - len("-check-100000")

// How the budget is shared out.
const (
	// checkShare is for each of the two checks, and searchShare for all tries.
	checkShare, searchShare = 0.14, 0.66
	// A search is expected to take so many tries, and so many more for each figure.
	baseTries, triesAFigure = 8, 4
	// mostScale keeps a cheap set-up from filling a budget that it has no use for.
	mostScale = 10
)

// The first step of each pass, as a share of the figure.
const roughStep, fineStep = 0.25, 0.1

// point is one variation of the content, and how it played.
type point struct {
	values   []int
	findings []Finding
	faults   int
	// cost is the share of the budget that it took.
	cost float64
}

// tuner is a tuning in progress.
type tuner struct {
	Tuning
	start  []int
	played int
	used   float64
}

var (
	errSpent      = errors.New("the budget is spent")
	errUnplayable = errors.New("the content cannot be played")
)

// Run measures the targets and, unless they hold, searches and measures again. It fits the set-ups'
// runs to the budget, keeping their proportions. If ctx ends, it returns the best so far, and no error.
func (t Tuning) Run(ctx context.Context) (Outcome, error) {
	if t.Sheet = t.Only((*Target).Bounded); len(t.Targets) == 0 {
		return Outcome{}, errors.New("no target has at_least or at_most, so there is nothing to aim for")
	}
	r := &tuner{Tuning: t}
	for _, f := range t.Figures {
		r.start = append(r.start, f.Value)
	}
	out := Outcome{Values: r.start}
	if err := r.run(ctx, &out); !errors.Is(err, context.Canceled) {
		return out, err
	}
	return out, nil
}

func (t *tuner) run(ctx context.Context, out *Outcome) error {
	checkScale, err := t.affordable(ctx)
	if err != nil {
		return err
	}
	check := func(values []int) (*point, error) {
		t.Status(values, true)
		return t.play(ctx, values, t.Seed+"-check", checkScale, nil)
	}
	before, err := check(t.start)
	if err != nil {
		return err
	}
	out.Before, out.CheckRuns, out.Faults = before.findings, t.runs(checkScale), before.faults
	if len(Missed(before.findings)) == 0 {
		out.After = out.Before
		return nil
	}

	if err := t.search(ctx, out, before, checkScale); err != nil {
		return err
	}
	after := before
	if !slices.Equal(out.Values, t.start) {
		if after, err = check(out.Values); err != nil {
			return err
		}
	}
	out.After, out.Faults = after.findings, after.faults
	return nil
}

// search makes a rough pass and then, if that leaves enough of the budget, a fine one with more runs, on seeds of its own.
func (t *tuner) search(ctx context.Context, out *Outcome, before *point, checkScale float64) error {
	// What is kept back for the last check follows the best so far, whose runs may last longer.
	reserve := before.cost
	pass := func(seed string, scale, firstStep float64) (cutShort bool, err error) {
		s := newSearch(t.Figures, before.findings, firstStep)
		s.play = func(values []int, share float64) (*point, error) {
			if s.best != nil {
				reserve = max(before.cost, s.best.cost*float64(out.CheckRuns)/float64(t.runs(scale)))
			}
			t.Status(values, false)
			return t.play(ctx, values, seed, scale, func() bool { return t.used >= share*(1-reserve) })
		}
		err = s.run(out.Values)
		if out.Tried += len(s.tried); s.best != nil {
			out.Values = s.best.values
		}
		return s.cutShort, err
	}
	scaleFor := func(share float64, tries int) float64 { return checkScale * min(share/float64(tries)/reserve, 1) }

	tries := baseTries + triesAFigure*len(t.Figures)
	rough := scaleFor(searchShare, tries)
	var err error
	if out.OutOfBudget, err = pass(t.Seed, rough, roughStep); err != nil {
		return err
	}
	if fine := scaleFor(1-reserve-t.used, tries/3); fine > 1.2*rough {
		_, err = pass(t.Seed+"-fine", fine, fineStep)
	}
	return err
}

// affordable plays ever more runs until their cost can be told, and returns the scale that a check can have.
func (t *tuner) affordable(ctx context.Context) (float64, error) {
	const enough = checkShare / 20
	t.Status(t.start, true)
	for scale := 2 * float64(len(t.Setups)) / float64(t.runs(1)); ; scale *= 3 {
		p, err := t.play(ctx, t.start, t.Seed, scale, func() bool { return t.used > checkShare })
		if errors.Is(err, errSpent) {
			return 0, errors.New("the budget is too small to try anything on these set-ups; give a larger one, or heed fewer targets")
		} else if err != nil {
			return 0, err
		}
		if p.cost >= enough || scale >= 1 {
			return min(scale*checkShare/p.cost, mostScale), nil
		}
	}
}

func (t *tuner) runs(scale float64) (n int) {
	for _, s := range t.Setups {
		n += s.Runs(scale)
	}
	return n
}

// play plays every set-up with the figures at some values. It gives up with errSpent once spent, if not nil, says so.
func (t *tuner) play(ctx context.Context, values []int, seed string, scale float64, spent func() bool) (*point, error) {
	if spent != nil && spent() {
		return nil, errSpent
	}
	c, err := t.Load(values)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errUnplayable, err)
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	p, results, began := &point{values: values}, map[string]Result{}, t.used
	for _, s := range t.Setups {
		results[s.Name], err = s.Play(ctx, c, seed, scale, func(int) {
			if ctx.Err() != nil {
				return // how many more were in play depends on the jobs
			}
			t.played++
			if t.used = t.Used(t.played); spent != nil && spent() {
				stop(errSpent)
			}
		})
		switch {
		case errors.Is(context.Cause(ctx), errSpent):
			return nil, errSpent
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			return nil, fmt.Errorf("%w as %s: %w", errUnplayable, s.Name, err)
		}
		p.faults += len(results[s.Name].Faults())
	}
	p.findings, p.cost = Judge(t.Targets, results), t.used-began
	return p, nil
}
