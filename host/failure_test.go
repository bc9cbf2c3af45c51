package host_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"syscall"
	"testing"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
)

// failing fails a chosen operation, leaving a write half done. A lasting
// failure also fails all that follow, which is how a kill looks from the disk.
type failing struct {
	saves.Files
	lasting bool
	// left counts down to the failure; the zero value never gets there.
	left   atomic.Int64
	struck atomic.Bool
}

func (f *failing) try(op func() error, half ...func() error) error {
	if f.left.Add(-1) == 0 {
		f.struck.Store(true)
		for _, do := range half {
			_ = do()
		}
		return syscall.ENOSPC
	} else if f.lasting && f.struck.Load() {
		return syscall.ENOSPC
	}
	return op()
}

func (f *failing) Open(name string) (file io.ReadCloser, err error) {
	err = f.try(func() error { file, err = f.Files.Open(name); return err })
	return file, err
}

func (f *failing) List(dir string) (entries []saves.Entry, err error) {
	err = f.try(func() error { entries, err = f.Files.List(dir); return err })
	return entries, err
}

func (f *failing) Lock(name string) (lock io.Closer, err error) {
	err = f.try(func() error { lock, err = f.Files.Lock(name); return err })
	return lock, err
}

func (f *failing) Write(name string, data []byte) error {
	return f.try(func() error { return f.Files.Write(name, data) }, func() error { return f.Files.Write(name, data[:len(data)/2]) })
}

func (f *failing) Append(name string, data []byte) error {
	return f.try(func() error { return f.Files.Append(name, data) }, func() error { return f.Files.Append(name, data[:len(data)/2]) })
}

func (f *failing) Sync(name string) error { return f.try(func() error { return f.Files.Sync(name) }) }

func (f *failing) Link(from, to string) error {
	return f.try(func() error { return f.Files.Link(from, to) })
}

func (f *failing) Rename(from, to string) error {
	return f.try(func() error { return f.Files.Rename(from, to) })
}

func (f *failing) Remove(name string) error {
	return f.try(func() error { return f.Files.Remove(name) })
}

// unsynced is a real folder that does not wait for the disk, which no test here cuts the power of.
type unsynced struct{ saves.Folder }

func (unsynced) Sync(string) error { return nil }

// atEveryFailure prepares a folder, then for each operation in turn opens a
// copy of it and runs try with that one failing, until try makes too few.
func atEveryFailure(t *testing.T, prepare func(*host.Host), try func(t *testing.T, h *host.Host, files *failing, restart func() *host.Host)) {
	base := options(t)
	h := start(t, base)
	must(t, h.Create("main", true))
	prepare(h)
	must(t, h.Close())
	stride := int64(1)
	if testing.Short() {
		stride = 11
	}
	for _, lasting := range []bool{false, true} {
		for n, struck := int64(1), true; struck && !t.Failed(); n += stride {
			t.Run(fmt.Sprintf("operation %d, lasting %t", n, lasting), func(t *testing.T) {
				opts := base
				opts.Dir, opts.Seed = t.TempDir(), ""
				must(t, os.CopyFS(opts.Dir, os.DirFS(base.Dir)))
				sound := unsynced{saves.Folder(opts.Dir)}
				files := &failing{Files: sound, lasting: lasting}
				opts.Files = files
				h := start(t, opts)
				must(t, errors.Join(h.Open("main"), h.Flush()))
				files.left.Store(n)
				try(t, h, files, func() *host.Host {
					if struck = files.struck.Load(); !struck && n < 5 {
						t.Errorf("only %d operations were tried", n-1)
					}
					files.left.Store(0)
					_ = h.Close()
					opts.Files = sound
					return start(t, opts)
				})
			})
		}
	}
}

func TestAMoveIsSavedWhollyOrNotAtAll(t *testing.T) {
	atEveryFailure(t, func(h *host.Host) { play(t, h, intoBattle...) },
		func(t *testing.T, h *host.Host, files *failing, restart func() *host.Host) {
			before := seen(t, h)
			play(t, h, command.EndTurn)
			after := seen(t, h)
			if _, _ = h.Slots(); files.struck.Load() && h.SaveErr() != nil { // listing waits for the write
				says(t, h.SaveErr(), syscall.ENOSPC.Error())
			}
			h = restart()
			must(t, h.Open("main"))
			if got := seen(t, h); got != after && (got != before || !files.lasting) {
				t.Errorf("it opens as neither the move before nor the one after:\n%s", got)
			}
			play(t, h, command.EndTurn, command.GiveUp)
			verifyLatest(t, h)
		})
}

func TestARunIsSettledExactlyOnce(t *testing.T) {
	for _, c := range []struct {
		ending      string
		lives, bank int
		last        command.Do
	}{{"a death", 1, 0, command.GiveUp}, {"a lift", 2, 500, command.Lift}} {
		t.Run(c.ending, func(t *testing.T) {
			atEveryFailure(t, func(h *host.Host) {
				play(t, h, command.Dive, command.GiveUp, command.Leave)
				toALift(t, h)
			}, func(t *testing.T, h *host.Host, files *failing, restart func() *host.Host) {
				play(t, h, c.last)
				want, told := *h.View().Result, h.SaveErr()
				if want.Lives != c.lives || (want.Bank < c.bank) || files.struck.Load() && told == nil {
					t.Fatalf("the result is %+v, and the save's error %v", want, told)
				}
				h = restart()
				must(t, h.Open("main"))
				if h.Screen() != view.ScreenResult {
					if profile, history := counted(t, h); profile != 1 || history != 1 || told == nil {
						t.Fatalf("the run is still on, but the profile has %d runs and the history %d", profile, history)
					}
					play(t, h, c.last)
				}
				must(t, errors.Join(h.Open("main"), h.Flush()))
				got := h.View().Result
				if profile, history := counted(t, h); profile != 2 || history != 2 || got.Lives != want.Lives || got.Bank != want.Bank {
					t.Errorf("%d runs, %d in the history, %d lives and %d Gold; want 2, 2, %d and %d", profile, history, got.Lives, got.Bank, want.Lives, want.Bank)
				}
				verifyLatest(t, h)
			})
		})
	}
}

// toALift brings a diver with 500 Gold to the lift of a shop or an event.
func toALift(t *testing.T, h *host.Host) {
	play(t, h, command.Dive)
	for _, line := range []string{"gold 500", "health 9000"} {
		_, _, err := h.Console(line)
		must(t, err)
	}
	for range 5000 {
		if h.Screen() == view.ScreenExit {
			return
		}
		_, err := h.Apply(eager(h.Legal()))
		must(t, err)
	}
	t.Fatal("the diver came to no lift")
}

func eager(legal []command.Command) command.Command {
	for _, do := range []command.Do{command.Descend, command.Confirm, command.Choose, command.Ready, command.Leave, command.ToPortal, command.Play, command.Build, command.EndTurn} {
		for _, cmd := range legal {
			if cmd.Do == do {
				return cmd
			}
		}
	}
	return legal[0]
}

func verifyLatest(t *testing.T, h *host.Host) {
	t.Helper()
	runs, err := h.History(1)
	must(t, err)
	steps, err := h.Steps(runs[0].Run)
	must(t, err)
	c, _ := h.Content()
	if must(t, game.Verify(c, steps)); steps[len(steps)-1].End == nil {
		t.Error("the recording has no end")
	}
}

func TestRenamingLeavesExactlyOneSlot(t *testing.T) {
	atEveryFailure(t, func(h *host.Host) { play(t, h, intoBattle...) },
		func(t *testing.T, h *host.Host, _ *failing, restart func() *host.Host) {
			_ = h.Rename("main", "New Name")
			h = restart()
			slots, err := h.Slots()
			if err != nil || len(slots) != 1 || h.Open(slots[0].Name) != nil || h.Screen() != view.ScreenBattle {
				t.Errorf("the slots are %+v, %v", slots, err)
			}
		})
}

func TestPlayGoesOnWhileTheDiskIsFull(t *testing.T) {
	opts := options(t)
	files := &failing{Files: saves.Folder(opts.Dir), lasting: true}
	opts.Files = files
	h := start(t, opts)
	must(t, errors.Join(h.Create("main", false), h.Flush()))
	files.struck.Store(true)
	play(t, h, append(intoBattle, command.EndTurn, command.GiveUp)...)
	says(t, h.SaveErr(), "playthrough_main.json could not be saved: "+syscall.ENOSPC.Error())
	files.struck.Store(false)
	play(t, h, command.Leave)
	must(t, errors.Join(h.Flush(), h.SaveErr()))
	if profile, history := counted(t, start(t, opts)); profile != 1 || history != 1 {
		t.Errorf("the profile has %d runs and the history %d, want 1", profile, history)
	}
	verifyLatest(t, h)
}
