package menu_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
	"lodefall/tui/internal/tuitest"
)

// veteran returns a game at camp after a victory on the seed "won", and then a death on "lost".
func veteran(t *testing.T) *tuitest.Game {
	t.Helper()
	if testing.Short() {
		t.Skip("plays a whole run")
	}
	g := tuitest.Start(t, tuitest.Setup{Slot: "Ada", Patches: []string{tuitest.Easy(t)}})
	g.Apply(command.Command{Do: command.Dive, Text: "won"})
	g.Until(func(v view.View) bool { return v.Result != nil })
	g.Apply(command.Command{Do: command.Leave})
	g.Wait(26 * time.Hour)
	g.Apply(command.Command{Do: command.Dive, Text: "lost", Kit: "veteran"}, command.Command{Do: command.GiveUp}, command.Command{Do: command.Leave})
	return g
}

func TestRecordsGoldenFrames(t *testing.T) {
	g := veteran(t)
	g.Play("esc", "click-on History")
	g.Golden("menu/history")
	g.Play("esc", "click-on Statistics")
	g.Golden("menu/statistics")
	g.Play("tab")
	g.Golden("menu/best_times")
	g.Play("esc", "click-on Compendium", "down")
	g.Golden("menu/compendium")
}

func TestEveryPageHasHelpAndAWayBackByMouse(t *testing.T) {
	g := on(t, new(saves.Memory))
	for item, texts := range map[string][2]string{
		"Slots":      {"A new playthrough", "A slot is one"},
		"History":    {"No runs yet", "Every run that has ended"},
		"Statistics": {"Flank crits", "Counted over all"},
		"Compendium": {"None met yet", "Whatever you meet"},
		"Settings":   {"Reduced motion", "takes effect at once"},
	} {
		g.Play("click-on "+item, "expect "+texts[0], "click-on ? help", "expect "+texts[1], "click-on esc close", "click-on ◂ Back", "expect Quit")
	}
}

func TestARunIsWatchedAndItsSeedDivedAgain(t *testing.T) {
	for _, from := range []string{"click-on History", "esc\nclick-on History"} {
		g := veteran(t)
		g.Play(from, "down enter", "absent Dive this seed", "esc", "expect Victory on floor 10", "up", "click-on Dive this seed", "expect Starting floor", "enter")
		g.Apply(command.Command{Do: command.GiveUp})
		runs, err := g.Host.History(2)
		g.Must(err)
		if a, b := runs[0], runs[1]; a.Run.Number != 3 || a.Seed != "lost" || a.LevelID != b.LevelID || a.KitID != b.KitID {
			t.Errorf("dived %+v\nafter %+v", a, b)
		}
	}
}

func TestTakingASeedLeavesARunInProgressAlone(t *testing.T) {
	g := veteran(t)
	g.Apply(command.Command{Do: command.Dive})
	g.Must(g.Host.Leave())
	g.Restart()
	g.Play("click-on History", "right enter", "expect Diver · Standard", "expect lost", "expect has not reached")
	slots, err := g.Host.Slots()
	g.Must(err)
	if len(slots) != 2 || !slots[0].Diving && !slots[1].Diving {
		t.Errorf("want the run and a new slot, got %+v", slots)
	}
}

func TestABestTimeLeadsToItsLevelAndSeed(t *testing.T) {
	veteran(t).Play("esc", "click-on Statistics", "expect Victory 50%", "click-on Best times", "expect seed won",
		"click-on Dive this seed", "expect Replay · banks nothing · best", "expect won")
}

func TestALongEntryCanBeReadToItsEnd(t *testing.T) {
	scene := fmt.Sprintf("scene = %q\ntext = 'The end.'\n", strings.Repeat("Still water. ", 60))
	g := tuitest.Start(t, tuitest.Setup{Floor: 5, Patches: []string{tuitest.Easy(t), "[event.shrine]\n" + scene + "[event.peddler]\n" + scene}})
	g.Until(func(v view.View) bool { return v.Event != nil })
	g.Apply(command.Command{Do: command.GiveUp})
	g.Must(g.Host.Leave())
	g.Restart()
	g.Play("click-on Compendium", "left", "absent The end.", "click-on ▾ read on", "expect The end.", "enter", "absent The end.")
}

// counted counts the files that are opened.
type counted struct {
	saves.Files
	opened int
}

func (c *counted) Open(name string) (io.ReadCloser, error) {
	c.opened++
	return c.Files.Open(name)
}

func longHistory(tb testing.TB, runs int) *counted {
	tb.Helper()
	store := saves.Store{Files: new(saves.Memory)}
	for n := 1; n <= runs; n++ {
		must(tb, store.Ghosts().Finish(view.Record{Run: view.RunID{Playthrough: "a", Number: n}, Slot: "Ada", Level: "Plain", Start: 1, Floor: 3, Cause: "a Shard"}))
	}
	return &counted{Files: store.Files}
}

func TestHistoryIsReadOnlyAsFarAsItIsScrolled(t *testing.T) {
	if testing.Short() {
		t.Skip("writes 410 runs")
	}
	files := longHistory(t, 410)
	g := on(t, files)
	before := files.opened
	g.Play("click-on History", "expect 1 of 200+", "expect #410, Ada", "expect A Shard")
	if n := files.opened - before; n != 3 {
		t.Errorf("opened %d files, want the 3 that hold the latest 200 runs", n)
	}
	g.Play("pgdown*50", "expect 410 of 410", "expect #1, Ada", "enter", "expect no longer kept")
}

func BenchmarkHistoryOf10000(b *testing.B) {
	g := tuitest.Start(b, tuitest.Setup{Host: host.Options{Files: longHistory(b, 10_000)}})
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			g.Play("click-on History", "esc")
		}
	})
	g.Play("click-on History", "pgdown*1000", "expect 10,000 of 10,000")
	b.Run("key", func(b *testing.B) {
		for b.Loop() {
			g.Must(g.Press("up"))
		}
	})
}

func TestTheCompendiumSaysWhyThereIsNoContent(t *testing.T) {
	g := tuitest.Start(t, tuitest.Setup{Host: host.Options{Library: host.NewLibrary(t.TempDir())}})
	g.Play("click-on Compendium", "expect ◂ Back", "down right enter esc", "absent ◂ Back")
}
