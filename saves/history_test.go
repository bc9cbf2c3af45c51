package saves

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

func run(n int) view.RunID { return view.RunID{Playthrough: "one", Number: n} }

// noise returns text that compresses to about so many bytes.
func noise(seed, size int) string {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{byte(seed), byte(seed >> 8)}).Read(data) // it never fails
	return base64.StdEncoding.EncodeToString(data)
}

// finish records, lists and counts a run, as settling does. The first is a ghost.
func finish(tb testing.TB, s *Store, n, size int) {
	tb.Helper()
	must(tb, s.Ghosts().Append(run(n), []snapshot.Step{{Console: noise(n, size)}}))
	must(tb, s.Ghosts().Finish(view.Record{Run: run(n)}))
	must(tb, s.Profile().Update(func(p snapshot.Profile) (snapshot.Profile, error) {
		p.Settled, p.BestTimes = map[string]int{"one": n}, map[def.ID]snapshot.BestTime{"plain": {Run: run(1)}}
		return p, nil
	}))
}

// withHistory returns a store that has listed so many runs.
func withHistory(tb testing.TB, runs int) *Store {
	s, doc := inMemory(), &historyDocument{Listed: map[string]int{"one": runs}}
	for n := 1; n <= runs; n++ {
		if len(doc.Runs) == pageLength {
			must(tb, s.overwrite(pageFile(doc.Pages+1), doc))
			doc.Pages, doc.Runs = doc.Pages+1, nil
		}
		doc.Runs = append(doc.Runs, view.Record{Run: run(n)})
	}
	must(tb, s.save(historyFile, doc))
	return s
}

// counting counts the files that are opened.
type counting struct {
	Files
	opened int
}

func (c *counting) Open(name string) (io.ReadCloser, error) {
	c.opened++
	return c.Files.Open(name)
}

func TestTheCostOfARunDoesNotGrowWithTheHistory(t *testing.T) {
	cost := func(runs int) (opened, size int) {
		s := withHistory(t, runs)
		files := &counting{Files: s.Files}
		s.Files = files
		finish(t, s, runs+1, 0)
		_, err := s.Ghosts().History(20)
		must(t, err)
		return files.opened, len(text(t, s, historyFile))
	}
	fewOpened, fewSize := cost(200)
	if opened, size := cost(10_000); opened != fewOpened || size > fewSize+10 {
		t.Errorf("10,000 runs open %d files and write %d bytes; 200 runs, %d and %d", opened, size, fewOpened, fewSize)
	}
}

func TestTheHistoryReadsAcrossPagesAndListsARunOnce(t *testing.T) {
	s := withHistory(t, 2*pageLength-1)
	for _, n := range []int{200, 201, 3, 202, 201} {
		must(t, s.Ghosts().Finish(view.Record{Run: run(n)}))
	}
	runs, err := s.Ghosts().History(1000)
	if err != nil || len(runs) != 202 || runs[0].When == 0 {
		t.Fatalf("%d runs, %v", len(runs), err)
	}
	for i, r := range runs {
		if r.Run.Number != 202-i {
			t.Fatalf("run %d is in place %d", r.Run.Number, i)
		}
	}
}

func TestADamagedHistoryStopsNoSettlement(t *testing.T) {
	s := withHistory(t, 150)
	must(t, s.Files.Write(historyFile, []byte("{")))
	if _, err := s.Ghosts().History(5); FaultOf(err) != Damaged {
		t.Errorf("reading it: %v", err)
	}
	must(t, s.Ghosts().Finish(view.Record{Run: run(151)}))
	if runs, err := s.Ghosts().History(1000); err != nil || len(runs) != pageLength+1 || text(t, s, historyFile+damagedSuffix) != "{" {
		t.Errorf("%d runs, %v; want the whole page and the new one", len(runs), err)
	}
}

func kept(s *Store, id view.RunID) bool {
	_, err := s.Ghosts().Steps(id)
	return !errors.Is(err, game.ErrAbsent)
}

func TestOldRecordingsGoButGhostsAndUnfinishedOnesStay(t *testing.T) {
	s, paused := inMemory(), view.RunID{Playthrough: "two", Number: 1}
	must(t, s.Ghosts().Append(paused, []snapshot.Step{{}}))
	const runs = keptRecordings + 10
	for n := 1; n <= runs; n++ {
		finish(t, s, n, 0)
	}
	for n := 1; n <= runs; n++ {
		if want := n == 1 || n > 10; kept(s, run(n)) != want {
			t.Errorf("the recording of run %d is kept: %t", n, !want)
		}
	}
	if !kept(s, paused) {
		t.Error("the recording of a paused run is gone")
	}
}

func TestARecordingTornAtAnyByteGoesOn(t *testing.T) {
	line := func(n int) []byte {
		data, err := current.encode(&stepsDocument{Steps: []snapshot.Step{{N: n, Console: `Zoë {"version":`}}})
		must(t, err)
		return data
	}
	for cut := range len(line(1)) - 1 {
		s := inMemory()
		must(t, s.Files.Write("run", slices.Concat(line(0), line(1)[:cut], line(1), line(2)[:cut])))
		if steps, err := s.steps("run"); err != nil || len(steps) != 2 || steps[1].N != 1 || !strings.HasPrefix(steps[1].Console, "Zoë") {
			t.Fatalf("torn at %d: %+v, %v", cut, steps, err)
		}
	}
	var indented bytes.Buffer
	must(t, errors.Join(json.Indent(&indented, line(0), "", " "), json.Indent(&indented, line(1), "", " ")))
	s := inMemory()
	must(t, s.Files.Write("run", indented.Bytes()))
	if steps, err := s.steps("run"); err != nil || len(steps) != 2 {
		t.Errorf("indented: %+v, %v", steps, err)
	}
}

func TestARunsIDIsNeverAPath(t *testing.T) {
	for _, id := range []string{"../up", "a/b", `a\b`, "a.b"} {
		if err := inMemory().Ghosts().Append(view.RunID{Playthrough: id, Number: 1}, nil); err == nil {
			t.Errorf("%q is taken as an id", id)
		}
	}
}
