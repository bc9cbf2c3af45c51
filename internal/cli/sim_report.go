package cli

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"lodefall/game/bot/sim"
)

func (r *simResult) faults() []sim.Fault { return r.Faults }

// write prints a simulation's report, 80 columns wide. Its bars are ASCII, so that it can be pasted anywhere.
func (r *simResult) write(out io.Writer, allPicks bool) {
	fmt.Fprintf(out, "%s on %s, seed %s: %d runs, %d commands, %.1f s\n",
		r.Bot, strings.Join(append([]string{string(r.Level)}, r.Mods...), " + "), r.Seed, r.Runs, r.Commands, r.Seconds)
	if r.Floor == 0 {
		writeOutcomes(out, r.Report)
	}
	if r.Base != nil {
		writeChange(out, r)
	}
	if r.Campaigns != nil {
		writeCampaigns(out, r.Campaigns)
	} else {
		writeFloors(out, r.Floors)
		writeEncounters(out, r.Encounters)
		writePortals(out, r.Portals)
	}
	writeKinds(out, r.Enemies, allPicks)
	writePicks(out, "Card", r.Cards, allPicks)
	writePicks(out, "Part", r.Parts, allPicks)
	writePicks(out, "Relic", r.Relics, allPicks)
	writePicks(out, "Boon", r.Boons, true)
	if len(r.Faults) > 0 {
		fmt.Fprintf(out, "\nErrors: %d, of which stalemates: %d\n", r.Errors, r.Stalemates)
	}
	writeFaults(out, r.Faults)
}

func writeFaults(out io.Writer, faults []sim.Fault) {
	for _, fault := range faults {
		fmt.Fprintf(out, "--seed %q --runs 1: %s\n", fault.Seed, fault.What)
	}
}

func writeOutcomes(out io.Writer, r *sim.Report) {
	outcome := func(name string, n int, rate sim.Estimate) {
		fmt.Fprintf(out, "%-10s %6d %s %s\n", name, n, bar(rate.Value, 30), percent(rate))
	}
	fmt.Fprintln(out)
	outcome("Cleared", r.Cleared, r.ClearRate)
	outcome("Extracted", r.Extracted, r.ExtractRate)
	outcome("Died", r.Died, r.DeathRate)
	fmt.Fprintf(out, "\nGold banked a run    %s\n", amount("%.0f", r.Gold))
	fmt.Fprintf(out, "Gold banked a turn   %s\n", amount("%.1f", r.GoldATurn))
	fmt.Fprintf(out, "Turns a battle       %s, and %s at a boss: medians of those won\n", orNone("%.0f", r.FightTurns), orNone("%.0f", r.BossTurns))
	fmt.Fprintf(out, "Health lost a run    %s\n", amount("%.1f", r.HealthLost))
	fmt.Fprintf(out, "Ore drilled a run    %s\n", amount("%.1f", r.Ore))
	fmt.Fprintf(out, "Relics at the boss   %s\n", orNone("%.1f", r.RelicsHeld))
	fmt.Fprintf(out, "Most enemies awake   %d\n", r.MostAwake)
	fmt.Fprintf(out, "Deaths before %d      %s of all deaths\n", sim.LateFloor, fine(r.EarlyDeaths))
	fmt.Fprintf(out, "Deaths a floor, p    %s\n", fine(r.FloorRisk))
	fmt.Fprintf(out, "p/(1-p)              %s, beside a Depth Bonus step of %.0f%%\n", fine(r.RiskOdds), 100*r.BonusStep)
}

func writeChange(out io.Writer, r *simResult) {
	const row = "%-17s %-20s %-20s %s\n"
	fmt.Fprintf(out, "\n"+row, "On the same seeds", "Without the mods", "With them", "Change")
	fmt.Fprintf(out, row, "Cleared", percent(r.Base.ClearRate), percent(r.ClearRate), points(r.Change.ClearRate))
	fmt.Fprintf(out, row, "Gold a run", amount("%.0f", r.Base.Gold), amount("%.0f", r.Gold), ranged("%+.0f", r.Change.Gold))
	fmt.Fprintf(out, row, "Turns a battle", orNone("%.0f", r.Base.BattleTurns), orNone("%.0f", r.BattleTurns), "")
}

func writeCampaigns(out io.Writer, c *sim.Campaigns) {
	fmt.Fprintf(out, "\nCampaigns finished   %d of %d\n", c.Finished, c.Played)
	fmt.Fprintf(out, "Runs a campaign      median %s, mean %s\n", amount("%.0f", c.Runs), amount("%.1f", c.MeanRuns))
	fmt.Fprintf(out, "Bought at camp after %s of runs\n", percent(c.Bought))
	fmt.Fprintf(out, "An unlock in reach   %s of the banks of the first %d runs\n", percent(c.Opened), sim.EarlyRuns)
	const row = "%-16s %-22s %s\n"
	fmt.Fprintf(out, "\n"+row, "Level", "Runs spent", "Gold a run")
	for _, level := range c.Levels {
		fmt.Fprintf(out, row, clip(level.Name, 16), amount("%.1f", level.Runs), amount("%.0f", level.Gold))
	}
}

func writeFloors(out io.Writer, floors []sim.Battles) {
	const row = "%5v %6v  %-15s %-15s %-18s %-4v %v\n"
	fmt.Fprintf(out, "\n"+row, "Floor", "Fought", "Runs that won", "Killed", "Health lost", "Ore", "Turns")
	for _, f := range floors {
		fmt.Fprintf(out, row,
			f.Floor, f.Fought, percent(f.Passed), percent(f.DeathRate), amount("%.1f", f.HealthLost), fmt.Sprintf("%.1f", f.Ore.Value), math.Round(f.Turns.Value))
	}
}

func writeEncounters(out io.Writer, encounters []sim.Battles) {
	const row = "%2v %-17s %6v  %-14s %-17s %3v %5v %3v %5v\n"
	fmt.Fprintf(out, "\n"+row, "", "Encounter", "Fought", "Of all deaths", "Health lost", "Ore", "Turns", "Mop", "Awake")
	for _, e := range encounters {
		fmt.Fprintf(out, row, e.Floor, clip(e.Name, 17), e.Fought, percent(e.Blame), amount("%.1f", e.HealthLost),
			fmt.Sprintf("%.1f", e.Ore.Value), math.Round(e.Turns.Value), fmt.Sprintf("%.1f", e.Mopping.Value), e.MostAwake)
	}
}

func writePortals(out io.Writer, portals []sim.Portal) {
	const row = "%12v %7v  %s\n"
	if len(portals) > 0 {
		fmt.Fprintf(out, "\n"+row, "Before floor", "Reached", "The lift was right")
	}
	for _, p := range portals {
		fmt.Fprintf(out, row, p.Floor, p.Reached, percent(p.LiftRight))
	}
}

func writeKinds(out io.Writer, kinds []sim.Kind, all bool) {
	const row = "%-18s %7v  %s\n"
	fmt.Fprintf(out, "\n"+row, "Enemy", "Met", "Of all met")
	writeEnds(out, kinds, all, func(k sim.Kind) { fmt.Fprintf(out, row, clip(k.Name, 18), k.Met, percent(k.Share)) })
}

// writePicks lists things by how often they are taken: all of them, or the two ends.
func writePicks(out io.Writer, sort string, picks []sim.Pick, all bool) {
	const row = "%-18s %7v  %-15s %-12s %s\n"
	if len(picks) == 0 {
		return
	}
	fmt.Fprintf(out, "\n"+row, sort, "Offered", "Taken", "", "Effect on clearing")
	picks = slices.SortedStableFunc(slices.Values(picks), func(a, b sim.Pick) int { return cmp.Compare(b.Rate.Value, a.Rate.Value) })
	writeEnds(out, picks, all, func(pick sim.Pick) {
		effect := "-"
		if pick.Effect != nil {
			effect = points(*pick.Effect)
		}
		fmt.Fprintf(out, row, clip(pick.Name, 18), pick.Offered, percent(pick.Rate), bar(pick.Rate.Value, 10), effect)
	})
}

// writeEnds writes all of a list's rows, or only those at its two ends.
func writeEnds[T sim.Pick | sim.Saving | sim.Kind](out io.Writer, list []T, all bool, row func(T)) {
	const end = 5
	for i, item := range list {
		switch {
		case all || i < end || i >= len(list)-end:
			row(item)
		case i == end:
			fmt.Fprintf(out, "... %d more with --picks\n", len(list)-2*end)
		}
	}
}

func bar(share float64, width int) string {
	filled := max(0, min(int(math.Round(share*float64(width))), width))
	return "[" + strings.Repeat("#", filled) + strings.Repeat(" ", width-filled) + "]"
}

func clip(name string, width int) string { return ansi.Truncate(name, width, "~") }

func ranged(format string, e sim.Estimate) string {
	if e.Low < 0 || strings.Contains(format, "+") {
		return fmt.Sprintf(format+" ("+format+" to "+format+")", e.Value, e.Low, e.High)
	}
	return fmt.Sprintf(format+" ("+format+"-"+format+")", e.Value, e.Low, e.High)
}

// amount shows what cannot be negative, though the interval of a few runs can reach below zero.
func amount(format string, e sim.Estimate) string {
	e.Low = max(e.Low, 0)
	return ranged(format, e)
}

// orNone shows an amount that only some runs give, such as those that reach a boss. With none of them it is zero.
func orNone(format string, e sim.Estimate) string {
	if e == (sim.Estimate{}) {
		return "-"
	}
	return amount(format, e)
}

func percent(e sim.Estimate) string {
	return fmt.Sprintf("%3.0f%% (%.0f-%.0f)", 100*e.Value, 100*e.Low, 100*e.High)
}

func fine(e sim.Estimate) string {
	return fmt.Sprintf("%.1f%% (%.1f-%.1f)", 100*e.Value, 100*e.Low, 100*e.High)
}

// points shows a difference of shares, in percentage points.
func points(e sim.Estimate) string {
	return ranged("%+.0f", sim.Estimate{Value: 100 * e.Value, Low: 100 * e.Low, High: 100 * e.High})
}
