package fight_test

import (
	"testing"

	"lodefall/game/view"
	"lodefall/tui/internal/tuitest"
)

// fighting starts a run, and goes on to its first battle.
func fighting(tb testing.TB, setup tuitest.Setup) *tuitest.Game {
	tb.Helper()
	g := tuitest.Start(tb, setup)
	g.Reach(view.ScreenBattle)
	return g
}

// stage returns the set-up of the small floor that the scripts use, with patches laid over it.
func stage(tb testing.TB, patches ...string) tuitest.Setup {
	tb.Helper()
	return tuitest.Setup{Floor: 1, Patches: append([]string{tuitest.Read(tb, "scripts/board/stage.toml")}, patches...)}
}

// staged starts the battle on that floor.
func staged(tb testing.TB, patches ...string) *tuitest.Game {
	tb.Helper()
	return fighting(tb, stage(tb, patches...))
}

func battle(g *tuitest.Game) *view.Battle { return g.Host.View().Battle }
