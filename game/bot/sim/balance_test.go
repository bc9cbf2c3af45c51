package sim

import (
	"testing"

	"lodefall/content"
	"lodefall/game/bot"
)

// TestTheShippedGameIsNeitherTrivialNorUnwinnable is a tripwire, with bounds wide
// enough for so few runs. docs/balance.md has the targets, and how to measure them.
func TestTheShippedGameIsNeitherTrivialNorUnwinnable(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole runs")
	}
	c, err := content.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	play := func(kind bot.Kind, runs, least, most int) *Report {
		r := mustRun(t, Plan{Content: c, Bot: kind, Handicap: bot.Handicap{AlwaysDescend: true}, Runs: runs, Seed: "tripwire", Jobs: 2})
		if r.Cleared < least || r.Cleared > most || r.Errors > 0 {
			t.Errorf("%s cleared %d of %d runs, want %d to %d; faults: %v", kind, r.Cleared, runs, least, most, r.Faults)
		}
		return r
	}
	play(bot.Random, 200, 0, 0)
	if turns := play(bot.Best, 24, 4, 19).BattleTurns.Value; turns < 5 || turns > 9 {
		t.Errorf("the median battle takes %v turns, want 5 to 9", turns)
	}
	if third := play(bot.Casual, 30, 0, 10).Floors[2]; third.Won < 22 {
		t.Errorf("the casual bot won floor %d in only %d of 30 runs", third.Floor, third.Won)
	}
}
