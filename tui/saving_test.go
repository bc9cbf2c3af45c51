package tui_test

import (
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"lodefall/game/command"
	"lodefall/host"
	"lodefall/saves"
	"lodefall/tui/internal/tuitest"
)

// fillable is a folder that fails every write while it is full.
type fillable struct {
	saves.Memory
	full atomic.Bool
}

func (f *fillable) Write(name string, data []byte) error {
	if f.full.Load() {
		return errors.New("no space left")
	}
	return f.Memory.Write(name, data)
}

func withUnsavedMove(t *testing.T, live bool) (*tuitest.Game, *fillable) {
	disk := new(fillable)
	g := tuitest.Start(t, tuitest.Setup{Floor: 1, Live: live, Host: host.Options{Files: disk}})
	g.Must(g.Host.Flush())
	disk.full.Store(true)
	g.Apply(command.Command{Do: command.Choose})
	return g, disk
}

func TestLeavingUnsavedMovesAsksFirst(t *testing.T) {
	g, disk := withUnsavedMove(t, false)
	g.Play("ctrl+c ctrl+c", "expect Are Not Saved", "enter", "absent Are Not Saved")
	g.Play("q", "click-on Save and quit", "expect Are Not Saved", "esc")
	if g.Done() || !g.Host.Playing() {
		t.Fatal("the game was left")
	}
	disk.full.Store(false)
	g.Play("click-on Save and quit", "expect Continue")

	g, _ = withUnsavedMove(t, false)
	if g.Play("ctrl+c", "click-on Quit and lose them"); !g.Done() {
		t.Error("the player's word was not taken")
	}
}

func TestTheWarningGoesWithoutAKey(t *testing.T) {
	g, disk := withUnsavedMove(t, true)
	_ = g.Host.Flush() // it fails
	g.Play("resize 80x24", "expect no space left")
	disk.full.Store(false)
	g.Must(g.Host.Flush())
	g.Wait(2 * time.Second)
	g.Play("absent no space left")
}

func TestAnOlderSlotIsOfferedAMod(t *testing.T) {
	mod := t.TempDir()
	if err := saves.Folder(mod).Write("mod.toml", []byte("name = \"lively\"\nversion = \"1\"\n")); err != nil {
		t.Fatal(err)
	}
	library := host.NewLibrary(mod)
	for _, c := range []struct {
		live bool
		keys []string
		mods int
	}{
		{true, []string{"enter", "expect cannot be undone", "enter", "expect Dive"}, 0},
		{true, []string{"enter", "right", "enter", "expect Dive"}, 1},
		{false, []string{"enter", "expect is played without the mod lively", "right", "enter"}, 0},
		{false, []string{"click-on Slots", "click-on Add mod", "expect cannot be undone", "click-on Add for good"}, 1},
	} {
		files := new(saves.Memory)
		old := host.New(host.Options{Files: files})
		if err := errors.Join(old.Create("old", false), old.Close()); err != nil {
			t.Fatal(err)
		}
		g := tuitest.Start(t, tuitest.Setup{Live: c.live, Host: host.Options{Files: files, Library: library}})
		for _, line := range c.keys {
			g.Wait(2 * time.Second)
			g.Play(line)
		}
		if slot, _ := g.Host.LastSlot(); len(slot.Mods) != c.mods {
			t.Errorf("after %q the slot has %v", c.keys, slot.Mods)
		}
	}
}
