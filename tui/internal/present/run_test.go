package present

import (
	"strings"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

func TestOnlyARunThatRisksGoldIsToldOfIt(t *testing.T) {
	for mode, risks := range map[view.Mode]bool{view.ModeFirstClear: true, view.ModeReplay: false} {
		run := &view.Run{Mode: mode, Diving: true, AtRisk: 40}
		if text := GiveUp(run).Text; strings.Contains(text, "40 at risk") != risks || strings.Contains(text, "Safe Pocket") != risks {
			t.Errorf("giving up a %s reads %q", mode, text)
		}
		if text := Advice(run, nil, command.Command{Do: command.ToLift}); strings.Contains(text, "bank") != risks {
			t.Errorf("a hint in a %s reads %q", mode, text)
		}
	}
}

func TestGivingUpWithNothingAtRiskNamesNoLoss(t *testing.T) {
	for risk, want := range map[int]string{0: "nothing is at risk.", 40: "you lose the 40 at risk"} {
		if got := GiveUp(&view.Run{Diving: true, Mode: view.ModeFirstClear, AtRisk: risk}).Text; !strings.Contains(got, want) {
			t.Errorf("with %d at risk: %s", risk, got)
		}
	}
}

func TestOnlyTheLastCopyOfGearIsAskedAbout(t *testing.T) {
	gear := view.Find{Def: new(def.Gear), Slot: new(def.GearBoots), Level: 1}
	better := gear
	better.Level = 2
	stash := []view.Find{gear, gear, better, {Name: "A valuable"}}
	for i, want := range []bool{false, false, true, false} {
		if _, got := ConfirmSale(stash, i); got != want {
			t.Errorf("find %d: asked is %v", i, got)
		}
	}
}
