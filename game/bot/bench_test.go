package bot_test

import (
	"strconv"
	"testing"

	"lodefall/content"
	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/view"
)

// playRuns plays one whole run on the shipped content for each loop, and returns the turns that ended with enemies awake.
func playRuns(b *testing.B, kind bot.Kind) (turns int) {
	c, err := content.Shipped()
	if err != nil {
		b.Fatal(err)
	}
	player := bot.New(kind, bot.Handicap{AlwaysDescend: true}, "")
	var glance view.Glance
	for run := 0; b.Loop(); run++ {
		g, err := game.StartPlaythrough(game.Setup{Content: c, Headless: true}, game.Slot{Name: "Bench", Seed: strconv.Itoa(run)})
		for cmd := (command.Command{Do: command.Dive}); err == nil; cmd = player.Choose(g) {
			if cmd.Do == command.EndTurn {
				if g.Glance(&glance); !glance.Calm {
					turns++
				}
			}
			if err = g.Advance(cmd); g.Screen() == view.ScreenResult {
				break
			}
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	return turns
}

func BenchmarkRandomTurns(b *testing.B) {
	b.ReportMetric(float64(playRuns(b, bot.Random))/b.Elapsed().Seconds(), "turns/s")
}

func BenchmarkBestRuns(b *testing.B) {
	playRuns(b, bot.Best)
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "runs/s")
}
