package tui_test

import (
	"regexp"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/host"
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

func TestDivingAgainTakesTwoKeysAndStartsAtTheCheckpoint(t *testing.T) {
	g := tuitest.Start(t, stroll(t))
	g.Run("scripts/extraction.keys")
	g.Play("absent ready-made", "click-on From floor 1")
	if run := g.Host.View().Run; run.Number != 2 || run.Floor != 1 {
		t.Errorf("run %d is on floor %d, want a second run from the top", run.Number, run.Floor)
	}
	g.Apply(command.Command{Do: command.GiveUp})
	g.Play("expect Run Failed", "enter", "expect Dive again from floor 2", "expect ready-made build", "enter", "expect Take one build")
	if run := g.Host.View().Run; run.Number != 3 || run.Floor != 2 || run.Bonus != 100 {
		t.Errorf("run %d is on floor %d at %d%%, want a third run from the checkpoint", run.Number, run.Floor, run.Bonus)
	}
}

func TestNothingIsAtRiskInAReplay(t *testing.T) {
	g := tuitest.Start(t, stroll(t))
	g.Run("scripts/victory.keys")
	g.Play("enter enter enter 1 enter", "expect Replay #2")
	g.Console("gold 500", "gear cap")
	for _, keys := range []string{"m", "esc", "1 enter n p", "enter"} {
		g.Play(keys, "expect banks nothing", "absent risk", "absent Pocket", "absent ×1.")
	}
	g.Play("expect Take one boon")
	g.Apply(command.Command{Do: command.GiveUp})
	g.Play("expect no Gold is lost", "absent risk", "absent Pocket")
}

func TestTheGhostOfTheBestRunIsOnTheHUD(t *testing.T) {
	g := tuitest.Start(t, stroll(t))
	g.Run("scripts/victory.keys")
	g.Play("enter enter enter 1 enter", "expect Replay #2", "expect ghost +0")
	g.Play("1 enter n e e p enter", "expect ghost -")
}

func TestSixKeysLeadFromAWonFightToTheNext(t *testing.T) {
	setup := stroll(t)
	setup.Patches = append(setup.Patches, "tuning.loot.magnet = 6")
	g := tuitest.Start(t, setup)
	g.Play("enter enter enter 1 enter", "1 enter", "expect Floor Cleared")
	g.Play("1", "expect Bank it, or go deeper?", "expect Likely adds", "enter 1 r 1 enter", "expect Floor 2 of 10")
}

func TestReadingAnExitsPromptTakesNoTime(t *testing.T) {
	g := tuitest.Start(t, stroll(t))
	g.Play("enter enter enter 1 enter", "1 enter n")
	before := g.Host.View().Battle
	g.Play("p", "expect Go down with 100 at risk", "expect Bank 100 Gold", "f", "expect Board", "esc", "absent Likely adds")
	if after := g.Host.View().Battle; after.Turn != before.Turn || after.Units[0].At != before.Units[0].At {
		t.Errorf("the diver is at %v on turn %d, and was at %v on turn %d", after.Units[0].At, after.Turn, before.Units[0].At, before.Turn)
	}
}
