package tui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/tuitest"
	"lodefall/tui/term"
)

const ms = time.Millisecond

// brinks are scenes in which one or two more keys decide something.
var brinks = []scene{
	{"path in focus", 1, at(view.ScreenPath, "right")},
	{"boon in focus", 1, at(view.ScreenBoon, "right")},
	{"lift in focus", 3, at(view.ScreenExit, "left")},
	{"ready", 1, at(view.ScreenAssembly, "shift+tab shift+tab")},
	{"giving up", 1, at(view.ScreenPath, "q", "click-on Give up", "right")},
	{"rich shop", 3, laden},
	{"aiming", 1, at(view.ScreenBattle, "b")},
	{"won floor", 1, wonFloor},
	{"at the portal", 1, func(g *tuitest.Game) {
		wonFloor(g)
		g.Play("p")
		finish(g)
		g.Play("expect Descend")
	}},
	{"deleting", 0, func(g *tuitest.Game) {
		for _, name := range []string{"Ada", "Bo"} {
			g.Must(g.Host.Create(name, false))
			g.Must(g.Host.Leave())
		}
		g.Restart()
		g.Play("click-on Slots", "d right", "expect Delete This Slot?")
	}},
}

func wonFloor(g *tuitest.Game) {
	g.Until(func(v view.View) bool { return v.Screen == view.ScreenBattle && v.Battle.Calm })
}

func (s scene) live(t *testing.T) *tuitest.Game {
	t.Helper()
	g := s.start(t, tuitest.Setup{Live: true, Host: host.Options{Files: &saves.Memory{}}})
	finish(g)
	return g
}

// finish ends any playback, and takes no time.
func finish(g *tuitest.Game) {
	if !g.Done() {
		g.Must(g.Send(term.PasteMsg{}))
	}
}

// decided returns all that a player could come to regret. Parts can always be moved back.
func decided(g *tuitest.Game) string {
	slots, err := g.Host.Slots()
	g.Must(err)
	if v := g.Host.View(); v.Screen == view.ScreenAssembly {
		return fmt.Sprint(len(slots), v.Screen, v.Run.Floor, v.Run.Worn)
	}
	return fmt.Sprint(len(slots), g.Done(), state(g))
}

// takeBack undoes moves, or opens the slot that was left, and reports whether that leads to what was decided.
func takeBack(g *tuitest.Game, to string) bool {
	for decided(g) != to {
		if slot, ok := g.Host.LastSlot(); ok && !g.Host.Playing() {
			g.Must(g.Host.OpenOrCreate(slot.Name))
			return decided(g) == to
		}
		if _, err := g.Host.Apply(command.Command{Do: command.Undo}); err != nil {
			return false
		}
	}
	return true
}

func TestNoRepeatOfAnyKeyDoesWhatCannotBeUndoneOnAnyScreen(t *testing.T) {
	t.Chdir(t.TempDir()) // for a slot that gets exported
	var every []string
	for _, action := range keys.All() {
		if name := keys.Default().Binding(action).Keys()[0]; action != keys.Quit && !slices.Contains(every, name) {
			every = append(every, name)
		}
	}
	gaps := map[string][]time.Duration{
		"doubled":      {100 * ms},
		"held":         {250 * ms, 30 * ms, 30 * ms, 30 * ms, 30 * ms, 30 * ms},
		"held, slowly": {750 * ms, 120 * ms, 120 * ms, 120 * ms},
	}
	for _, s := range sample(slices.Concat(doorways(), scenes, brinks)) {
		t.Run(s.name, func(t *testing.T) {
			g := s.live(t)
			frame, start := g.Frame(), decided(g)
			for _, key := range every {
				for how, gaps := range gaps {
					var once string
					g.Unseen(func() {
						g.Tap(key, 0)
						finish(g)
						once = decided(g)
						for _, gap := range gaps {
							g.Wait(gap)
							g.Tap(key, 0)
						}
						g.Wait(time.Second)
						finish(g)
					})
					if g.Frame() == frame && once == start && decided(g) == start {
						break // the key means nothing here
					}
					if !takeBack(g, once) {
						t.Errorf("%s, %s, leads for good to\n%s", key, how, g.Frame())
					}
					g = s.live(t)
				}
			}
		})
	}
}

func turn(g *tuitest.Game) int { return g.Host.View().Battle.Turn }

func TestEachDeliberatePressEndsOneTurn(t *testing.T) {
	for name, c := range map[string]struct {
		press func(*tuitest.Game)
		turns int
	}{
		"held":                {func(g *tuitest.Game) { g.Hold("e", 500*ms, 33*ms, 30) }, 1},
		"held, over a stall":  {func(g *tuitest.Game) { g.Tap("e", 1500*ms); g.Tap("e e e e e", 30*ms); g.Tap("e", 0) }, 1},
		"held, in bunches":    {func(g *tuitest.Game) { g.Hold("e", 500*ms, 0, 2); g.Wait(300 * ms); g.Tap("e e", 0) }, 1},
		"three times, brisk":  {func(g *tuitest.Game) { g.Hold("e", 250*ms, 250*ms, 2) }, 3},
		"between other keys":  {func(g *tuitest.Game) { g.Tap("e", 20*ms); g.Tap("z", 20*ms); g.Tap("e", 0) }, 2},
		"before another key":  {func(g *tuitest.Game) { g.Tap("e", 300*ms); g.Tap("e", 20*ms); g.Tap("x", 0) }, 2},
		"typed in one read":   {func(g *tuitest.Game) { g.Tap("e e e", 0) }, 3},
		"without a terminal":  {func(g *tuitest.Game) { g.Play("e e"); g.Wait(30 * ms); g.Play("e") }, 3},
		"afresh after a hold": {func(g *tuitest.Game) { g.Hold("e", 500*ms, 33*ms, 9); g.Wait(300 * ms); g.Tap("e", 0) }, 2},
	} {
		g := scene{floor: 1, reach: wonFloor}.live(t)
		before := turn(g)
		c.press(g)
		if g.Wait(time.Second); turn(g)-before != c.turns {
			t.Errorf("%s: %d turns ended, want %d", name, turn(g)-before, c.turns)
		}
	}
}

func TestQuickPlayThatCanBeUndoneNeverWaits(t *testing.T) {
	for name, c := range map[string]struct {
		reach func(*tuitest.Game)
		keys  string
	}{
		"walking":  {wonFloor, "up up up up right right right right down down"},
		"building": {at(view.ScreenBattle), "b enter u d d u u"},
		"a menu":   {at(view.ScreenShop), "down down down i right right esc q down down"},
	} {
		for _, gap := range []time.Duration{30 * ms, 300 * ms} {
			s := scene{floor: map[bool]int{true: 3, false: 1}[name == "a menu"], reach: c.reach}
			live, script := s.live(t), s.live(t)
			for key := range strings.FieldsSeq(c.keys) {
				live.Tap(key, 0)
				if script.Play(key); live.Frame() != script.Frame() {
					t.Fatalf("%s, %v apart: %s leads to\n%s\nwant\n%s", name, gap, key, live.Frame(), script.Frame())
				}
				live.Wait(gap)
				script.Wait(gap)
			}
		}
	}
}

func TestADoubledKeySaysWhyItDidNothing(t *testing.T) {
	g := sceneNamed("exit").live(t)
	g.Tap("1", 100*ms)
	g.Tap("1", time.Second)
	if g.Play("expect press it afresh"); g.Host.Screen() != view.ScreenResult {
		t.Errorf("the result was skipped:\n%s", g.Frame())
	}
}

func TestADoubleClickDecidesNoMoreThanOneClick(t *testing.T) {
	for _, s := range sample(slices.Concat(scenes, brinks)) {
		t.Run(s.name, func(t *testing.T) {
			g := s.live(t)
			frame := g.Frame()
			for y := 2; y < 24; y += 3 {
				for x := 4 + y%5; x < 80; x += 14 {
					click := fmt.Sprint("click ", x, " ", y)
					g.Tap(click, 0)
					if finish(g); g.Frame() == frame {
						continue
					}
					once := decided(g)
					g.Wait(150 * ms)
					g.Tap(click, 0)
					if finish(g); !takeBack(g, once) {
						t.Errorf("a second %s leads for good to\n%s", click, g.Frame())
					}
					g = s.live(t)
				}
			}
		})
	}
}
