package watch

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/hud"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/dive"
	"lodefall/tui/internal/screen"
	"lodefall/tui/theme"
)

const logLength = 600 // events

// Viewer draws a run as its player saw it, HUD and all. It takes no input, and
// nothing on it can be clicked.
type Viewer struct {
	owner *screen.Context
	// ctx is what the player's screens are given. Its clock is off, so they stand still.
	ctx     screen.Context
	current screen.Screen
	log     []event.Event

	// The playback that leads to ctx.View, the view that it starts from, and how many of the log's events are its own.
	playback *board.Playback
	timer    screen.Timer
	before   view.View
	fresh    int
}

// NewViewer returns an empty viewer, with the theme and the clock of its owner.
func NewViewer(owner *screen.Context) *Viewer {
	return &Viewer{owner: owner, ctx: screen.Context{Host: owner.Host, Shell: readOnlyShell{owner.Shell}}}
}

// Show shows a view at once, with what has happened before it.
func (s *Viewer) Show(v view.View, log []event.Event) {
	s.ctx.View, s.current, s.playback = v, nil, nil
	s.log = append(s.log[:0], log[max(len(log)-logLength, 0):]...)
}

// Play moves on to the next frame, and sets the events that led to it in
// motion at a pace, 1 being the usual. It returns the real time that takes.
func (s *Viewer) Play(frame view.Frame, pace float64) (length time.Duration) {
	before, clock := s.ctx.View, &s.owner.Clock
	s.Show(frame.View, append(s.log, frame.Events...))
	if !clock.On() || before.Screen != view.ScreenBattle || before.Battle == nil || !sameFloor(before, frame.View) {
		return 0
	}
	safely(func() {
		s.playback = board.NewPlayback(before.Battle, frame.View.Battle, frame.Events, s.owner.Access)
		length = time.Duration(float64(s.playback.Length()) / pace)
	})
	s.before, s.fresh, s.timer = before, min(len(frame.Events), len(s.log)), clock.Start(length)
	return time.Duration(float64(length) / clock.Speed)
}

// sameFloor reports whether the second view has no other board than the first.
func sameFloor(a, b view.View) bool {
	return b.Battle == nil || a.Run != nil && b.Run != nil && a.Run.Number == b.Run.Number && a.Run.Floor == b.Run.Floor
}

// Draw fills c, which should be at least 80 by 22.
func (s *Viewer) Draw(c canvas.Canvas) {
	c.Clear(theme.Style{})
	switch {
	case s.ctx.View.Run == nil:
		c.Line(c.H()/2, canvas.Center, c.Theme().Dim.Span("Between runs."))
	case !safely(func() { s.draw(c) }):
		c.Clear(theme.Style{})
		c.Line(c.H()/2, canvas.Center, c.Theme().Warning.Span("This frame is damaged, and cannot be shown."))
	}
	c.Zone(canvas.Tag{}, "")
}

func (s *Viewer) draw(c canvas.Canvas) {
	frame := s.frame()
	v := frame.View
	if v.Screen != view.ScreenResult {
		var top canvas.Canvas
		top, c = c.SplitY(1)
		hud.New(*v).DrawWith(top.Inset(1, 0), shownBattle(frame))
		board.Draw(c, frame)
	}
	build := dive.Screens[v.Screen]
	if build == nil {
		return
	}
	if s.current == nil || s.ctx.Theme != c.Theme() {
		s.ctx.Theme, s.ctx.Keys = c.Theme(), s.owner.Keys
		s.current = build(&s.ctx)
	}
	s.current.Draw(c)
}

func (s *Viewer) frame() board.Frame {
	frame := board.Frame{View: &s.ctx.View, Log: s.log}
	if s.playback == nil || !s.timer.Running() {
		return frame
	}
	frame.Playback, frame.Elapsed = s.playback, time.Duration(s.timer.Progress()*float64(s.playback.Length()))
	frame.Log = s.log[:min(len(s.log)-s.fresh+s.playback.Played(frame.Elapsed), len(s.log))]
	if frame.Elapsed < s.playback.Settled() || s.ctx.View.Screen != view.ScreenBattle {
		frame.View = &s.before
	}
	return frame
}

// shownBattle returns the battle as the HUD shows it to a watcher, who is not told the forecast.
func shownBattle(frame board.Frame) *view.Battle {
	switch {
	case frame.View.Battle == nil:
		return nil
	case frame.Playback != nil:
		return frame.Playback.At(frame.Elapsed)
	}
	return &view.Battle{Units: frame.View.Battle.Units}
}

// safely reports whether do ended without a panic. Screens trust their views,
// but a recording is a file that anyone may have edited, and no rules vouch for it.
func safely(do func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	do()
	return true
}

// readOnlyShell is the shell of screens that are only looked at.
type readOnlyShell struct{ screen.Shell }

func (readOnlyShell) Legal() []command.Command { return nil }

func (readOnlyShell) After(time.Duration, tea.Msg) {}
