package review_test

import (
	"testing"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/bot/review"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// dive starts a run that is recorded.
func dive(tb testing.TB, c *def.Content, seed string) *game.Game {
	tb.Helper()
	g, err := game.StartPlaythrough(game.Setup{Content: c, Headless: true, Stored: true}, game.Slot{ID: "test", Name: "Test", Seed: seed})
	must(tb, err)
	must(tb, g.Advance(command.Command{Do: command.Dive}))
	return g
}

func recording(g *game.Game) []snapshot.Step { return g.Snapshot().Tapes[0].Steps }

// botRun returns the recording of a bot's whole run.
func botRun(tb testing.TB, c *def.Content, kind bot.Kind, seed string) []snapshot.Step {
	tb.Helper()
	g, player := dive(tb, c, seed), bot.New(kind, bot.Handicap{}, seed)
	for g.Screen() != view.ScreenResult {
		must(tb, g.Advance(player.Choose(g)))
	}
	return recording(g)
}

func reviewOf(tb testing.TB, c *def.Content, log []snapshot.Step) review.Report {
	tb.Helper()
	r, err := review.New(c, log)
	must(tb, err)
	for r.Step() {
	}
	return r.Report()
}
