package game_test

import (
	"testing"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/view"
)

// midFight returns a game on the third turn of a fifth floor.
func midFight(b *testing.B) *table {
	g := start(b, game.Setup{Content: shipped(b), Stored: true}, game.Slot{ID: "a"}).console("start 5")
	return g.until(on(view.ScreenBattle)).play(do(command.EndTurn), do(command.EndTurn))
}

func BenchmarkView(b *testing.B) {
	g := midFight(b)
	for b.Loop() {
		g.View()
	}
}

func BenchmarkForkAndEndTurn(b *testing.B) {
	root, line := midFight(b).Fork(), new(game.Game)
	for b.Loop() {
		line.CopyFrom(root)
		if err := line.Advance(do(command.EndTurn)); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkUnsaved(b *testing.B) {
	g := midFight(b)
	for b.Loop() {
		g.Unsaved()
	}
}
