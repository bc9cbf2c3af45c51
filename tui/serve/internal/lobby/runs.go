package lobby

import (
	"fmt"
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
	"lodefall/tui/serve/internal/live"
	"lodefall/tui/theme"
)

// runs is the tab of those who let others watch.
type runs struct {
	ctx    *screen.Context
	server Config
	feeds  []*live.Feed
	list   page.List
	// upTo is the latest day whose scored dive the player may see.
	upTo string
}

var runColumns = []column{
	{"Diver", 0, canvas.Left}, {"Where", 22, canvas.Left}, {"Health", 7, canvas.Right}, {"At risk", 8, canvas.Right}, {"Watching", 9, canvas.Right},
}

// refresh keeps the cursor on its player, whoever else has come or gone.
func (s *runs) refresh() {
	own := s.server.Own()
	feeds := slices.DeleteFunc(s.server.Hub.Feeds(), func(f *live.Feed) bool { return f == own })
	if len(s.feeds) > 0 {
		s.list.Cursor = max(slices.Index(feeds, s.feeds[s.list.Cursor]), 0)
	}
	s.feeds = feeds
	s.list.SetCount(len(feeds))
}

func (s *runs) Update(msg tea.Msg) {
	s.list.Update(msg)
	if _, clicked := page.Clicked(msg); !clicked && screen.Pressed(msg) != keys.Confirm || len(s.feeds) == 0 {
		return
	}
	w := newWatcher(s.ctx, s.server, s.feeds[s.list.Cursor])
	s.ctx.Push(w)
	w.ctx.Run(w.wait())
}

func (s *runs) Keys() screen.Keys {
	return screen.Keys{
		Line:  []keys.Entry{keys.UpDown("choose"), keys.Confirm.As("watch")},
		About: "Those who let others watch their runs. Nothing that a watcher presses reaches the run.",
	}
}

func (s *runs) Draw(c canvas.Canvas) {
	if len(s.feeds) == 0 {
		page.Empty(c, art.Diver, "Nobody else is showing a run just now.", "You can let others watch yours, under You.")
		return
	}
	drawList(c, &s.list, runColumns, s.cell)
}

func (s *runs) cell(row, column, room int) []theme.Span {
	th, now := s.ctx.Theme, s.feeds[row].Now(s.upTo)
	var span theme.Span
	switch run := now.Frame.View.Run; {
	case column == 0:
		return name(th, now.Player, th.Text, room)
	case column == 1:
		span = location(th, now)
	case column == 2 && run != nil:
		span = th.Health.Span(fmt.Sprintf("%d/%d", run.Health, run.MaxHealth))
	case column == 3 && run != nil:
		span = th.Gold.Span(present.Thousands(run.AtRisk))
	case column == 4 && now.Watchers > 0:
		span = th.Text.Span(strconv.Itoa(now.Watchers))
	}
	return []theme.Span{span}
}

func location(th *theme.Theme, now live.Snapshot) theme.Span {
	run := now.Frame.View.Run
	switch {
	case now.Over:
		return th.Dim.Span("gone")
	case now.Withheld:
		return th.Accent.Span("Daily, after your try")
	case run == nil:
		return th.Dim.Span("between runs")
	case run.Mode == view.ModeSandbox, run.Mode == view.ModeTutorial:
		return th.Text.Span("the " + run.Mode.String())
	case run.Mode == view.ModeDaily:
		return th.Accent.Span(fmt.Sprintf("Daily, floor %d", run.Floor))
	}
	return th.Text.Span(fmt.Sprintf("%s, floor %d", canvas.Truncate(run.Level, 12), run.Floor))
}
