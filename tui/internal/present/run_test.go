package present

import (
	"strings"
	"testing"

	"lodefall/game/command"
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
