package saves

import (
	"strings"
	"testing"

	"lodefall/game/snapshot"
	"lodefall/game/view"
)

func TestRecordingsStayWithinTheQuota(t *testing.T) {
	s := inMemory()
	s.Quota = 100 << 10
	for n := 1; n <= 30; n++ {
		finish(t, s, n, 10<<10)
	}
	if must(t, s.Room(0)); !kept(s, run(30)) || !kept(s, run(1)) || kept(s, run(20)) {
		t.Error("want the latest recordings and the ghost, and no others")
	}
	err := s.Ghosts().Append(run(31), []snapshot.Step{{Console: strings.Repeat("x", 90<<10)}})
	if err == nil || !strings.Contains(err.Error(), "limit of 100 KiB") {
		t.Errorf("past the quota: %v", err)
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
