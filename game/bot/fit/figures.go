package fit

import (
	"context"
	"reflect"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/internal/rng"
)

// fitFights fits the figures that score a position, to the battles of real runs. An ore counts for what it was worth to that run.
func (f *fitter) fitFights(ctx context.Context) error {
	// A death costs more than the health that was left, and a turn a little, so that no bot dawdles.
	const death, aTurn, step, generations = 15, 0.15, 0.25, 7
	if len(f.battles) == 0 {
		return nil
	}
	dice := rng.Stream(rng.SeedOf(f.Seed))
	rng.Mix(&dice, f.battles)
	return f.search(ctx, group{step, generations, endless, func(w *bot.Weights) reflect.Value { return reflect.ValueOf(&w.Fight) }},
		func(w *bot.Weights, number int) float64 {
			b := &f.battles[number%len(f.battles)]
			g, err := game.Restore(f.setup(b.level), b.start)
			if err != nil {
				return 0
			}
			end := fight(g, w)
			if end.died {
				return float64(end.lost + death)
			}
			cost := float64(end.lost) + aTurn*float64(end.turns)
			for _, worth := range b.ore[:min(end.ore, len(b.ore))] {
				cost -= worth
			}
			return cost
		})
}

// fitRuns fits the figures for the choices between fights. Half of the runs are
// to get as far as they can, and half to bank as much.
func (f *fitter) fitRuns(ctx context.Context) error {
	const step, generations = 0.15, 2
	return f.search(ctx, group{step, generations, endless, func(w *bot.Weights) reflect.Value { return reflect.ValueOf(&w.Run) }},
		func(w *bot.Weights, number int) float64 {
			descends := number/len(f.levels)%2 == 0
			o := f.dive(w, "r", number, descends, nil)
			switch {
			case !descends:
				return -o.gold / f.richRun()
			case o.cleared:
				return -1 - o.health/2
			default:
				return -o.way / 2
			}
		})
}

// richRun returns roughly what a run banks that clears the first level.
func (f *fitter) richRun() (gold float64) {
	for _, floor := range f.levels[0].Biome.Floors {
		gold += float64(floor.Gold+floor.Bonus) * f.before.Run.Loot
	}
	return max(gold, 1)
}
