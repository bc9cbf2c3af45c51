package hostingtest

import (
	"fmt"
	"testing"

	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/saves/hosting"
	"lodefall/saves/scores"
)

func scoreboard(t *testing.T, store hosting.Store) {
	b, when := store.Board(), int64(0)
	daily := func(id string, day, score, floor, turns int) {
		t.Helper()
		run := view.RunID{Playthrough: "daily", Number: 20300300 + day}
		must(t, b.Add(id, view.Record{Rules: Rules, Mode: view.ModeDaily, Run: run, Score: score, Floor: floor, Turns: turns}))
	}
	timed := func(id, rules string, turns int) {
		t.Helper()
		when++
		must(t, b.Add(id, view.Record{Rules: rules, LevelID: "plain", Run: view.RunID{Playthrough: id, Number: int(when)}, Turns: turns, When: when}))
	}
	holds := func(table []scores.Entry, want string) {
		t.Helper()
		same[[]string](t, want)(lists.Map(table, func(e scores.Entry) string { return fmt.Sprint(e.ID, e.Name, e.Turns) }), nil)
	}

	claim(t, store, "b")
	must(t, b.Rename(scores.Player{ID: "b", Name: "Zoë"}))
	daily("a", 1, 0, 9, 1)
	daily("b", 1, 50, 2, 8)
	daily("c", 1, 50, 3, 9)
	daily("d", 1, 50, 2, 7)
	daily("a", 1, 999, 10, 2)
	holds(b.Day(Rules, "2030-03-01"), "[c9 d7 bZoë8 a1]")

	timed("a", Rules, 90)
	timed("b", Rules, 80)
	timed("a", Rules, 80)
	timed("b", Rules, 85)
	timed("b", Rules, 80)
	timed("b", "", 7)
	holds(b.Times(Rules, "plain"), "[bZoë80 a80]")
	holds(b.Times("", "plain"), "[bZoë7]")
	same[[]scores.Rules](t, "[{present [] true} { [] false}]")(b.Rules(), nil)

	same[int](t, "1")(b.Remove("b", "2030-03-01"))
	same[[]view.RunID](t, "[{b 2}]")(b.Runs("b"))
	same[int](t, "2")(b.Remove("b", ""))
	holds(b.Times(Rules, "plain"), "[a80]")

	for day := 2; day <= scores.KeptDays+1; day++ {
		holds(b.Day(Rules, "2030-03-01"), "[c9 d7 a1]")
		daily("a", day, 1, 1, day)
	}
	holds(b.Day(Rules, "2030-03-01"), "[]")
	holds(b.Day(Rules, "2030-03-02"), "[a2]")
}
