package run

import (
	"fmt"
	"strings"
	"testing"

	"lodefall/game/internal/state"
)

func TestGrowthAndGoldFromBattlesLastTheRun(t *testing.T) {
	plain := start(t, rules(t), state.Plan{}).winAt(2)
	c := rules(t, `
card.smite.effects = [{ do = "damage", amount = 999, plus = 1, per = "growth", to = "enemies" }, { do = "grow", amount = 1 }, { do = "gold", amount = 5 }]
kit.champion.deck.add = ["smite", "smite", "smite", "smite"]
card.smite.retain = true
card.smite.upgrade.innate = true`)
	p := start(t, c, state.Plan{}).winAt(1)
	first := p.Growth.Of("card.smite")
	r := reloaded(t, c, p.winAt(2).Run)
	grown := r.Growth.Of("card.smite")
	if first == 0 || grown <= first {
		t.Fatalf("the card grew to %d on the first floor, and to %d on the second", first, grown)
	}
	same(t, "the Gold that the card gave", r.gold()-plain.gold(), 5*grown)
	if text := r.texts().deck[0].Text; !strings.HasSuffix(text, fmt.Sprintf("Growth: %d.", grown)) {
		t.Errorf("the card reads %q", text)
	}
}
