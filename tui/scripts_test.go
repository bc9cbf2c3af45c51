package tui_test

import (
	"regexp"
	"testing"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/internal/contenttest"
	"lodefall/internal/host"
	"lodefall/tui/internal/tuitest"
)

// stroll returns the set-up that the scripts are written for.
func stroll(tb testing.TB) tuitest.Setup {
	return tuitest.Setup{Patches: []string{tuitest.Read(tb, "mods/stroll/stroll.toml")}}
}

func TestScriptsPlayWholeRuns(t *testing.T) {
	shipped := host.NewLibrary(contenttest.Path("mods/stroll"))
	for name, want := range map[string]def.Ending{
		"victory": def.Cleared, "mouse": def.Cleared, "extraction": def.Extracted, "death": def.Died,
	} {
		for content, setup := range map[string]tuitest.Setup{
			"test content": stroll(t), "shipped content": {Host: host.Options{Library: shipped, Seed: name}},
		} {
			t.Run(name+" on "+content, func(t *testing.T) {
				g := tuitest.Start(t, setup)
				g.Run("scripts/" + name + ".keys")
				if got := g.Host.View().Result; got == nil || got.Ending != want {
					t.Errorf("the result is %+v, want %v", got, want)
				}
			})
		}
	}
}

func TestTheMouseScriptPressesNoKey(t *testing.T) {
	if rest := regexp.MustCompile(`(?m)^((#|click-on |expect ).*)?\r?\n`).ReplaceAllString(tuitest.Read(t, "scripts/mouse.keys"), ""); rest != "" {
		t.Errorf("it has these lines:\n%s", rest)
	}
}

func TestThreeKeysLeadToTheFirstDecision(t *testing.T) {
	tuitest.Start(t, tuitest.Setup{}).Play("enter enter enter", "expect Choose Your Path")
}

func TestDivingAgainTakesTwoKeysAndStartsAtTheTop(t *testing.T) {
	g := tuitest.Start(t, stroll(t))
	g.Run("scripts/extraction.keys")
	g.Play("absent far harder", "right right", "expect far harder", "click-on Drop to floor 2 (harder)", "expect Supplies for the Drop")
	g.Reach(view.ScreenBattle)
	g.Play("e y", "expect Run Failed", "enter", "expect from floor 1", "enter")
	if run := g.Host.View().Run; run.Number != 3 || run.Floor != 1 || run.Bonus != 100 {
		t.Errorf("run %d is on floor %d at %d%%, want a third run from the top", run.Number, run.Floor, run.Bonus)
	}
}

func TestTheGhostOfTheBestRunIsOnTheHUD(t *testing.T) {
	g := tuitest.Start(t, stroll(t))
	g.Run("scripts/victory.keys")
	g.Play("enter enter enter 1 enter", "expect Replay #2", "expect ghost +0")
	g.Play("1 enter n e e p enter", "expect ghost -")
}
