package fight_test

import (
	"testing"
	"time"

	"lodefall/game/view"
)

func TestACardThatLeavesNothingToDecideIsOneKey(t *testing.T) {
	staged(t).Play("1", "expect 2 energy", "u", "expect 3 energy", "e", "click-on Strike", "expect ▲b5")
}

func TestACardThatCannotBeUndoneAsksTwice(t *testing.T) {
	g := staged(t, `card.guard.effects = [{ do = "draw", amount = 1 }]
		tuning.battle.hand_size = 4`)
	g.Play("click-on Guard", "expect 3 energy", "enter", "expect 2 energy")
}

func TestACardThatWouldDoNothingSaysSo(t *testing.T) {
	g := staged(t, `card.guard.effects = [{ do = "damage", amount = 3, to = "enemies", within = 1 }]`)
	g.Play("1", "expect It would do nothing now", "expect 3 energy", "esc e", "click-on Guard", "expect ▲b7")
}

func TestCardsKeepTheirNumbersForTheTurn(t *testing.T) {
	g := staged(t, `encounter.stage_left.deck = ["guard", "guard", "guard", "guard", "guard"]
		encounter.stage_right.deck = ["guard", "guard", "guard", "guard", "guard"]`)
	g.Play("2", "absent 2 Guard", "expect 5 Guard", "2", "expect No card has the number 2", "expect 2 energy")
	g.Play("4", "absent 4 Guard", "expect 3 Guard", "u", "expect 4 Guard", "absent 2 Guard", "e", "expect 2 Guard")
}

func TestCardsKeepTheirNumbersWhileAFigureFades(t *testing.T) {
	setup := stage(t, `encounter.stage_left.deck = ["guard", "guard", "guard", "guard", "guard"]
		encounter.stage_right.deck = ["guard", "guard", "guard", "guard", "guard"]`)
	setup.Live = true
	g := fighting(t, setup)
	g.Tap("2", 300*time.Millisecond)
	if g.Play("absent 2 Guard", "expect 5 Guard"); g.Idle() {
		t.Error("the figure has already faded")
	}
}

func TestADigitOnlyPicksADesign(t *testing.T) {
	staged(t).Play("b 1 1 2 2", "expect 6 Coin", "expect enter build")
}

func TestTipsCanBeSwitchedOff(t *testing.T) {
	g := staged(t)
	g.Play("x esc x esc", "expect Beat every wave")
	g.Set(func(s *view.Settings) { s.NoTips = true })
	g.Play("absent Beat every wave", "absent »")
}

func TestShiftAndAnArrowDashAtOnce(t *testing.T) {
	g := staged(t)
	from := battle(g).Units[0].At
	if g.Play("shift+left"); battle(g).Units[0].At.X != from.X-3 {
		t.Errorf("the dash went from %v to %v", from, battle(g).Units[0].At)
	}
}
