package host_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/BurntSushi/toml"

	"lodefall/content"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
)

// copies returns mods that each hold the shipped cards, enemies and so on again, under other ids. One folder could not hold them all.
func copies(b *testing.B, n int) []content.Mod {
	mods, folders := make([]content.Mod, n), make([]fstest.MapFS, n)
	for i := range mods {
		folders[i] = fstest.MapFS{}
		mods[i] = content.Mod{Name: fmt.Sprint("copy", i), Version: "1", FS: folders[i]}
	}
	must(b, fs.WalkDir(content.Files(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(content.Files(), name)
		must(b, err)
		var kinds map[string]map[string]any
		must(b, toml.Unmarshal(data, &kinds))
		maps.DeleteFunc(kinds, func(kind string, _ map[string]any) bool {
			return slices.Contains([]string{"tuning", "campaign", "rarity", "bench", "terrain"}, kind)
		})
		for i, folder := range folders {
			folder[name] = &fstest.MapFile{Data: renamed(b, kinds, i)}
		}
		return nil
	}))
	return mods
}

func renamed(b *testing.B, kinds map[string]map[string]any, n int) []byte {
	out := map[string]map[string]any{}
	for kind, entries := range kinds {
		out[kind] = map[string]any{}
		for id, entry := range entries {
			fields := maps.Clone(entry.(map[string]any))
			if card, ok := fields["card"].(string); ok && kind == "part" { // a signature card has one Muzzle
				fields["card"] = fmt.Sprint(card, "_x", n)
			}
			delete(fields, "formerly")
			out[kind][fmt.Sprint(id, "_x", n)] = fields
		}
	}
	var text bytes.Buffer
	must(b, toml.NewEncoder(&text).Encode(out))
	return text.Bytes()
}

// veteran returns a data folder with so many runs in its history, and the slot "main" in a battle.
func veteran(b *testing.B, c *def.Content, runs int) string {
	memory := new(saves.Memory)
	for n := range runs {
		record := view.Record{Run: view.RunID{Playthrough: "old", Number: n + 1}, Slot: "main", Level: "Plain", Seed: "abcdefg", Cause: "Shard"}
		must(b, (&saves.Store{Files: memory}).Ghosts().Finish(record))
	}
	dir := saves.Folder(b.TempDir())
	for _, folder := range []string{".", "history"} {
		entries, _ := memory.List(folder) // with no runs there is none
		for _, e := range entries {
			if file, err := memory.Open(path.Join(folder, e.Name)); err == nil {
				data, err := io.ReadAll(file)
				must(b, errors.Join(err, dir.Write(path.Join(folder, e.Name), data)))
			}
		}
	}
	h := host.New(host.Options{Dir: string(dir), Library: host.LibraryOf(c), Seed: "seed", Headless: true})
	must(b, h.Create("main", false))
	play(b, h, intoBattle...)
	must(b, h.Close())
	return string(dir)
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

// BenchmarkGrowth shows what a long history, and ten times the content, add to
// each thing that a player waits for. Only loading content should grow.
func BenchmarkGrowth(b *testing.B) {
	for _, size := range []struct{ runs, times int }{{0, 1}, {10_000, 1}, {0, 10}} {
		b.Run(fmt.Sprintf("runs=%d,content=%dx", size.runs, size.times), func(b *testing.B) {
			mods := copies(b, size.times-1)
			before := liveHeap()
			c, err := content.LoadFS(content.Files(), mods...)
			must(b, err)
			held := liveHeap() - before
			c.Mods = nil // it stands for a larger game, whose slots need no mod
			opts := host.Options{Dir: veteran(b, c, size.runs), Library: host.LibraryOf(c), Headless: true}
			b.Run("load content", func(b *testing.B) {
				for b.Loop() {
					_, err := content.LoadFS(content.Files(), mods...)
					must(b, err)
				}
				b.ReportMetric(held, "MB-held")
			})
			benchmarkPlay(b, opts)
		})
	}
}

func benchmarkPlay(b *testing.B, opts host.Options) {
	b.Run("title", func(b *testing.B) {
		for b.Loop() {
			host.New(opts).LastSlot()
		}
	})
	b.Run("open a battle", func(b *testing.B) {
		for b.Loop() {
			h := host.New(opts)
			must(b, h.Open("main"))
			h.View()
			b.StopTimer()
			must(b, h.Close())
			b.StartTimer()
		}
	})
	h := start(b, opts)
	must(b, h.Open("main"))
	b.Run("move, view and save", func(b *testing.B) {
		for step := h.Legal()[0]; b.Loop(); play(b, h, command.Undo) {
			_, err := h.Apply(step)
			h.View()
			must(b, errors.Join(err, h.Flush()))
		}
	})
	b.Run("settle a run", func(b *testing.B) {
		for b.Loop() {
			play(b, h, command.GiveUp, command.Dive)
		}
	})
}
