package saves

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

func TestOldRecordingsMakeWayButNoGhostDoes(t *testing.T) {
	s := inMemory()
	s.Quota = 100 << 10
	for n := 1; n <= 30; n++ {
		finish(t, s, n, 10<<10)
	}
	if must(t, s.RoomForSlot()); !kept(s, run(30)) || !kept(s, run(1)) || kept(s, run(20)) {
		t.Error("want the latest recordings and the ghost, and no others")
	}
}

func TestWhenGhostsFillTheQuotaRunsGoUnrecordedWithNoError(t *testing.T) {
	s := inMemory()
	s.Quota = 10 << 10
	finish(t, s, 1, 20<<10)
	if finish(t, s, 2, 10); !kept(s, run(1)) || kept(s, run(2)) {
		t.Error("want the ghost alone")
	}
	if err := s.RoomForSlot(); err == nil || !strings.Contains(err.Error(), "limit of 10 KiB") || strings.Contains(err.Error(), "delete") {
		t.Errorf("a new slot: %v", err)
	}
}

// withGhosts makes the first so many runs best times, and counts so many.
func withGhosts(tb testing.TB, s *Store, ghosts, runs int) {
	must(tb, s.Profile().Update(func(p snapshot.Profile) (snapshot.Profile, error) {
		p.Settled, p.BestTimes = map[string]int{"one": runs}, map[def.ID]snapshot.BestTime{}
		for n := 1; n <= min(ghosts, runs); n++ {
			p.BestTimes[def.ID(fmt.Sprint("level", n))] = snapshot.BestTime{Run: run(n)}
		}
		return p, nil
	}))
}

const serverQuota = 32 << 20

func TestAThousandRunsOfTheLargestSizeFitAServersQuota(t *testing.T) {
	const runs = 1000
	s, levels := withHistory(t, runs-100), len(shipped(t).Campaign.Levels)
	s.Quota = serverQuota
	record := func(n int) {
		must(t, s.Ghosts().Append(run(n), []snapshot.Step{{}}))
		r, _ := s.Ghosts().recording(run(n))
		if !kept(s, run(n)) {
			t.Fatalf("run %d was not recorded", n)
		}
		must(t, s.Files.Write(r.packed(), make([]byte, recordingSize)))
	}
	for n := 1; n <= levels; n++ {
		record(n)
	}
	for n := runs - 99; n <= runs; n++ {
		record(n)
		must(t, s.Ghosts().Finish(view.Record{Run: run(n)}))
		withGhosts(t, s, levels, n)
	}
	history, err := s.Ghosts().History(runs)
	must(t, errors.Join(err, s.RoomForSlot()))
	if len(history) != runs || !kept(s, run(1)) || !kept(s, run(levels)) || !kept(s, run(runs+1-keptRecordings)) {
		t.Errorf("want all %d runs, the ghosts and the latest recordings; the history has %d", runs, len(history))
	}
}

func TestAFolderFullOfPlainRecordingsRecoversByItself(t *testing.T) {
	const ghosts = 4
	plain := samples(t, "recordings/*")[0]
	want, _, err := decodeSteps(plain)
	must(t, err)
	for name, next := range map[string]func(*Store) error{
		"a new slot": (*Store).RoomForSlot,
		"a new run":  func(s *Store) error { return s.Ghosts().Append(run(ghosts+1), want) },
	} {
		s := inMemory()
		s.Quota = int64(ghosts * len(plain))
		withGhosts(t, s, ghosts, ghosts)
		for n := 1; n <= ghosts; n++ {
			must(t, s.Files.Write(fmt.Sprintf("recordings/one_%d.jsonl", n), plain))
		}
		must(t, next(s))
		if used, _ := s.used([]string{recordingsDir}); used > s.Quota/4 {
			t.Errorf("after %s the recordings take %d bytes", name, used)
		}
		for n := 1; n <= ghosts; n++ {
			if got, err := s.Ghosts().Steps(run(n)); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("after %s ghost %d has %d steps of %d, %v", name, n, len(got), len(want), err)
			}
		}
	}
}

// crowded returns a store whose quota has room for one page of history, after so many runs.
func crowded(t *testing.T, runs int) *Store {
	s := &Store{Files: new(Memory), Quota: 256 << 10}
	for n := 1; n <= runs; n++ {
		must(t, s.Ghosts().Finish(view.Record{Run: run(n)}))
	}
	return s
}

func TestUnderAQuotaTheOldestHistoryMakesWay(t *testing.T) {
	const runs, kept = 320, 120 // a page, and the runs since
	history, err := crowded(t, runs).Ghosts().History(runs)
	if err != nil || len(history) != kept || history[0].Run.Number != runs || history[kept-1].Run.Number != runs-kept+1 {
		t.Errorf("got %d runs and %v, want the last %d", len(history), err, kept)
	}
}

func TestAHistoryWithoutItsHeadGoesOnAfterThePagesThatAreLeft(t *testing.T) {
	const runs = 2*pageLength + 1
	s := crowded(t, runs)
	must(t, s.remove(historyFile))
	must(t, s.Ghosts().Finish(view.Record{Run: run(runs + 1)}))
	if history, err := s.Ghosts().History(runs); err != nil || len(history) != 1+pageLength {
		t.Errorf("got %d runs and %v, want the new one and the second page", len(history), err)
	}
}

func TestAScoredRunsRecordingNeverMakesWay(t *testing.T) {
	run := view.RunID{Playthrough: "one", Number: 1}
	for _, scored := range [][]view.RunID{nil, {run}} {
		s := &Store{Files: new(Memory), Quota: 2, Scored: func() ([]view.RunID, error) { return scored, nil }}
		must(t, s.Ghosts().Append(run, []snapshot.Step{{N: 1}}))
		must(t, s.Profile().Update(func(snapshot.Profile) (snapshot.Profile, error) {
			return snapshot.Profile{Settled: map[string]int{"one": 1}}, nil
		}))
		must(t, s.Ghosts().Finish(view.Record{Run: run}))
		if steps, err := s.Ghosts().Steps(run); len(steps) != len(scored) {
			t.Errorf("with %v scored, the recording is %v (%v)", scored, steps, err)
		}
	}
}
