package saves_test

import (
	"testing"

	"lodefall/game/view"
	"lodefall/saves"
)

func TestUnderAQuotaTheOldestHistoryMakesWay(t *testing.T) {
	const runs, kept = 320, 120 // a page, and the runs since
	store := &saves.Store{Files: new(saves.Memory), Quota: 256 << 10}
	for n := 1; n <= runs; n++ {
		if err := store.Ghosts().Finish(view.Record{Run: view.RunID{Playthrough: "a", Number: n}}); err != nil {
			t.Fatal(err)
		}
	}
	history, err := store.Ghosts().History(runs)
	if err != nil || len(history) != kept || history[0].Run.Number != runs || history[kept-1].Run.Number != runs-kept+1 {
		t.Errorf("got %d runs and %v, want the last %d", len(history), err, kept)
	}
}
