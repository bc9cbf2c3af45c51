// Package storetest holds the contract of the game's ports, which every adapter must pass.
package storetest

import (
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"testing"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Run checks a set of stores. Open returns fresh, empty ones each time.
func Run(t *testing.T, open func(*testing.T) game.Stores) {
	t.Run("a slot is absent, then holds what was last saved", func(t *testing.T) { slot(t, open(t).Playthrough) })
	t.Run("a profile starts empty and keeps updates", func(t *testing.T) { profile(t, open(t).Profile) })
	t.Run("updates at once all count", func(t *testing.T) { updatesAtOnce(t, open(t).Profile) })
	t.Run("a recording is all that was appended", func(t *testing.T) { recording(t, open(t).Ghosts) })
	t.Run("the history lists each run once", func(t *testing.T) { history(t, open(t).Ghosts) })
}

// Catalogue checks a level catalogue.
func Catalogue(t *testing.T, c game.LevelCatalogue) {
	t.Helper()
	levels := c.Order()
	if len(levels) == 0 || !slices.Equal(levels, c.Order()) {
		t.Fatal("a catalogue must have levels, always in the same order")
	}
	for i, l := range levels {
		if l.ID == "" || slices.IndexFunc(levels, func(other *def.Level) bool { return other.ID == l.ID }) != i {
			t.Errorf("level %d has the id %q, which is empty or taken", i, l.ID)
		}
	}
}

func slot(t *testing.T, store game.PlaythroughStore) {
	if _, err := store.Load(); !errors.Is(err, game.ErrAbsent) {
		t.Fatalf("loading an empty slot: %v, want ErrAbsent", err)
	}
	for bank := range 3 {
		want := snapshot.Playthrough{ID: "one", Seed: "seed", Pending: []snapshot.Record{{Record: record("one", 1), Tally: def.Tally{def.TallyKills: 3}}}}
		want.Name, want.Bank, want.Runs, want.Checkpoints = "Zoë's run: 2/3?", want.Bank.Plus(bank), 1, map[def.ID]int{"plain": 5}
		want.Skills = want.Skills.With(want.Skills.Next(&def.Skill{Entry: def.Entry{ID: "grit"}}))
		must(t, store.Save(want))
		got, err := store.Load()
		must(t, err)
		same(t, got, want)
	}
}

func profile(t *testing.T, store game.ProfileStore) {
	expect := func(want snapshot.Profile) {
		t.Helper()
		got, err := store.Load()
		must(t, err)
		same(t, got, want)
	}
	expect(snapshot.Profile{})
	want := snapshot.Profile{Settings: view.Settings{Bell: true}, Achievements: []def.ID{"first"}, Settled: map[string]int{"one": 2}}
	must(t, store.Update(func(snapshot.Profile) (snapshot.Profile, error) { return want, nil }))
	expect(want)

	refused := errors.New("refused")
	err := store.Update(func(p snapshot.Profile) (snapshot.Profile, error) {
		p.Settled["one"]++
		return p, refused
	})
	if !errors.Is(err, refused) {
		t.Errorf("a failed change: %v, want its error", err)
	}
	expect(want)
}

func updatesAtOnce(t *testing.T, store game.ProfileStore) {
	const writers = 8
	var all sync.WaitGroup
	for range writers {
		all.Go(func() {
			err := store.Update(func(p snapshot.Profile) (snapshot.Profile, error) {
				p.Tally[def.TallyRuns]++
				return p, nil
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	got, err := store.Load()
	must(t, err)
	same(t, got.Tally[def.TallyRuns], writers)
}

func recording(t *testing.T, store game.GhostStore) {
	run, other := view.RunID{Playthrough: "one", Number: 1}, view.RunID{Playthrough: "one", Number: 2}
	if _, err := store.Steps(run); !errors.Is(err, game.ErrAbsent) {
		t.Fatalf("reading an unknown recording: %v, want ErrAbsent", err)
	}
	steps := []snapshot.Step{
		{N: 0, View: &view.View{Screen: view.ScreenPath}},
		{N: 1, Command: command.Command{Do: command.Choose, Index: 1}},
		{N: 1, Command: command.Command{Do: command.Choose}},
		{N: 2, End: new(record("one", 1))},
	}
	must(t, store.Append(run, steps[:2]))
	must(t, store.Append(other, steps[:1]))
	must(t, store.Append(run, steps[2:]))
	must(t, store.Finish(record("one", 1)))
	got, err := store.Steps(run)
	must(t, err)
	same(t, got, steps)
}

func history(t *testing.T, store game.GhostStore) {
	expect := func(most int, want ...view.Record) {
		t.Helper()
		got, err := store.History(most)
		must(t, err)
		for i := range got {
			got[i].When = 0
		}
		if !slices.Equal(got, want) {
			t.Errorf("History(%d) = %+v, want %+v", most, got, want)
		}
	}
	expect(10)
	a, b, c := record("one", 1), record("two", 1), record("one", 2)
	for _, r := range []view.Record{a, b, a, c, b} {
		must(t, store.Finish(r))
	}
	expect(10, c, b, a)
	expect(2, c, b)
}

func record(playthrough string, number int) view.Record {
	return view.Record{Run: view.RunID{Playthrough: playthrough, Number: number}, LevelID: "plain", Seed: "seed", Floor: 3, Cause: "Shard"}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// same compares by JSON, where an empty list and no list are alike.
func same[T any](t *testing.T, got, want T) {
	t.Helper()
	gotText, err := json.Marshal(got)
	must(t, err)
	wantText, err := json.Marshal(want)
	must(t, err)
	if string(gotText) != string(wantText) {
		t.Errorf("got %s, want %s", gotText, wantText)
	}
}
