package fit

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"time"

	"gonum.org/v1/gonum/optimize"

	"lodefall/game/bot"
	"lodefall/game/internal/rng"
)

// group is some figures that are fitted together.
type group struct {
	// step is about the share by which each is varied at first.
	step        float64
	generations int
	// mostGames is as many as one candidate plays.
	mostGames int
	// figures points at their struct.
	figures func(*bot.Weights) reflect.Value
}

// scale multiplies each figure by a power of e, so that none changes its sign and all move by like shares.
func (g group) scale(w *bot.Weights, x []float64) {
	figures := g.free(w)
	for i := range x {
		figures[i].SetFloat(min(round(figures[i].Float()*math.Exp(g.step*x[i])), bot.MostFigure))
	}
}

// free returns the group's figures, but for those that are measured.
func (g group) free(w *bot.Weights) (figures []reflect.Value) {
	for field, figure := range g.figures(w).Elem().Fields() {
		if field.Tag.Get("fit") != "measured" {
			figures = append(figures, figure)
		}
	}
	return figures
}

// round keeps the digits that mean something.
func round(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 3, 64), 64) // it has just been written
	return x
}

// population is large, as luck decides much of how one candidate fares.
const population = 40

type candidate struct {
	x    []float64
	cost float64
}

// search lowers the mean cost of some games with CMA-ES. All the candidates of a generation
// play the same games, and each generation new ones: as many as its share of the time allows.
func (f *fitter) search(whole context.Context, g group, cost func(w *bot.Weights, number int) float64) error {
	const checking = 5 // one part in so many of the time
	deadline, _ := whole.Deadline()
	deadline = deadline.Add(-time.Until(deadline) / checking)
	ctx, stopSearch := context.WithDeadline(whole, deadline)
	defer stopSearch()
	began := time.Now()
	// The first guess at the pace comes from a few games with the weights as they are.
	brief, cancel := context.WithTimeout(ctx, time.Until(deadline)/population)
	played := len(share(brief, f.Jobs, 0, g.mostGames, func(number int) float64 { return cost(f.Weights, number) }))
	cancel()
	var (
		tried        []candidate
		first, games int
	)
	evaluate := func(x []float64) float64 {
		if len(tried)%population == 0 {
			left := float64(population * (g.generations - len(tried)/population))
			first, games = first+games, int(max(min(float64(played)*time.Until(deadline).Seconds()/(time.Since(began)+1).Seconds()/left, float64(g.mostGames)), 1))
		}
		w, total := f.Weights.Clone(), 0.0
		g.scale(w, x)
		costs := share(ctx, f.Jobs, 0, games, func(number int) float64 { return cost(w, first+number) })
		for _, c := range costs {
			total += c
		}
		if played += len(costs); len(costs) == games {
			tried = append(tried, candidate{slices.Clone(x), total})
		}
		return total
	}
	stop := func() (optimize.Status, error) {
		if ctx.Err() != nil || len(tried) >= population*g.generations {
			return optimize.RuntimeLimit, nil //nolint:nilerr // a budget that is spent is no failure
		}
		return optimize.NotTerminated, nil
	}
	// The method takes its first steps by a covariance of one, whatever its step size is said to be.
	method := &optimize.CmaEsChol{InitStepSize: 1, Population: population, ForgetBest: true, Src: rand.NewPCG(uint64(rng.SeedOf(f.Seed)), 0)}
	start := make([]float64, len(g.free(f.Weights)))
	if status, _ := stop(); status != optimize.NotTerminated {
		return nil // the time is up already
	}
	if _, err := optimize.Minimize(optimize.Problem{Func: evaluate, Status: stop}, start, &optimize.Settings{Converger: optimize.NeverTerminate{}}, method); err != nil {
		return err
	}
	f.advance(whole, g, centre(tried, len(start)), func(w *bot.Weights, number int) float64 { return cost(w, first+games+number) })
	return nil
}

// advance goes all of the way to some figures, half of it or none, whichever does best in new games. Luck moves a search too.
func (f *fitter) advance(ctx context.Context, g group, x []float64, cost func(w *bot.Weights, number int) float64) {
	var ways [3]*bot.Weights
	for i := range ways {
		part := g
		part.step, ways[i] = g.step*float64(i)/float64(len(ways)-1), f.Weights.Clone()
		part.scale(ways[i], x)
	}
	var totals [len(ways)]float64
	for _, costs := range share(ctx, f.Jobs, 0, g.mostGames, func(number int) (costs [len(ways)]float64) {
		for i, w := range ways {
			costs[i] = cost(w, number)
		}
		return costs
	}) {
		for i, c := range costs {
			totals[i] += c
		}
	}
	f.Weights = ways[slices.Index(totals[:], slices.Min(totals[:]))]
}

// centre returns the mean of the better half of the later generations. The single best candidate is mostly the luckiest.
func centre(tried []candidate, figures int) []float64 {
	var better []candidate
	for generation := range slices.Chunk(tried[len(tried)/population/2*population:], population) {
		if len(generation) > population/2 {
			slices.SortFunc(generation, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })
			better = append(better, generation[:len(generation)/2]...)
		}
	}
	mean := make([]float64, figures)
	for _, c := range better {
		for i, x := range c.x {
			mean[i] += x / float64(len(better))
		}
	}
	return mean
}
