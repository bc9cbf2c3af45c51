package camp_test

import (
	"testing"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/internal/tuitest"
)

func withMole(t *testing.T, console ...string) *tuitest.Game {
	t.Helper()
	g := tuitest.Start(t, tuitest.Setup{Slot: "Ada", Patches: []string{tuitest.Read(t, "mods/mole/mole.toml")}})
	g.Console(console...)
	return g
}

func TestADiverIsBoughtAndThenChosen(t *testing.T) {
	g := withMole(t, "gold 450")
	g.Play("enter down right", "expect Locked. Buy Soil.")
	g.Golden("camp/divers")
	g.Play("enter", "esc", "click-on Unlocks")
	g.Golden("camp/unlocks")
	g.Play("click-on Look inside", "expect Gain 1 Dirt.", "esc", "click-on Buy for", "expect first offers will be from Soil")
	g.Play("click-on Switch off", "expect Switch on", "down enter", "expect Mole can be chosen", "esc up", "click-on Dive", "expect [Mole]", "expect [Spade]", "enter")
	g.Console("die")
	if runs, _ := g.Host.History(1); runs[0].Diver != "Mole" {
		t.Errorf("the run was %+v", runs[0])
	}
	g.Play("esc enter", "expect [Mole]")
}

func TestTheResultSaysWhatIsInReach(t *testing.T) {
	g := withMole(t, "gold 100")
	g.Play("enter enter")
	g.Console("die")
	g.Play("expect In reach at camp: Soil.")
}

func TestARunShowsRedrawsFoundLinesAndTheEnding(t *testing.T) {
	g := withMole(t, "gold 400", "clear", "skill second_look")
	g.Apply(command.Command{Do: command.BuyUnlock, ID: "soil"}, command.Command{Do: command.BuyUnlock, ID: "mole"})
	g.Play("enter", "expect [Heart]", "enter")
	g.Reach(view.ScreenReward)
	g.Play("expect Redraw, 1 left", "r", "absent Redraw")
	g.Reach(view.ScreenBoon)
	g.Play("expect Chalk: Turn back.")
	g.Reach(view.ScreenResult)
	g.Golden("camp/ending")
	g.Play("expect It comes up in a garden.", "enter", "expect A spade · Claws", "enter", "expect Floors cleared")
}
