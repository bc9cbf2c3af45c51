package plain_test

import (
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/view"
)

func TestARunIsReviewedAndATurnTriedAgain(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t))
	must(t, h.Create("Ada", false))
	apply := func(moves ...command.Do) {
		for _, do := range moves {
			_, err := h.Apply(command.Command{Do: do})
			must(t, err)
		}
	}
	for apply(command.Dive, command.Choose, command.Confirm); h.Screen() == view.ScreenBattle; {
		apply(command.EndTurn)
	}
	if h.Screen() != view.ScreenResult {
		apply(command.GiveUp)
	}
	script(t, h,
		"review", "hear had a better line", "hear Floor 1, turn",
		"1", "hear Better: ", "hear Hand: ", "hear You played: end the turn", "hear The better line: ",
		"try", "hear nothing here counts", "hear Your move",
		"0", "give", "yes", "hear Defeat",
		"return", "hear Which turn?",
		"0", "hear Dive again",
		"0", "records", "review", "1", "hear had a better line",
		"2", "1", "hear Your move",
		"0", "hear Back to the review", "8", "hear Which turn?",
	)
}
