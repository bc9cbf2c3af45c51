package watch_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui"
	"lodefall/tui/internal/tuitest"
)

// record plays down to the first event, gives up there, and returns the recording.
func record(t *testing.T) view.Recording {
	t.Helper()
	g := tuitest.Start(t, tuitest.Setup{Floor: 1, Patches: []string{tuitest.Easy(t)}})
	g.Reach(view.ScreenEvent)
	g.Apply(command.Command{Do: command.GiveUp})
	runs, err := g.Host.History(1)
	g.Must(err)
	rec, err := g.Host.Recording(runs[0].Run)
	g.Must(err)
	return rec
}

func open(t *testing.T, rec view.Recording, live bool) *tuitest.Game {
	t.Helper()
	return tuitest.Start(t, tuitest.Setup{Live: live, Config: tui.Config{Recording: &rec}})
}

func TestARecording(t *testing.T) {
	rec := record(t)

	t.Run("steps both ways through every screen", func(t *testing.T) {
		g := open(t, rec, false)
		g.Play("p", "expect Paused")
		var frames []string
		for range rec.Frames {
			frames = append(frames, g.Frame())
			g.Must(g.Fits())
			g.Play("absent damaged", "right")
		}
		for _, want := range []string{"Choose Your Path", "When you end the turn", "Inventory", "Cause", "Next: takes the path of", "ends the turn"} {
			if !strings.Contains(strings.Join(frames, "\n"), want) {
				t.Errorf("no frame shows %q", want)
			}
		}
		for i, want := range slices.Backward(frames) {
			if got := g.Frame(); got != want {
				t.Fatalf("going back, frame %d is\n%s\nwant\n%s", i, got, want)
			}
			g.Play("left")
		}
	})

	t.Run("looks right", func(t *testing.T) {
		g := open(t, rec, false)
		g.Play("tab tab")
		for !strings.Contains(g.Frame(), "Next: ends the turn") {
			g.Play("absent The end", "right")
		}
		g.Golden("watch/battle")
		g.Play("v", "expect Floor 2 is cleared.")
		g.Golden("watch/log")
		g.Play("esc ?", "expect Ending", "esc esc")
		if !g.Done() {
			t.Error("closing the only screen did not quit")
		}
	})

	t.Run("works by mouse alone", func(t *testing.T) {
		g := open(t, rec, false)
		g.Play("click-on Playing", "expect Paused", "click 13 22", "absent Choose Your Path", "click 1 22", "expect Choose Your Path")
		g.Play("click 23 22", "expect ×2", "click 16 22", "click 16 22", "expect ×0.5")
		g.Play("click-on next floor", "expect Floor 2 · turn", "drag 30 22 45 22", "absent Floor 2 · turn")
		g.Play("tab*9", "expect The end", "click-on Return to Menu")
		if !g.Done() {
			t.Error("the result's button did not close the recording")
		}
	})

	t.Run("plays by itself, and rests when paused or over", func(t *testing.T) {
		g := open(t, rec, true)
		g.Wait(3 * time.Second)
		g.Play("expect When you end the turn", "p")
		paused := g.Frame()
		if g.Wait(10 * time.Second); g.Frame() != paused || !g.Idle() {
			t.Error("it went on while paused")
		}
		g.Play("p up up up", "expect ×8")
		g.Wait(time.Duration(len(rec.Frames)) * time.Second / 2)
		if g.Play("expect The end"); !g.Idle() {
			t.Error("it is not idle at the end")
		}
		g.Play("p", "expect Choose Your Path", "expect Playing")
	})

	t.Run("survives a damaged frame", func(t *testing.T) {
		i := slices.IndexFunc(rec.Frames, func(f view.Frame) bool { return f.View.Screen == view.ScreenPath })
		damaged := view.Recording{Frames: slices.Clone(rec.Frames[i:])}
		damaged.Frames[0].View.Path = &view.Paths{Chosen: new(7)}
		open(t, damaged, false).Play("expect This frame is damaged", "right", "expect When you end the turn")
	})
}
