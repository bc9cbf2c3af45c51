package plain_test

import (
	"strings"
	"testing"
)

func TestRelicsMarksAndBuildsAreTold(t *testing.T) {
	h := hostOf(t, easy(t, `pool.common.relics = ["anvil", "bellows", "chisel", "dowel"]`, `floor.five.elites = ["holdout"]`))
	answers := downward()
	answers["Take one."], answers["go deeper?"], answers["Take the lift?"], answers["What now?"], answers["Take one build"] = "1", "lift", "yes", "dive", "1"
	said := converse(t, h, routine(answers, "Take one build"))
	for _, want := range []string{"A Relic for the Dive", "leads on to Elite", "Switch to path 1", "Back to Assembly", "Likely adds", "Take one build"} {
		if !strings.Contains(said, want) {
			t.Errorf("%q was not said in:\n%s", want, said)
		}
	}
}

func TestARelicOnOfferExplainsItsTerms(t *testing.T) {
	h := hostOf(t, easy(t, `pool.common.relics = ["match"]
		tuning.track.first_relic = 1
		status.singed.stats.damage = -1
		relic.match = { glyph = "m", hooks = [{ on = "crit", effects = [{ do = "apply", status = "singed", amount = 1 }] }] }`))
	if said := converse(t, h, routine(downward(), "Take one.")); !strings.Contains(said, "Singed: ") {
		t.Errorf("Singed was not explained in:\n%s", said)
	}
}
