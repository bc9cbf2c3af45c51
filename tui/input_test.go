package tui_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
	"lodefall/tui/internal/tuitest"
	"lodefall/tui/term"
)

// state returns all that can be seen of the game.
func state(g *tuitest.Game) string {
	text, err := json.Marshal(g.Host.View())
	g.Must(err)
	return string(text)
}

func TestAnimationChangesNoOutcome(t *testing.T) {
	choices := slices.DeleteFunc(slices.Clone(someKeys), func(key string) bool { return key == "q" || key == "space" })
	for seed, floor := range []int{1, 5, 10} {
		r, presses := rand.New(rand.NewPCG(uint64(seed), 0)), []string{"1"}
		for len(presses) < 150 && (len(presses) < 30 || !testing.Short()) {
			presses = append(presses, one(r, choices))
		}
		play := func(live bool, pause time.Duration) (trail []string) {
			g := tuitest.Start(t, tuitest.Setup{Floor: floor, Live: live})
			g.Reach(view.ScreenBattle)
			g.Wait(rest)
			for _, key := range presses {
				g.Play(key)
				if g.Wait(pause); g.Host.Held() != view.HoldWait && g.Host.Held() != view.HoldGate {
					trail = append(trail, state(g))
				}
			}
			return slices.Compact(trail)
		}
		off := play(false, 0)
		if len(off) < len(presses)/30 {
			t.Errorf("floor %d: the keys changed the game only %d times", floor, len(off))
		}
		for name, pause := range map[string]time.Duration{"on": rest, "cut short": 70 * time.Millisecond, "skipped": 0} {
			if !slices.Equal(play(true, pause), off) {
				t.Errorf("floor %d: with animation %s, the game goes another way", floor, name)
			}
		}
	}
}

func TestAWholeRunEndsTheSameWithAnimation(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws every frame of a run")
	}
	off := tuitest.Start(t, stroll(t))
	off.Run("scripts/victory.keys")
	for _, pause := range []time.Duration{0, rest} {
		setup := stroll(t)
		setup.Live, setup.Prepare = true, taught(t)
		g := tuitest.Start(t, setup)
		for line := range strings.Lines(tuitest.Read(t, "scripts/victory.keys")) {
			if !strings.HasPrefix(line, "expect") && !g.Done() {
				g.Play(line)
				g.Wait(pause)
			}
		}
		if state(g) != state(off) {
			t.Errorf("with %v after each line it ends on\n%s", pause, g.Frame())
		}
	}
}

func TestPastedTextIsNotPlayed(t *testing.T) {
	forScenes(t, tuitest.Setup{}, func(t *testing.T, g *tuitest.Game) {
		before := state(g)
		for _, text := range []string{"1", "r", "n", "enter", "1 1 r e y"} {
			paste := term.PasteMsg{Text: text}
			g.Must(g.Send(paste, paste.Key()))
		}
		if state(g) != before {
			t.Errorf("the game moved on to\n%s", g.Frame())
		}
	})
}

func TestEscAndOutsideClicksDoNothingWhereThereIsNoWayBack(t *testing.T) {
	for _, name := range []string{"path", "path_confirm", "assembly"} {
		g := sceneNamed(name).start(t, tuitest.Setup{})
		g.Play("x") // clears the message line
		frame, before := g.Frame(), state(g)
		g.Play("esc esc", "click 0 21")
		g.Must(g.Send(tea.MouseMsg{X: 40, Y: 10, Button: tea.MouseButtonRight}))
		if g.Play("x"); g.Frame() != frame || state(g) != before {
			t.Errorf("%s became\n%s", name, g.Frame())
		}
	}
}

func TestCtrlCSavesAndQuitsFromAnywhere(t *testing.T) {
	for _, s := range sample(append(doorways(), scenes...)) {
		t.Run(s.name, func(t *testing.T) {
			options := host.Options{Files: &saves.Memory{}, Library: easy(t)}
			g := s.start(t, tuitest.Setup{Live: true, Host: options})
			if g.Done() {
				return
			}
			if g.Play("ctrl+c"); !g.Done() {
				t.Fatalf("still running:\n%s", g.Frame())
			}
			if s.floor == 0 || !g.Host.Playing() {
				return
			}
			before := state(g)
			g.Must(g.Host.Close())
			again := tuitest.Start(t, tuitest.Setup{Host: options})
			if again.Play("click-on Continue"); state(again) != before {
				t.Errorf("Continue leads to\n%s", again.Frame())
			}
		})
	}
	g := tuitest.Start(t, tuitest.Setup{})
	if g.Play("resize 1x1", "ctrl+c"); !g.Done() {
		t.Error("still running in a tiny window")
	}
}

func TestEveryScreenHasHelp(t *testing.T) {
	for _, s := range sample(append(doorways(), scenes...)) {
		t.Run(s.name, func(t *testing.T) {
			g := s.start(t, tuitest.Setup{})
			if g.Done() || s.name == "help" {
				return
			}
			g.Must(g.Send(term.PasteMsg{}))
			before := state(g)
			g.Play("expect ? help", "?", "expect ═ Help ═", "esc", "absent ═ Help ═")
			if state(g) != before {
				t.Errorf("the game moved on to\n%s", g.Frame())
			}
		})
	}
}

func TestReboundKeysWorkAndAreShown(t *testing.T) {
	g := sceneNamed("assembly").start(t, tuitest.Setup{})
	g.Set(func(s *view.Settings) { s.Keys = map[string][]string{"ready": {"z"}} })
	g.Play("expect z ready", "r", "expect Assembly", "z", "expect Choose Your Path")
}

func TestLettersWorkWithCapsLockAndInCyrillic(t *testing.T) {
	for _, ready := range []string{"R", "к", "К"} {
		sceneNamed("assembly").start(t, tuitest.Setup{}).Play(ready, "expect Choose Your Path")
	}
	g := sceneNamed("assembly").start(t, tuitest.Setup{})
	g.Play("ρ", "expect switch your layout")
	g.Set(func(s *view.Settings) { s.Keys = map[string][]string{"deck": {"R"}, "ready": {"r", "ρ"}} })
	g.Play("R", "absent Choose Your Path", "esc", "ρ", "expect Choose Your Path")
	tuitest.Start(t, tuitest.Setup{}).Play("click-on Slots", "Т", "type Зоя K", "expect Зоя K")
}
