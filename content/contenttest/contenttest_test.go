package contenttest

import "testing"

func TestExtraTextIsLaidOverTheRulesForOneLoad(t *testing.T) {
	if got := Rules(t, "tuning.battle.energy = 7").Tuning.Battle.Energy.Value; got != 7 {
		t.Errorf("energy is %d with the extra text, want 7", got)
	}
	if got := Rules(t).Tuning.Battle.Energy.Value; got != 3 {
		t.Errorf("energy is %d without it, want 3", got)
	}
}
