package lobby

import (
	"context"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/watch"
	"lodefall/tui/serve/internal/live"
	"lodefall/tui/theme"
)

// watcher shows someone else's run as it happens.
type watcher struct {
	ctx    *screen.Context
	feed   *live.Feed
	viewer *watch.Viewer
	now    live.Snapshot
	// upTo is the latest day whose scored dive the watcher may see.
	upTo string
	// watching ends when the overlay is closed, or the connection.
	watching context.Context
	stop     context.CancelFunc
}

// snapshotMsg brings a watcher the next moment of its feed.
type snapshotMsg struct {
	to     *watcher
	moment *live.Snapshot
}

func newWatcher(ctx *screen.Context, server Config, feed *live.Feed) *watcher {
	w := &watcher{ctx: ctx, feed: feed, viewer: watch.NewViewer(ctx), upTo: ctx.Host.Watchable()}
	w.watching, w.stop = context.WithCancel(server.Session)
	feed.Join(w.watching)
	w.now = feed.Now(w.upTo)
	if !w.now.Brief {
		w.viewer.Show(w.now.Frame.View, w.now.Frame.Events)
	}
	return w
}

func (w *watcher) wait() tea.Cmd {
	if w.now.Over {
		return nil
	}
	number := w.now.Number
	return func() tea.Msg { return snapshotMsg{w, new(w.feed.After(w.watching, number, w.upTo))} }
}

// HandlesBack implements [screen.BackHandler].
func (*watcher) HandlesBack() {}

func (w *watcher) Update(msg tea.Msg) {
	if screen.Pressed(msg) == keys.Back {
		w.stop()
		w.ctx.Pop()
	}
	next, ok := msg.(snapshotMsg)
	if !ok || next.to != w || w.watching.Err() != nil {
		return
	}
	switch frame := next.moment.Frame; {
	case next.moment.Brief:
	case next.moment.Number == w.now.Number+1:
		w.viewer.Play(frame, 1)
	default: // its events do not start from what is shown
		w.viewer.Show(frame.View, frame.Events)
	}
	w.now = *next.moment
	w.ctx.Run(w.wait())
}

func (w *watcher) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InMenu, Line: []keys.Entry{keys.Back.As("stop watching")},
		About: "Someone else's run, as it happens. Nothing that you press reaches it.",
	}
}

func (w *watcher) Draw(c canvas.Canvas) {
	switch who := w.now.Player.DisplayName(); {
	case w.now.Over:
		c.Clear(theme.Style{})
		page.Empty(c, art.Diver, "The show is over.", who+" has left, or no longer lets others watch.")
	case w.now.Withheld:
		c.Clear(theme.Style{})
		page.Empty(c, art.Descent, who+" is in the scored daily dive.", "It is shown only to those whose own scored try is over.")
	case w.now.Frame.View.Run == nil:
		c.Clear(theme.Style{})
		page.Empty(c, art.Camp, who+" is between runs.", "The next one will appear here.")
	case w.now.Brief:
		c.Clear(theme.Style{})
		page.Empty(c, art.Descent, "Joining "+who+".", "The run is on another server.")
	default:
		w.viewer.Draw(c)
	}
	c.Zone(canvas.Tag{}, "")
}

// DrawFoot implements [screen.Footer].
func (w *watcher) DrawFoot(c canvas.Canvas) {
	if th := c.Theme(); !w.now.Over {
		c.Spans(c.Text(0, 0, "● Live  ", th.Danger.Bold()), 0, name(th, w.now.Player, th.Bright, c.W()/2)...)
		c.Line(0, canvas.Right, th.Dim.Span(fmt.Sprintf("%d watching", w.feed.Now(w.upTo).Watchers)))
	}
}
