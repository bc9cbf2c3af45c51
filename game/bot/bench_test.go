package bot_test

import (
	"strconv"
	"testing"
	"time"

	"lodefall/content"
	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/snapshot"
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

// BenchmarkFirstHint is a hint with nothing appraised yet, in a hand that can lay terrain and apply three
// statuses. In the modded game the weights know none of them, so all are probed.
func BenchmarkFirstHint(b *testing.B) {
	c, err := content.Shipped()
	if err != nil {
		b.Fatal(err)
	}
	g, err := game.Sandbox(game.Setup{Content: c, Headless: true}, game.Trial{
		Encounter: "crossfire", Deck: []snapshot.Card{"inferno", "caltrops", "fleet", "network", "strike"},
	})
	if err != nil {
		b.Fatal(err)
	}
	for _, modded := range []bool{false, true} {
		b.Run("modded="+strconv.FormatBool(modded), func(b *testing.B) {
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
