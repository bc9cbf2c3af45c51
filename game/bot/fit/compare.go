package fit

import (
	"context"

	"lodefall/game/bot/sim"
)

// Gain compares the old weights with the new, on the same seeds.
type Gain struct {
	Runs          int
	Before, After float64
	By            sim.Estimate
}

func gainOf(before, after []float64) Gain {
	by := make([]float64, len(before))
	for i := range by {
		by[i] = after[i] - before[i]
	}
	return Gain{len(by), sim.Mean(before).Value, sim.Mean(after).Value, sim.Mean(by)}
}

// compare plays seeds that no other stage has seen.
func (f *fitter) compare(ctx context.Context) error {
	const fewest = 6
	judges := func(number int) bool { return number%3 == 2 }
	var clears, gold [2][]float64
	for number, pair := range share(ctx, f.Jobs, fewest, endless, func(number int) [2]outcome {
		return [2]outcome{f.dive(f.before, "h", number, !judges(number), nil), f.dive(f.Weights, "h", number, !judges(number), nil)}
	}) {
		for i, o := range pair {
			switch {
			case judges(number):
				gold[i] = append(gold[i], o.gold)
			case o.cleared:
				clears[i] = append(clears[i], 1)
			default:
				clears[i] = append(clears[i], 0)
			}
		}
	}
	f.result.Clears, f.result.Gold = gainOf(clears[0], clears[1]), gainOf(gold[0], gold[1])
	return nil
}
