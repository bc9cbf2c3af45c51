// Package lobby holds the screens that only a server has: the scoreboard, the
// runs that can be watched, and how the player appears to the others.
package lobby

import (
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/saves/scores"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/serve/internal/live"
	"lodefall/tui/theme"
)

// Config is what one player's lobby shows of a server.
type Config struct {
	// Player is their id. A guest has none.
	Player string
	Board  scores.Board
	// Recording returns a player's run, or says why it cannot be watched.
	Recording func(player string, run view.RunID) (view.Recording, error)
	Levels    []*def.Level
	Hub       *live.Hub
	// Own returns their own feed, if they have one.
	Own func() *live.Feed
	// Session ends with their connection, and with it all watching.
	Session context.Context
}

// Entry returns the title's way into the lobby.
func (c Config) Entry() screen.Entry {
	return screen.Entry{Label: "Scores and live runs", Hint: "The scoreboard, others' runs as they happen, and your name.", Open: c.open}
}

// me returns the player as the others see them.
func (c Config) me(ctx *screen.Context) scores.Player {
	return scores.Player{ID: c.Player, Name: ctx.Host.Settings().Name}
}

// tab is one of the lobby's pages.
type tab interface {
	screen.Screen
	// refresh reads the server's state again.
	refresh()
}

type lobby struct {
	ctx    *screen.Context
	server Config
	tabs   []tab
	open   int
}

var tabNames = []string{"Daily dive", "Best times", "Live", "You"}

// refreshMsg asks one lobby to look again.
type refreshMsg struct{ of *lobby }

const kindArrow = page.KindOwn

const refreshLength = 3 * time.Second

func (c Config) open(ctx *screen.Context) screen.Screen {
	s := &lobby{ctx: ctx, server: c, tabs: []tab{newDays(ctx, c), newTimes(ctx, c), &runs{ctx: ctx, server: c, upTo: ctx.Host.Watchable()}, &profile{ctx: ctx, server: c}}}
	s.Update(refreshMsg{s})
	return s
}

func (s *lobby) Update(msg tea.Msg) {
	action := screen.Pressed(msg)
	next, switched := page.SwitchTab(msg, s.open, len(s.tabs), false)
	switch index, picked := action.Pick(); {
	case msg == refreshMsg{s}:
		s.show(s.open)
		s.ctx.After(refreshLength, msg)

	case switched:
		s.show(next)
	case picked && index < len(s.tabs):
		s.show(index)
	default:
		s.tabs[s.open].Update(msg)
	}
}

func (s *lobby) show(index int) {
	s.open = index
	s.tabs[s.open].refresh()
}

func (s *lobby) Keys() screen.Keys {
	k := s.tabs[s.open].Keys()
	k.Context, k.Line = keys.InMenu, append(append([]keys.Entry{keys.Next.As("next page")}, k.Line...), keys.Back.Entry())
	return k
}

func (s *lobby) Draw(c canvas.Canvas) {
	th := c.Theme()
	head := page.Header{Title: "Scores", Colours: th.Lode, Aside: name(th, s.server.me(s.ctx), th.Accent, c.W())}
	top, body := page.Frame(c, s.ctx.Biome(), head).SplitY(2)
	widget.Tabs(top.Row(1).Inset(1, 0), page.KindTab, s.open, tabNames...)
	s.tabs[s.open].Draw(page.Panel(body, th.Accent))
}

// name returns a player's name with the tag that tells it from others like it.
func name(th *theme.Theme, p scores.Player, style theme.Style, room int) []theme.Span {
	return []theme.Span{style.Span(canvas.Truncate(p.DisplayName(), room-len(p.Tag())-1)), th.Dim.Span(" " + p.Tag())}
}

// column is one of a list's. The one with no width takes the room that is left.
type column struct {
	title string
	width int
	align canvas.Align
}

// drawList draws the columns' titles, and under them the rows that are in sight.
// A cell is told the room that it has.
func drawList(c canvas.Canvas, list *page.List, columns []column, cell func(row, column, room int) []theme.Span) {
	widths := lists.Map(columns, func(col column) int { return col.width })
	head, body := c.SplitY(1)
	width := 0
	list.Draw(body, 1, func(row canvas.Canvas, i int) {
		width = row.W()
		for n, at := range page.SplitColumns(row, widths...) {
			at.Line(0, columns[n].align, cell(i, n, at.W())...)
		}
	})
	for n, at := range page.SplitColumns(head.Sub(canvas.At(2, 0, width, 1)), widths...) {
		at.Line(0, columns[n].align, c.Theme().Dim.Span(columns[n].title))
	}
}
