package content_test

import (
	"slices"
	"testing"

	"lodefall/content"
	"lodefall/content/contenttest"
)

func TestABoonIsTunedWithoutTouchingTheOriginal(t *testing.T) {
	c := contenttest.Rules(t, `boon.tonic = { family = "body", stats.steps = -1, effects = [{ do = "heal", amount = 4 }], hooks = [
		{ on = "dash", effects = [{ do = "armour", amount = 2 }] }] }`)
	before := content.BoonTunables(c)
	for _, figure := range before {
		tuned, err := content.Tune(c, figure.Key, figure.Min)
		if err != nil {
			t.Fatal(err)
		}
		if figure.Value = figure.Min; !slices.Contains(content.BoonTunables(tuned), figure) {
			t.Errorf("%s is not %d", figure.Key, figure.Min)
		}
		if _, err := content.Tune(c, figure.Key, 0); err == nil {
			t.Errorf("%s can be zero", figure.Key)
		}
	}
	tuned, err := content.Tune(c, "boon.tonic.hooks.1.effects.1.amount", 7)
	if err != nil || tuned.Hook("boon.tonic.hooks.0.effects").Effects[0].Amount != 7 {
		t.Errorf("a save would not find the tuned hook: %v", err)
	}
	if !slices.Equal(content.BoonTunables(c), before) {
		t.Error("the original has changed")
	}
}
