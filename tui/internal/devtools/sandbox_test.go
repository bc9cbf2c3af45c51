package devtools_test

import (
	"slices"
	"testing"

	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
	"lodefall/tui/internal/tuitest"
)

func inSetUp(t *testing.T, patches ...string) *tuitest.Game {
	t.Helper()
	g := tuitest.Start(t, tuitest.Setup{Patches: patches})
	g.Play("click-on Sandbox", "expect Start the fight")
	return g
}

func wantTrial(t *testing.T, g *tuitest.Game, encounter def.ID, deck []snapshot.Card, designs ...[]def.ID) {
	t.Helper()
	got := g.Host.Trial()
	if got.Encounter != encounter || !slices.Equal(got.Deck, deck) || !slices.EqualFunc(got.Designs, designs, slices.Equal) {
		t.Errorf("the trial is %+v", got)
	}
	if v := g.Host.View(); v.Screen != view.ScreenBattle || v.Run.Mode != view.ModeSandbox || len(v.Battle.Designs) != len(designs) {
		t.Errorf("it did not start:\n%s", g.Frame())
	}
}

func TestTheSandboxIsSetUpByKeys(t *testing.T) {
	g := inSetUp(t)
	g.Golden("devtools/sandbox")
	g.Play("down enter")
	g.Golden("devtools/sandbox-fight")
	g.Play("type holdout", "enter down*3 enter up enter", "expect Deck: 0 cards", "type sho", "enter enter enter left down right")
	g.Golden("devtools/sandbox-deck")
	g.Play("esc down enter", "type no t", "enter enter", "type lan")
	g.Golden("devtools/sandbox-tower")
	g.Play("enter", "expect Tower 1: Bearing", "enter", "expect Tower 1: Base", "enter tab")
	wantTrial(t, g, "holdout", []snapshot.Card{"shove", "shove", "shove+"}, []def.ID{"lance", "ring", "plinth"})
}

func TestTheSandboxIsSetUpByMouse(t *testing.T) {
	g := inSetUp(t)
	g.Play("click-on Fight", "click-on Holdout", "click-on Deck", "click-on Empty the deck", "click-on Guard", "click-on Dart+", "click-on Fury",
		"click-on 1 Fury", "click-on esc done", "click-on Add a tower", "click-on Frost", "click-on Line", "click-on Plinth", "click-on Start the fight")
	wantTrial(t, g, "holdout", []snapshot.Card{"guard", "dart+"},
		[]def.ID{"lance", "line", "tripod"}, []def.ID{"frost", "ring", "plinth"}, []def.ID{"frost", "line", "plinth"})
}

func TestTheSetUpComesBackAsItWasLeft(t *testing.T) {
	g := inSetUp(t, tuitest.Easy(t))
	g.Play("down*4 enter", "type dart", "enter esc tab")
	first, hand := g.Host.Trial(), g.Host.View().Battle.Hand
	g.Play("q", "click-on Change the set-up", "expect Dart", "enter")
	if again := g.Host.View().Battle.Hand; !slices.EqualFunc(hand, again, func(a, b view.Card) bool { return a.ID == b.ID }) {
		t.Errorf("the same set-up dealt %v, and then %v", hand, again)
	}
	g.Reach(view.ScreenResult)
	g.Play("expect Victory · the sandbox banks nothing", "expect Fight again", "click-on Change the set-up", "click-on Seed", "tab")
	if next := g.Host.Trial(); next.Seed == first.Seed || !slices.Equal(next.Deck, first.Deck) {
		t.Errorf("from %+v to %+v", first, next)
	}
	if runs, err := g.Host.History(1); len(runs) > 0 || err != nil {
		t.Errorf("the history has %v, %v", runs, err)
	}
}

func TestASearchThatFindsNothingChangesNothing(t *testing.T) {
	g := inSetUp(t)
	before := g.Frame()
	for _, row := range []string{"down", "down*3", "down"} {
		g.Play(row+" enter ?", "expect narrow the list", "esc", "type zzz?", "expect Nothing matches", "enter left right esc")
	}
	if g.Play("up*5"); g.Frame() != before {
		t.Errorf("got\n%s\nwant\n%s", g.Frame(), before)
	}
}
