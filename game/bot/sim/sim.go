// Package sim has bots play many runs, and reports what came of them. It is the
// instrument that the content is balanced with.
package sim

//go:generate go run lodefall/game/enum/gen .

import (
	"context"
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/def"
	"lodefall/game/internal/rng"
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

	// Level and Diver default to the campaign's first, Kit to the diver's first, and Start to the first floor.
	Level, Diver, Kit def.ID
	Start             int
	// Floor, or Encounter, makes each run one battle of that floor, fought by a diver whom a real run has brought there.
	Floor     int
	Encounter def.ID
	// Equipped starts with every skill and the best gear, all at their top levels.
	Equipped bool
	// Campaign plays each playthrough on, camp and all, until it has cleared Level.
	// The default is then the last level of those that come before any pressure.
	Campaign bool

	// Relics makes trials deal relics too, and try every pair of them.
	Relics bool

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
	play := (*player).play
	if plan.Floor > 0 {
		play = (*player).fightFloor
	}
	stories, err := share(ctx, start, plan.Runs, play)
	if err != nil {
		return nil, err
	}
	return report(start, stories), nil
}

// share deals so many numbers out among a plan's jobs, and returns what came of each, in order.
func share[T story | trial | Pair](ctx context.Context, s *start, runs int, play func(p *player, number int) T) ([]T, error) {
	var (
		results = make([]T, runs)
		jobs    sync.WaitGroup
		taken   atomic.Int64
		telling sync.Mutex
		done    int
	)
	for range min(max(s.Jobs, 1), runs) {
		jobs.Go(func() {
			p := newPlayer(s)
			for i := int(taken.Add(1)) - 1; i < runs && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				if results[i] = play(p, i); s.Progress != nil {
					telling.Lock()
					done++
					s.Progress(max(done*s.Runs/runs, 1))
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

// reseed returns a seed that derives from another, and is short enough whatever that is. The first is the same.
func reseed(seed string, number int) string {
	if number == 0 {
		return seed
	}
	return strconv.FormatUint(uint64(rng.SeedOf(fmt.Sprint(seed, "/", number))), 36)
}
