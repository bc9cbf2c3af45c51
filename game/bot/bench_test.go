package bot_test

import (
	"strconv"
	"testing"
	"time"

	"lodefall/content"
	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/view"
)

// playRuns plays one whole run on the shipped content for each loop, and returns
// the turns that ended with enemies awake, and the time from entering each battle's floor to leaving the board.
func playRuns(b *testing.B, kind bot.Kind) (turns int, fighting time.Duration) {
	c, err := content.Shipped()
	if err != nil {
		b.Fatal(err)
	}
	player := bot.New(kind, bot.Handicap{AlwaysDescend: true}, "")
	var glance view.Glance
	for run := 0; b.Loop(); run++ {
		g, err := game.StartPlaythrough(game.Setup{Content: c, Headless: true}, game.Slot{Name: "Bench", Seed: strconv.Itoa(run)})
		var entered time.Time
		for cmd := (command.Command{Do: command.Dive}); err == nil; cmd = player.Choose(g) {
			if cmd.Do == command.EndTurn {
				if g.Glance(&glance); !glance.Calm {
					turns++
				}
			}
			if cmd.Do == command.Confirm {
				entered = time.Now()
			}
			before := g.Screen()
			err = g.Advance(cmd)
			if before == view.ScreenBattle && g.Screen() != before {
				fighting, entered = fighting+time.Since(entered), time.Now()
			}
			if g.Screen() == view.ScreenResult {
				break
			}
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	return turns, fighting
}

func BenchmarkRandomTurns(b *testing.B) {
	turns, fighting := playRuns(b, bot.Random)
	b.ReportMetric(float64(turns)/fighting.Seconds(), "turns/s")
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "runs/s")
}

func BenchmarkBestRuns(b *testing.B) {
	playRuns(b, bot.Best)
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "runs/s")
}

// BenchmarkFirstHint is a hint in mid-fight with nothing appraised yet. The modded
// game is the worst case: the weights know nothing in it, so all that it meets is probed.
func BenchmarkFirstHint(b *testing.B) {
	for _, modded := range []bool{false, true} {
		b.Run("modded="+strconv.FormatBool(modded), func(b *testing.B) {
			c, err := content.Load()
			if err != nil {
				b.Fatal(err)
			}
			g, err := game.StartPlaythrough(game.Setup{Content: c, Headless: true}, game.Slot{Name: "Bench"})
			for player := bot.New(bot.Best, bot.Handicap{}, ""); err == nil && (g.View().Battle == nil || g.View().Battle.Turn < 4); {
				err = g.Advance(player.Choose(g))
			}
			if err != nil {
				b.Fatal(err)
			}
			weights := bot.Shipped().Clone()
			if modded {
				clear(weights.Values)
			}
			for b.Loop() {
				adviser := bot.New(bot.Best, bot.Handicap{}, "")
				adviser.Use(weights.Clone())
				adviser.Choose(g)
			}
		})
	}
}
