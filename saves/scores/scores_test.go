package scores_test

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lodefall/game/view"
	"lodefall/saves"
	"lodefall/saves/scores"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, files saves.Files) *scores.File {
	t.Helper()
	b, err := scores.Open(scores.Config{Files: files})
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
		must(t, b.Add(id, r))
	}
	must(t, b.Add("a", daily(1, 999, 10, 2))) // a second try
	holds(t, b.Day("", "2030-03-01"), "c9 d7 b8 a1")
}

func TestOnlyAWeekIsKept(t *testing.T) {
	b := open(t, new(saves.Memory))
	for day := 1; day <= scores.KeptDays+1; day++ {
		must(t, b.Add("a", daily(day, 1, 1, day)))
	}
	holds(t, b.Day("", "2030-03-01"), "")
	holds(t, b.Day("", "2030-03-02"), "a2")
}

func TestOnlyAFasterTimeReplacesOne(t *testing.T) {
	b := open(t, new(saves.Memory))
	for when, run := range []struct {
		id    string
		turns int
	}{{"a", 90}, {"b", 80}, {"a", 80}, {"b", 85}, {"b", 80}} {
		must(t, b.Add(run.id, view.Record{LevelID: "plain", Turns: run.turns, When: int64(when)}))
	}
	holds(t, b.Times("", "plain"), "b80 a80")
}

// failing is a disk that is full while full is set.
type failing struct {
	saves.Memory
	full atomic.Bool
}

func (f *failing) Write(name string, data []byte) error {
	if f.full.Load() {
		return errors.Join(errors.New("full"), f.Memory.Write(name, data[:len(data)/2]))
	}
	return f.Memory.Write(name, data)
}

// onFullDisk returns a board that has written one score, and has failed to write another and a name.
func onFullDisk(t *testing.T) (*scores.File, *failing, *strings.Builder) {
	files, log := new(failing), new(strings.Builder)
	b, err := scores.Open(scores.Config{Files: files, Log: slog.New(slog.NewTextHandler(log, nil))})
	must(t, err)
	must(t, b.Add("a", daily(1, 1, 1, 1)))
	files.full.Store(true)
	for range 2 {
		if err := b.Add("a", view.Record{LevelID: "plain", Turns: 2}); saves.FaultOf(err) != saves.Unwritable {
			t.Errorf("a score that is not written gave %v", err)
		}
	}
	must(t, b.Rename(scores.Player{ID: "a", Name: "Ann"}))
	time.Sleep(time.Hour + time.Second)
	holds(t, b.Times("", "plain"), "aAnn2")
	holds(t, open(t, files).Day("", "2030-03-01"), "a1")
	return b, files, log
}

func TestWhatAFullDiskRefusedIsWrittenLater(t *testing.T) {
	for name, later := range map[string]func(*scores.File){
		"unasked":     func(*scores.File) { time.Sleep(time.Minute) },
		"on stopping": (*scores.File).Close,
	} {
		synctest.Test(t, func(t *testing.T) {
			b, files, log := onFullDisk(t)
			files.full.Store(false)
			later(b)
			holds(t, open(t, files).Times("", "plain"), "aAnn2")
			must(t, b.Add("a", view.Record{LevelID: "plain", Turns: 2}))
			if b.Close(); strings.Count(log.String(), "scoreboard not saved") != 1 || strings.Count(log.String(), "scoreboard saved") != 1 {
				t.Errorf("%s, the log is:\n%s", name, log)
			}
		})
	}
}

func TestStoppingOnAFullDiskIsLogged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, _, log := onFullDisk(t)
		if b.Close(); strings.Count(log.String(), "scoreboard not saved") != 2 {
			t.Errorf("the log is:\n%s", log)
		}
	})
}

func TestEachSetOfRulesKeepsItsOwnTables(t *testing.T) {
	files := new(saves.Memory)
	var b *scores.File
	for turns, rules := range []string{"base", "modded", "unplayed", "base"} {
		var err error
		b, err = scores.Open(scores.Config{Files: files, Rules: rules})
		if must(t, err); rules != "unplayed" {
			must(t, b.Add(fmt.Sprint(turns), view.Record{LevelID: "plain", Turns: turns, Rules: rules}))
		}
	}
	holds(t, b.Times("base", "plain"), "00 33")
	holds(t, b.Times("modded", "plain"), "11")
	if got := fmt.Sprint(b.Rules()); got != "[{base [] true} {modded [] false}]" {
		t.Errorf("the rules are %s", got)
	}
}

func TestFormatOneOpensWhole(t *testing.T) {
	files := new(saves.Memory)
	must(t, files.Write("scores.json", []byte(`{"version":1,
		"days":{"2030-03-01":[
			{"player":"a","name":"Ann","ending":"extracted","score":50,"floor":3,"turns":9,"kit":"Surveyor","when":7},
			{"player":"b","ending":"died","score":0,"floor":1,"turns":2,"kit":"Surveyor","when":8}]},
		"best_times":{"plain":[
			{"player":"a","name":"Ann","ending":"cleared","turns":80},{"player":"b","name":"Rude","ending":"cleared","turns":90}]}}`)))
	profiles := func() map[string]string { return map[string]string{"a": "Ann", "b": "Rude", "c": "Unscored"} }
	for range 2 { // and again once it has been written
		b, err := scores.Open(scores.Config{Files: files, Rules: "present", Names: profiles})
		must(t, err)
		holds(t, b.Day("", "2030-03-01"), "aAnn9 b2")
		holds(t, b.Times("", "plain"), "aAnn80 b90")
		holds(t, b.Times("present", "plain"), "")
		if got := fmt.Sprint(b.Day("", "2030-03-01")[0], b.Names()["c"]); got != "{{a Ann} extracted 50 3 9 Surveyor 7 { 0}}Unscored" {
			t.Errorf("got %s", got)
		}
	}
}
