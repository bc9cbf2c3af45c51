package host_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/snapshot"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
)

const journalFile = "playthrough_main.json.moves"

// counting counts the syncs of the journal, and the saves of the slot.
type counting struct {
	*saves.Memory
	synced, saved atomic.Int32
}

func (c *counting) Sync(name string) error {
	switch name {
	case journalFile:
		c.synced.Add(1)
	case "playthrough_main.json.new":
		c.saved.Add(1)
	}
	return nil
}

// inServedBattle runs a test, on a clock of its own, with a server's player whose slot has just been saved.
func inServedBattle(t *testing.T, test func(*testing.T, *host.Host, *counting, host.Options)) {
	opts, files := options(t), &counting{Memory: new(saves.Memory)}
	first := start(t, opts) // the process's one compressor must not be made on that clock
	must(t, errors.Join(first.FirstDive(), first.Close()))
	opts.Files, opts.Limits, opts.Headless = files, new(host.Limits), false
	synctest.Test(t, func(t *testing.T) {
		h := start(t, opts)
		must(t, h.Create("main", false))
		play(t, h, intoBattle...)
		must(t, h.Flush())
		files.saved.Store(0)
		test(t, h, files, opts)
	})
}

// afterCrash opens the slot in a copy of the files as they are, once change has had them.
func afterCrash(t *testing.T, opts host.Options, change func(files map[string][]byte)) *host.Host {
	t.Helper()
	time.Sleep(10 * time.Millisecond)
	files, err := (&saves.Store{Files: opts.Files}).Contents()
	must(t, err)
	change(files)
	opts.Files = new(saves.Memory)
	for name, data := range files {
		must(t, opts.Files.Write(name, data))
	}
	h := start(t, opts)
	must(t, h.Open("main"))
	return h
}

func unchanged(map[string][]byte) {}

func TestACrashOfAServerLosesNoMove(t *testing.T) {
	inServedBattle(t, func(t *testing.T, h *host.Host, files *counting, opts host.Options) {
		const moves = 150
		dice := rand.New(rand.NewPCG(1, 2))
		for i := range moves {
			playAtRandom(t, h, dice)
			if time.Sleep(time.Second / 4); h.Held() != view.HoldNone { // opening would let it go on
				continue
			}
			if again := afterCrash(t, opts, unchanged); seen(t, again) != seen(t, h) {
				t.Fatalf("move %d was lost", i)
			}
		}
		if saved := files.saved.Load(); saved > moves/2 {
			t.Errorf("%d moves took %d saves of the slot", moves, saved)
		}
	})
}

// stepAbout takes a step and takes it back, so many times, and then takes one more.
func stepAbout(t *testing.T, h *host.Host, times int) {
	t.Helper()
	legal := h.Legal()
	step := legal[slices.IndexFunc(legal, func(c command.Command) bool { return c.Do == command.Step })]
	for i := range 2*times + 1 {
		_, err := h.Apply([]command.Command{step, {Do: command.Undo}}[i%2])
		must(t, err)
	}
}

func TestAJournalIsSyncedWithinASecondAndTheSlotCatchesUp(t *testing.T) {
	inServedBattle(t, func(t *testing.T, h *host.Host, files *counting, _ host.Options) {
		stepAbout(t, h, 3)
		if time.Sleep(1010 * time.Millisecond); files.synced.Load() != 1 || files.saved.Load() != 0 {
			t.Errorf("there were %d syncs and %d saves", files.synced.Load(), files.saved.Load())
		}
		time.Sleep(26 * time.Second)
		if _, err := files.Open(journalFile); err == nil || files.synced.Load() != 1 || files.saved.Load() != 1 {
			t.Errorf("there were %d syncs and %d saves, and opening the journal gave %v", files.synced.Load(), files.saved.Load(), err)
		}
	})
}

func TestOnlyMovesThatDoWhatTheyDidAreMadeAgain(t *testing.T) {
	inServedBattle(t, func(t *testing.T, h *host.Host, _ *counting, opts host.Options) {
		before := seen(t, h)
		stepAbout(t, h, 1)
		for name, change := range map[string]func(string) string{
			"torn":            func(text string) string { return text[:len(text)-9] },
			"other events":    func(text string) string { return text[:strings.LastIndex(text, ":")] + ":1}}\n" },
			"refused":         func(text string) string { return strings.ReplaceAll(text, `"step"`, `"ready"`) },
			"of another save": func(text string) string { return strings.ReplaceAll(text, `"after":`, `"after":-`) },
		} {
			again := afterCrash(t, opts, func(files map[string][]byte) { files[journalFile] = []byte(change(string(files[journalFile]))) })
			if seen(t, again) != before {
				t.Errorf("%s: the last step was taken", name)
			}
		}
		again := afterCrash(t, opts, func(files map[string][]byte) { files[journalFile] = bytes.Repeat(files[journalFile], 2) })
		if seen(t, again) != seen(t, h) {
			t.Error("moves that were added twice were made twice")
		}
	})
}

func TestAJournalStaysShortEnoughToBeOpened(t *testing.T) {
	inServedBattle(t, func(t *testing.T, h *host.Host, files *counting, opts host.Options) {
		if stepAbout(t, h, 501); seen(t, afterCrash(t, opts, unchanged)) != seen(t, h) || files.saved.Load() != 1 {
			t.Errorf("moves were lost, or the slot was saved %d times", files.saved.Load())
		}
		slot, err := (&saves.Store{Files: files}).Slot("main")
		must(t, errors.Join(err, h.Leave()))
		stored, err := slot.Load()
		stored.Moves = make([]snapshot.Move, 1001)
		must(t, errors.Join(err, slot.Save(stored)))
		says(t, h.Open("main"), "more than 1000 moves")
	})
}

func TestAJournalGoesWithItsSlot(t *testing.T) {
	inServedBattle(t, func(t *testing.T, h *host.Host, files *counting, opts host.Options) {
		stepAbout(t, h, 1)
		time.Sleep(10 * time.Millisecond)
		var download bytes.Buffer
		must(t, host.ReadStored(files, time.Now()).Archive(&download))
		archive, err := zip.NewReader(bytes.NewReader(download.Bytes()), int64(download.Len()))
		must(t, err)
		opts.Files, opts.Limits = new(saves.Memory), nil
		for _, file := range archive.File {
			in, err := file.Open()
			must(t, err)
			data, err := io.ReadAll(in)
			must(t, err)
			must(t, opts.Files.Write(file.Name, data))
		}

		home, exported := start(t, opts), t.TempDir()+"/slot.json"
		must(t, home.Rename("main", "renamed"))
		must(t, home.Export("renamed", exported))
		imported, err := home.Import(exported)
		must(t, err)
		for _, name := range []string{"renamed", imported} {
			if must(t, home.Open(name)); seen(t, home) != seen(t, h) {
				t.Errorf("%s lacks the last moves", name)
			}
		}
	})
}

func TestARunThatWentOnFromAJournalIsRecordedWhole(t *testing.T) {
	inServedBattle(t, func(t *testing.T, h *host.Host, _ *counting, opts host.Options) {
		stepAbout(t, h, 1)
		play(t, h, command.EndTurn)
		again := afterCrash(t, opts, unchanged)
		play(t, again, command.GiveUp)
		id, _ := again.Reviewable()
		steps, err := again.Steps(id)
		must(t, err)
		c, err := again.Content()
		must(t, err)
		must(t, game.Verify(c, steps))
	})
}
