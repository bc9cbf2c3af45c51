package game_test

import (
	"reflect"
	"strconv"
	"testing"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/view"
)

// Previews take turns with one fork's memory, so none may keep a part of it.
func TestAPreviewOutlastsTheNext(t *testing.T) {
	c := shipped(t)
	for seed := range 3 {
		g, err := game.StartPlaythrough(game.Setup{Content: c, Headless: true}, game.Slot{Name: "Preview", Seed: strconv.Itoa(seed)})
		must(t, err)
		player := bot.New(bot.Casual, bot.Handicap{AlwaysDescend: true}, "")
		var got, want []view.View
		for cmd := (command.Command{Do: command.Dive}); ; cmd = player.Choose(g) {
			if fork := g.Fork(); g.Screen() == view.ScreenBattle && fork.Advance(cmd) == nil {
				v, _ := g.Preview(cmd) // a refusal would differ
				got, want = append(got, v), append(want, fork.View())
			}
			if err := g.Advance(cmd); err != nil {
				t.Fatal(err)
			}
			if g.Screen() == view.ScreenResult {
				break
			}
		}
		if len(got) == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("seed %d: some of %d previews have changed", seed, len(got))
		}
	}
}
