package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"lodefall/game/bot/sim"
)

// trialsResult is what sim --trials prints.
type trialsResult struct {
	*sim.Trials
	Seconds float64 `json:"seconds"`
}

func (f *simFlags) try(ctx context.Context, progress io.Writer) (*trialsResult, error) {
	began := time.Now()
	trials, err := simulate(ctx, f, progress, f.mods, sim.RunTrials)
	return &trialsResult{trials, time.Since(began).Seconds()}, err
}

func (r *trialsResult) faults() []sim.Fault { return r.Faults }

func (r *trialsResult) write(out io.Writer, all bool) {
	fmt.Fprintf(out, "%s on floor %d of %s, seed %s: %d battles, %.1f s\n",
		r.Bot, r.Floor, strings.Join(append([]string{string(r.Level)}, r.Mods...), " + "), r.Seed, r.Battles, r.Seconds)
	fmt.Fprintf(out, "\nHealth lost a battle %s\nDeaths               %s\n", amount("%.1f", r.HealthLost), fine(r.DeathRate))
	writeSavings(out, "Card", "taking none", r.Cards, all)
	writeSavings(out, "Part", "the slot's mean", r.Parts, all)
	if len(r.Relics) > 0 {
		writeSavings(out, "Relic", "taking none", r.Relics, all)
		r.writeVerdicts(out)
	}
	writeFaults(out, r.Faults)
}

func (r *trialsResult) writeVerdicts(out io.Writer) {
	list := func(names []string) string { return cmp.Or(strings.Join(names, ", "), "none") }
	fmt.Fprintf(out, "\nAlways right: %s\nNever right: %s\n", list(r.RelicsRight(sim.Always)), list(r.RelicsRight(sim.Never)))
	fmt.Fprintf(out, "\nRelics and pairs that break the game: %d\n", len(r.Pairs))
	for _, pair := range r.Pairs {
		fmt.Fprintln(out, pair)
	}
	if r.Untried > 0 {
		fmt.Fprintf(out, "Each pair takes a run: --runs %d tries the other %d too.\n", r.Battles+r.Untried, r.Untried)
	}
}

// writeSavings lists things by the health that they save: all of them, or the two ends.
func writeSavings(out io.Writer, sort, beside string, savings []sim.Saving, all bool) {
	const row = "%-18s %-7s %-24s %s\n"
	fmt.Fprintf(out, "\nHealth saved a battle, beside %s\n"+row, beside, sort, "Rarity", "In any deal", "In a build of its own")
	value := func(s sim.Saving) float64 { return cmp.Or(s.Anywhere, new(sim.Estimate)).Value }
	figure := func(e *sim.Estimate) string {
		if e == nil {
			return "-"
		}
		return ranged("%+.1f", *e)
	}
	savings = slices.SortedStableFunc(slices.Values(savings), func(a, b sim.Saving) int { return cmp.Compare(value(b), value(a)) })
	writeEnds(out, savings, all, func(s sim.Saving) {
		fmt.Fprintf(out, row, clip(s.Name, 18), s.Rarity, figure(s.Anywhere), figure(s.InBuild))
	})
}
