package lobby

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/saves"
	"lodefall/saves/scores"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/tuitest"
	"lodefall/tui/serve/internal/live"
)

func named(name string) scores.Player {
	return scores.Player{ID: fmt.Sprintf("%x", sha256.Sum256([]byte(name))), Name: name}
}

const current = "current"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func score(t *testing.T, server Config, p scores.Player, run view.Record) {
	run.Rules = current
	must(t, server.Board.Rename(p))
	must(t, server.Board.Add(p.ID, run))
}

func newHall(t *testing.T) Config {
	t.Helper()
	board, err := scores.Open(scores.Config{Files: new(saves.Memory), Rules: current})
	if err != nil {
		t.Fatal(err)
	}
	return Config{
		Player: named("").ID, Board: board, Levels: contenttest.Rules(t).Campaign.Levels,
		Hub: new(live.Hub), Own: func() *live.Feed { return nil }, Session: t.Context(),
	}
}

func enter(t *testing.T, server Config) *tuitest.Game {
	return opened(t, server.Entry().Open)
}

// opened goes from the title to a screen.
func opened(t *testing.T, open func(*screen.Context) screen.Screen) *tuitest.Game {
	g := tuitest.Start(t, tuitest.Setup{})
	g.Must(g.Send(screen.Entry{Label: "This way", Open: open}))
	g.Play("click-on This way")
	return g
}

func battle(t *testing.T) view.Frame {
	return view.Frame{View: tuitest.Start(t, tuitest.Setup{Floor: 1}).Host.View()}
}

func TestTheScoreboard(t *testing.T) {
	server := newHall(t)
	g := enter(t, server)
	g.Golden("lobby/empty")
	for i, name := range []string{"Lantern", "", "深海の潜水士と長い名前のひとりです", "Zoe\u0308", "Pickaxe"} {
		run := view.Record{
			Mode: view.ModeDaily, Run: view.RunID{Number: 20300314}, LevelID: server.Levels[0].ID, Kit: "Surveyor", When: tuitest.Epoch.Unix(),
			Ending: def.Extracted, Score: 2400 - 600*i, Floor: 10 - 2*i, Turns: 120 - 21*i,
		}
		if i == 0 {
			run.Ending = def.Cleared
		} else if run.Score == 0 {
			run.Ending = def.Died
		}
		score(t, server, named(name), run)
		run.Mode = view.ModeReplay
		score(t, server, named(name), run)
	}
	g.Play("1", "expect number 2 of 5")
	g.Golden("lobby/day")
	g.Play("right", "expect Today", "left", "expect Wednesday 13 March", "expect Nobody", "left*9", "expect Friday 8 March", "tab")
	g.Golden("lobby/times")
}

func TestTablesOfOtherRulesStandApart(t *testing.T) {
	server := newHall(t)
	must(t, server.Board.Rename(named("Veteran")))
	must(t, server.Board.Add(named("Veteran").ID, view.Record{Mode: view.ModeDaily, Run: view.RunID{Number: 20300314}, Floor: 3}))
	must(t, server.Board.Add(named("Veteran").ID, view.Record{LevelID: server.Levels[0].ID, Turns: 77}))
	g := enter(t, server)
	g.Play("expect Today", "expect Nobody", "left", "expect Today", "expect other rules", "expect Veteran", "left", "expect Wednesday")
	g.Play("2", "expect Nobody", "right", "expect other rules", "expect Veteran")
}

func TestALongTableScrolls(t *testing.T) {
	server := newHall(t)
	g := enter(t, server)
	for i := range 40 {
		score(t, server, named(fmt.Sprint("Diver ", i+1)), view.Record{LevelID: server.Levels[0].ID, Turns: i + 1})
	}
	g.Play("2", "expect Diver 1 ", "pgdown*9", "expect Diver 40 ")
}

func TestChoosingANameAndAllowingWatchers(t *testing.T) {
	server := newHall(t)
	g := enter(t, server)
	score(t, server, named(""), view.Record{LevelID: server.Levels[0].ID, Turns: 1})
	g.Play("4 enter", "type Ann #1", "enter", "expect cannot hold #", "backspace*3 enter", "down enter")
	g.Golden("lobby/you")
	if s, entry := g.Host.Settings(), server.Board.Times(current, server.Levels[0].ID)[0]; s.Name != "Ann" || !s.Watchable || entry.Name != "Ann" {
		t.Errorf("the settings are %+v, and the entry %+v", s, entry)
	}
}

func TestTheListOfLiveRuns(t *testing.T) {
	server := newHall(t)
	own, leaving := server.Hub.Open(named("Myself")), server.Hub.Open(named("Leaving"))
	server.Own = own.Feed
	playing := server.Hub.Open(named("Lantern"))
	playing.Show(named("Lantern"), battle(t), "")
	playing.Feed().Join(t.Context())
	server.Hub.Open(scores.Player{})
	g := enter(t, server)
	g.Play("3 down")
	g.Must(g.Absent("Myself"))
	g.Golden("lobby/live")
	leaving.Close()
	g.Play("3", "expect ▸ Lantern") // the cursor stays on its player
}

func TestWatching(t *testing.T) {
	server := newHall(t)
	source := server.Hub.Open(named("Lantern"))
	source.Show(named("Lantern"), battle(t), "")
	var w *watcher
	g := opened(t, func(ctx *screen.Context) screen.Screen {
		w = newWatcher(ctx, server, source.Feed())
		return w
	})
	g.Golden("lobby/watching")
	next := w.wait()
	for range 3 { // the player does not wait for a watcher, who gets only the latest
		source.Show(named("Lantern"), view.Frame{}, "")
	}
	source.Close()
	g.Must(g.Send(next()))
	g.Play("expect Lantern has left", "esc")
	if w.watching.Err() == nil {
		t.Error("the watching has not ended")
	}
}
