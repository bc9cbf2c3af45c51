// Package fit refits the bots' weights by self-play, within a budget of time.
package fit

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/def"
)

// Plan says what to fit. Only Content and Budget are needed.
type Plan struct {
	Content *def.Content
	// Weights are where it starts from; nil is the shipped ones.
	Weights *bot.Weights
	Budget  time.Duration
	// Seed is what all of its seeds derive from.
	Seed string
	Jobs int
	// Stage, if set, is told what it turns to.
	Stage func(name string)
}

// Result is what came of a fit.
type Result struct {
	Weights *bot.Weights
	// Trials counts the battles that the values were learnt from, and Entries those values.
	Trials, Entries int
	// Clears compares runs that always descend, and Gold those that judge each exit, on seeds that were held out.
	Clears, Gold Gain
}

// Better reports whether the new weights are to be kept: they clear at least as often, and are not shown to bank less.
func (r *Result) Better() bool { return r.Clears.By.Value >= 0 && r.Gold.By.High >= 0 }

// DefaultSeed is the seed of a plan that names none.
const DefaultSeed = "fit"

// fitter is a fit in progress.
type fitter struct {
	Plan
	// levels are those that are played, each as often as it is listed.
	levels []*def.Level
	// kits holds the first of each diver, likewise.
	kits   []*def.Kit
	before *bot.Weights
	result Result
	// reserve is the time that is kept for probing every entry again.
	reserve time.Duration
	// battles are the starts of those that real runs came to.
	battles []battle
}

// stages are the steps of a fit, each with its share of the budget. What one leaves or overruns is shared among the rest.
var stages = []struct {
	name  string
	share float64
	run   func(f *fitter, ctx context.Context) error
}{
	{"probing statuses", 0.05, (*fitter).probeLingering},
	{"playing trials", 0.36, (*fitter).learnValues},
	{"gathering battles", 0.12, (*fitter).gatherBattles},
	{"fitting fights", 0.27, (*fitter).fitFights},
	{"fitting runs", 0.07, (*fitter).fitRuns},
	{"probing entries", 0.01, (*fitter).stamp},
	{"playing held-out seeds", 0.12, (*fitter).compare},
}

// Run fits a plan. How far it gets depends on the machine, so no two results are quite the same.
// Each entry is probed, and a few seeds are compared, even if that overruns the budget.
func Run(ctx context.Context, plan Plan) (*Result, error) {
	plan.Seed, plan.Jobs = cmp.Or(plan.Seed, DefaultSeed), max(plan.Jobs, 1)
	const numbers = 20 // room for what is added to it
	if game.CheckName(plan.Seed) != nil || len(plan.Seed) > game.LongestName-numbers {
		return nil, fmt.Errorf("a fit's seed takes 1 to %d characters and no control characters", game.LongestName-numbers)
	}
	f := &fitter{Plan: plan, before: cmp.Or(plan.Weights, bot.Shipped()), levels: levelsOf(plan.Content), kits: kitsOf(plan.Content)}
	f.Weights = f.before
	const margin = 0.01 // for the games that are in play when time is up
	end, shares := time.Now().Add(plan.Budget), 1+margin
	for _, stage := range stages {
		if plan.Stage != nil {
			plan.Stage(stage.name)
		}
		timed, cancel := context.WithTimeout(ctx, time.Duration(stage.share/shares*float64(time.Until(end)-f.reserve)))
		shares -= stage.share
		err := stage.run(f, timed)
		if cancel(); cmp.Or(ctx.Err(), err) != nil {
			return nil, cmp.Or(ctx.Err(), err)
		}
	}
	f.result.Weights = f.Weights
	return &f.result, nil
}

// levelsOf returns the levels that come before any pressure. The first, where all players start, counts as much as the rest together.
func levelsOf(c *def.Content) (levels []*def.Level) {
	all := c.Campaign.Levels
	for _, later := range all[1:cmp.Or(slices.IndexFunc(all[1:], func(l *def.Level) bool { return l.Pressure != nil })+1, len(all))] {
		levels = append(levels, all[0], later)
	}
	if len(levels) == 0 {
		return all[:1]
	}
	return levels
}

// kitsOf returns the first kit of each diver. The first diver, who has most cards, counts twice.
func kitsOf(c *def.Content) []*def.Kit {
	kits := c.Campaign.Kits[:1:1]
	for _, diver := range c.Campaign.Roster() {
		kits = append(kits, c.Campaign.KitsOf(diver)[0])
	}
	return kits
}

// kit returns that of the game with a number. Each meets every level, and both ways to leave.
func (f *fitter) kit(number int) *def.Kit { return f.kits[number/(2*len(f.levels))%len(f.kits)] }

// seed returns the seed with a number, among those for one use.
func (f *fitter) seed(use string, number int) string {
	return fmt.Sprintf("%s/%s%d", f.Seed, use, number)
}

// change replaces the weights with a changed copy.
func (f *fitter) change(edit func(w *bot.Weights)) {
	w := f.Weights.Clone()
	edit(w)
	f.Weights = w
}
