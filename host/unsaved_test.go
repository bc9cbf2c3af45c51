package host_test

import (
	"errors"
	"testing"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
)

// onFullDisk returns a host whose disk has filled once open has run, and what it says of saving.
func onFullDisk(t *testing.T, open func(*host.Host) error) (*host.Host, *failing, chan error) {
	opts, told := options(t), make(chan error, 10)
	files := &failing{Files: new(saves.Memory), lasting: true}
	opts.Files, opts.Saving = files, func(err error) { told <- err }
	h := start(t, opts)
	must(t, errors.Join(open(h), h.Flush()))
	files.struck.Store(true)
	return h, files, told
}

func createMain(h *host.Host) error { return h.Create("main", false) }

func isUnsaved(err error) bool {
	_, is := errors.AsType[*host.UnsavedError](err)
	return is
}

func TestNothingClosesAGameWithUnsavedMoves(t *testing.T) {
	h, files, told := onFullDisk(t, createMain)
	play(t, h, append(intoBattle, command.EndTurn)...)
	want := seen(t, h)
	for name, leave := range map[string]func() error{
		"leaving":  h.Leave,
		"a slot":   func() error { return h.Open("main") },
		"a new":    func() error { return h.Create("other", false) },
		"daily":    h.Daily,
		"tutorial": h.Tutorial,
		"sandbox":  func() error { return h.Sandbox(game.Trial{}) },
		"profile":  h.ResetProfile,
	} {
		if err := leave(); !isUnsaved(err) || seen(t, h) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
	says(t, <-told, "could not be saved")
	files.struck.Store(false)
	must(t, <-told) // with no further move
	files.struck.Store(true)
	must(t, h.Leave())
	files.struck.Store(false)
	if must(t, h.Open("main")); seen(t, h) != want {
		t.Error("moves were lost")
	}
}

func TestAResultThatIsNotSavedIsNotLeft(t *testing.T) {
	h, files, _ := onFullDisk(t, (*host.Host).Daily)
	play(t, h, command.GiveUp)
	if _, err := h.Apply(command.Command{Do: command.Leave}); !isUnsaved(err) || h.Screen() != view.ScreenResult {
		t.Fatalf("leaving: %v", err)
	}
	files.struck.Store(false)
	play(t, h, command.Leave)
	if runs, err := h.History(5); err != nil || len(runs) != 1 || h.Playing() {
		t.Errorf("the history has %d runs, %v", len(runs), err)
	}
}

func TestThePlayerMayDropUnsavedMoves(t *testing.T) {
	h, files, _ := onFullDisk(t, createMain)
	play(t, h, intoBattle...)
	h.Discard()
	files.struck.Store(false)
	if must(t, h.Open("main")); h.Screen() != view.ScreenCamp {
		t.Errorf("it opens on %s", h.Screen())
	}
}
