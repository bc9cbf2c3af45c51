package fit

import (
	"context"
	"errors"
	"math"
	"sync"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// endless is a count that only a deadline ends.
const endless = math.MaxInt32

// share deals numbers out among the jobs: the least in any case, and up to the most while there is time.
// It returns what came of them, in order.
func share[T any](ctx context.Context, jobs, least, most int, play func(number int) T) []T {
	var (
		results []T
		lock    sync.Mutex
		taken   int
		all     sync.WaitGroup
	)
	take := func() (int, bool) {
		lock.Lock()
		defer lock.Unlock()
		if err := ctx.Err(); taken == most || errors.Is(err, context.Canceled) || err != nil && taken >= least {
			return 0, false
		}
		taken, results = taken+1, append(results, *new(T))
		return taken - 1, true
	}
	for range jobs {
		all.Go(func() {
			for number, ok := take(); ok; number, ok = take() {
				result := play(number)
				lock.Lock()
				results[number] = result
				lock.Unlock()
			}
		})
	}
	all.Wait()
	return results
}

// Past these a battle is given up, and counts as a death.
const (
	mostTurns    = 40
	mostCommands = 20_000
)

// play has the best bot play on until it is told to stop or the run ends.
func play(g *game.Game, w *bot.Weights, handicap bot.Handicap, seed string, stop func(at *view.Glance) bool) {
	b := bot.New(bot.Best, handicap, seed)
	b.Use(w)
	var at view.Glance
	for commands := 0; g.Screen() != view.ScreenResult; commands++ {
		if g.Glance(&at); stop(&at) {
			return
		}
		if commands > mostCommands || at.Turn > mostTurns && !at.Calm || g.Advance(b.Choose(g)) != nil {
			_ = g.Advance(command.Command{Do: command.GiveUp}) // a run can always be given up
			return
		}
	}
}

func never(*view.Glance) bool { return false }

// fought is what came of a battle.
type fought struct {
	// lost is the health and salves that it cost; a death costs all. Ore counts what was drilled, and gold what the haul gained.
	lost, turns, ore, gold int
	died                   bool
}

// stamina returns the diver's health with the salves drunk. They count as plain ones, so that making them stronger shows as a saving.
func stamina(g *game.Game, at *view.Glance) int {
	return at.Units[0].Health + at.Salves*g.Content().Tuning.Loot.SalveHeal.Value
}

func fight(g *game.Game, w *bot.Weights) (f fought) {
	var at view.Glance
	g.Glance(&at)
	f.lost, f.gold = stamina(g, &at), -at.Haul
	play(g, w, bot.Handicap{AlwaysDescend: true}, "", func(at *view.Glance) bool {
		f.turns, f.ore = max(f.turns, at.Turn), max(f.ore, at.Lode.Drilled)
		return at.Won
	})
	if g.Screen() == view.ScreenResult && g.View().Result.Ending == def.Died {
		return fought{lost: f.lost, turns: f.turns, died: true}
	}
	g.Glance(&at)
	f.lost, f.gold = f.lost-stamina(g, &at), f.gold+at.Haul
	return f
}

type only struct{ level *def.Level }

func (o only) Order() []*def.Level { return []*def.Level{o.level} }

func (f *fitter) setup(level *def.Level) game.Setup {
	return game.Setup{Content: f.Content, Levels: only{level}, Headless: true, Seasoned: true, Unlocked: true}
}

// outcome is what came of a run. One that could not start is the zero outcome.
type outcome struct {
	cleared bool
	// way is the share of the floors that it reached, and health that of its health at the end.
	way, health float64
	// gold is what it banked, at the usual pay.
	gold float64
}

// dive plays a new diver's run, and shows each position.
func (f *fitter) dive(w *bot.Weights, use string, number int, descends bool, show func(*game.Game, *view.Glance)) outcome {
	level, seed := f.levels[number%len(f.levels)], f.seed(use, number)
	g, err := game.StartPlaythrough(f.setup(level), game.Slot{Name: "Fit", Seed: seed})
	if err != nil || g.Advance(command.Command{Do: command.Dive, Kit: f.kit(number).ID}) != nil {
		return outcome{}
	}
	watch := never
	if show != nil {
		watch = func(at *view.Glance) bool { show(g, at); return false }
	}
	play(g, w, bot.Handicap{AlwaysDescend: descends}, seed, watch)
	record, _ := g.Record()
	run := g.View().Run
	return outcome{
		cleared: record.Ending == def.Cleared, gold: float64(record.Gold) * 100 / float64(level.Pay),
		way: float64(run.Floor) / float64(len(run.Track)), health: float64(run.Health) / float64(run.MaxHealth),
	}
}
