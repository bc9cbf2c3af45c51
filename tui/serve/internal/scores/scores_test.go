package scores_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"lodefall/game/view"
	"lodefall/saves"
	"lodefall/tui/serve/internal/scores"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, files saves.Files) *scores.Board {
	t.Helper()
	b, err := scores.Open(files)
	must(t, err)
	return b
}

func daily(day, score, floor, turns int) view.Record {
	return view.Record{Mode: view.ModeDaily, Run: view.RunID{Number: 20300300 + day}, Score: score, Floor: floor, Turns: turns}
}

func holds(t *testing.T, table []scores.Entry, want string) {
	t.Helper()
	var got []string
	for _, e := range table {
		got = append(got, fmt.Sprint(e.ID, e.Name, e.Turns))
	}
	if strings.Join(got, " ") != want {
		t.Errorf("the table holds %v, want %s", got, want)
	}
}

func TestADayIsRankedByHaulThenDepthThenSpeed(t *testing.T) {
	b := open(t, new(saves.Memory))
	for id, r := range map[string]view.Record{"a": daily(1, 0, 9, 1), "b": daily(1, 50, 2, 8), "c": daily(1, 50, 3, 9), "d": daily(1, 50, 2, 7)} {
		must(t, b.Add(scores.Player{ID: id}, r))
	}
	must(t, b.Add(scores.Player{ID: "a"}, daily(1, 999, 10, 2))) // a second try
	holds(t, b.Day("2030-03-01"), "c9 d7 b8 a1")
}

func TestOnlyAWeekIsKept(t *testing.T) {
	b := open(t, new(saves.Memory))
	for day := 1; day <= scores.KeptDays+1; day++ {
		must(t, b.Add(scores.Player{ID: "a"}, daily(day, 1, 1, day)))
	}
	holds(t, b.Day("2030-03-01"), "")
	holds(t, b.Day("2030-03-02"), "a2")
}

func TestOnlyAFasterTimeReplacesOne(t *testing.T) {
	b := open(t, new(saves.Memory))
	for when, run := range []struct {
		id    string
		turns int
	}{{"a", 90}, {"b", 80}, {"a", 80}, {"b", 85}, {"b", 80}} {
		must(t, b.Add(scores.Player{ID: run.id}, view.Record{LevelID: "plain", Turns: run.turns, When: int64(when)}))
	}
	holds(t, b.Times("plain"), "b80 a80")
}

// failing is a disk that is full while full is set.
type failing struct {
	saves.Memory
	full bool
}

func (f *failing) Write(name string, data []byte) error {
	if f.full {
		return errors.Join(errors.New("full"), f.Memory.Write(name, data[:len(data)/2]))
	}
	return f.Memory.Write(name, data)
}

func TestTheBoardOutlastsARestartAndAFullDisk(t *testing.T) {
	files, ann := new(failing), scores.Player{ID: "a"}
	b := open(t, files)
	must(t, b.Add(ann, daily(1, 1, 1, 1)))
	shown := b.Day("2030-03-01")
	if files.full = true; b.Add(ann, view.Record{LevelID: "plain", Turns: 2}) == nil {
		t.Error("a failed write was not reported")
	}
	holds(t, open(t, files).Day("2030-03-01"), "a1")

	files.full, ann.Name = false, "Ann"
	must(t, b.Rename(ann))
	again := open(t, files)
	holds(t, again.Times("plain"), "aAnn2")
	holds(t, again.Day("2030-03-01"), "aAnn1")
	holds(t, shown, "a1") // a table that someone is drawing never changes
	if !reflect.DeepEqual(again.Day("2030-03-01"), b.Day("2030-03-01")) {
		t.Error("the table changed on its way through the file")
	}
}
