package tui_test

import (
	"os"
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/tuitest"
)

func TestAnEndlessChainSaysWhereTheLogIs(t *testing.T) {
	const endless = `
		tuning.battle.collision = 0
		diver.diver.hooks = [
			{ on = "turn_end", effects = [{ do = "push", amount = 1, to = "enemies" }] },
			{ on = "push", limit = 1, effects = [{ do = "push", amount = 1, to = "target" }] },
		]`
	c := contenttest.Rules(t, endless)
	c.Campaign.Diver.Hooks[1].Limit = 0 // which the loader would refuse
	t.Chdir(t.TempDir())                // for a path that is short enough to be shown whole
	g := tuitest.Start(t, tuitest.Setup{Floor: 1, Host: host.Options{Library: host.LibraryOf(c), Dir: "data"}})
	g.Reach(view.ScreenBattle)
	g.Apply(command.Command{Do: command.EndTurn})
	g.Play("expect no life is lost", "expect diver.diver.hooks.2", "expect The log is at "+g.Host.LogPath())
	if log, err := os.ReadFile(g.Host.LogPath()); err != nil || !strings.Contains(string(log), "diver.diver.hooks.2") {
		t.Errorf("the log holds %q, %v", log, err)
	}
}
