package cli

import (
	"fmt"
	"io"
	"slices"

	"lodefall/content"
	"lodefall/content/modkit"
	"lodefall/game/bot/balance"
)

// writeTuning says what a tuning did to every target, and what to do about those that it missed.
func writeTuning(out io.Writer, o balance.Outcome, patch modkit.Patch, warnings content.Problems) {
	say := func(format string, args ...any) { fmt.Fprintf(out, format+"\n\n", args...) }
	switch {
	case o.After == nil:
		say("Interrupted. This is the best of %d tries, and is not checked on other seeds:\n'lodefall measure' with its --mod does that.", o.Tried)
	case o.Tried == 0 && len(balance.Missed(o.After)) == 0:
		writeFindings(out, nil, o.After)
		say("\nThe targets hold over %d runs, so nothing is changed.", o.CheckRuns)
	default:
		say("Made %d tries. Before and after, over %d runs on other seeds:", o.Tried, o.CheckRuns)
		writeFindings(out, o.Before, o.After)
		say("\n%s", tally(o.After))
		if advice := adviceOn(o); advice != "" {
			say("%s", advice)
		}
	}
	if o.Faults > 0 {
		say("%d of the runs ended in an error or a stalemate; 'lodefall measure' names their seeds.", o.Faults)
	}
	if len(patch.Outdated) > 0 {
		say("The new figures outdate %d of your examples, which the mod removes.", len(patch.Outdated))
	}
	for _, w := range warnings {
		say("warning: %s: %s", w.Key, w.Message)
	}
}

func adviceOn(o balance.Outcome) string {
	unsure := slices.ContainsFunc(o.After, func(f balance.Finding) bool {
		return !f.Met() && slices.ContainsFunc(f.Rows, func(row balance.Row) bool { return !row.Met && row.Unsure })
	})
	switch {
	case len(balance.Missed(o.After)) == 0:
		return ""
	case o.OutOfBudget:
		return "The budget ran out. Give a larger --budget, or fewer figures,\nor go on from this mod with --mod."
	case unsure:
		return "So few runs cannot tell a near miss from chance. Give a larger --budget."
	default:
		return "No further step helped. Widen the ranges, name other figures,\nor give a larger --budget, which shows smaller effects."
	}
}
