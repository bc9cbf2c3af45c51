// Package sim has bots play many runs, and reports what came of them. It is the
// instrument that the content is balanced with.
package sim

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/def"
)

// Plan says what to play. Only Content and Runs are needed.
type Plan struct {
	Content  *def.Content
	Bot      bot.Kind
	Handicap bot.Handicap
	// Weights are what the bot plays by; nil is the shipped ones.
	Weights *bot.Weights
	// Runs is how many runs to play, each from a new playthrough, or how many campaigns.
	Runs int
	// Seed is that of the first run. The others' are Seed-2, Seed-3 and so on.
	Seed string

	// Level and Kit default to the campaign's first, and Start to the first floor.
	Level, Kit def.ID
	Start      int
	// Equipped starts with every skill and the best gear, all at their top levels.
	Equipped bool
	// Campaign plays each playthrough on, camp and all, until it has cleared Level.
	// The default is then the last level of those that come before any pressure.
	Campaign bool

	// Jobs is how many play at once. It has no effect on the report.
	Jobs int
	// Progress, if set, is told how many are done. It is called by one job at a time.
	Progress func(done int)
}

// MostRuns is the most runs in a plan.
const MostRuns = 100_000

// DefaultSeed is the seed of a plan that names none.
const DefaultSeed = "sim"

// Run plays a plan. The same plan always gives the same report.
func Run(ctx context.Context, plan Plan) (*Report, error) {
	start, err := prepare(&plan)
	if err != nil {
		return nil, err
	}
	stories, err := share(ctx, start, (*player).play)
	if err != nil {
		return nil, err
	}
	return report(start, stories), nil
}

// share deals a plan's seeds out among its jobs, and returns what came of each, in order.
func share[T story | trial](ctx context.Context, s *start, play func(p *player, seed string) T) ([]T, error) {
	var (
		results = make([]T, s.Runs)
		jobs    sync.WaitGroup
		taken   atomic.Int64
		telling sync.Mutex
		done    int
	)
	for range min(max(s.Jobs, 1), s.Runs) {
		jobs.Go(func() {
			p := newPlayer(s)
			for i := int(taken.Add(1)) - 1; i < s.Runs && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				if results[i] = play(p, s.seed(i)); s.Progress != nil {
					telling.Lock()
					done++
					s.Progress(done)
					telling.Unlock()
				}
			}
		})
	}
	jobs.Wait()
	return results, ctx.Err()
}

func (p *Plan) check() error {
	if p.Runs < 1 || p.Runs > MostRuns {
		return fmt.Errorf("a simulation has 1 to %d runs, not %d", MostRuns, p.Runs)
	}
	if game.CheckName(p.seed(p.Runs-1)) != nil || game.CheckName(p.Seed) != nil {
		return fmt.Errorf("a seed, with the number of its last run, takes 1 to %d characters and no control characters", game.LongestName)
	}
	return nil
}

func (p *Plan) seed(run int) string {
	if run == 0 {
		return p.Seed
	}
	return fmt.Sprintf("%s-%d", p.Seed, run+1)
}
