// Package balance holds what the simulator reports up to targets, and searches
// for the smallest change to the content that meets them.
package balance

//go:generate go run lodefall/game/enum/gen .

import (
	"context"
	"math"
	"slices"

	"lodefall/game/bot/sim"
	"lodefall/game/def"
)

// Sheet is what a file of targets says.
type Sheet struct {
	Setups  []Setup
	Targets []Target
	Figures []Figure
}

// Only returns a sheet of the targets that are wanted, and of the set-ups that they need.
func (s Sheet) Only(wanted func(*Target) bool) Sheet {
	s.Targets = slices.DeleteFunc(slices.Clone(s.Targets), func(t Target) bool { return !wanted(&t) })
	s.Setups = slices.DeleteFunc(slices.Clone(s.Setups), func(setup Setup) bool {
		return !slices.ContainsFunc(s.Targets, func(t Target) bool {
			return slices.Contains(t.Of, setup.Name) || slices.Contains(t.Over, setup.Name)
		})
	})
	return s
}

// Figure is a number of the content that may be moved.
type Figure struct {
	// Key is the one that a mod sets it by.
	Key             string
	Value, Min, Max int
}

// Setup is a named way to play.
type Setup struct {
	Name string
	// Flags are those of lodefall sim that give the Plan.
	Flags  string
	Plan   sim.Plan
	Trials bool
}

// Runs returns how many runs the set-up plays at a scale.
func (s Setup) Runs(scale float64) int {
	return int(min(max(math.Round(scale*float64(s.Plan.Runs)), 1), sim.MostRuns))
}

// Result is what came of a set-up: whole runs, or else trials.
type Result struct {
	runs   *sim.Report
	trials *sim.Trials
}

// Faults lists the runs that ended in an error or a stalemate.
func (r Result) Faults() []sim.Fault {
	if r.trials != nil {
		return r.trials.Faults
	}
	return r.runs.Faults
}

// Play plays a set-up on some content. Progress is as in [sim.Plan].
func (s Setup) Play(ctx context.Context, c *def.Content, seed string, scale float64, progress func(done int)) (r Result, err error) {
	plan := s.Plan
	plan.Content, plan.Seed, plan.Runs, plan.Progress = c, seed, s.Runs(scale), progress
	if build := plan.Handicap.Favour; build != nil {
		plan.Handicap.Favour = c.Pools[build.ID]
	}
	if s.Trials {
		r.trials, err = sim.RunTrials(ctx, plan)
	} else {
		r.runs, err = sim.Run(ctx, plan)
	}
	return r, err
}
