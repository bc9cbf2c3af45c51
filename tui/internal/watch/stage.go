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

const (
	logLength = 600 // events
	particles = 12
)

// Stage draws a run as its player saw it, HUD and all. It takes no input, and
// nothing on it can be clicked.
type Stage struct {
	viewer *screen.Context
	// ctx is what the player's screens are given. Its clock is off, so they stand still.
	ctx  screen.Context
	stop screen.Screen
	log  []event.Event

	// The playback that leads to ctx.View, the view that it starts from, and how many of the log's events are its own.
	reel   *board.Reel
	timer  screen.Timer
	before view.View
	fresh  int
}

// NewStage returns an empty stage, drawn in the viewer's theme and moved by their clock.
func NewStage(viewer *screen.Context) *Stage {
	return &Stage{viewer: viewer, ctx: screen.Context{Host: viewer.Host, Shell: onlooker{viewer.Shell}}}
}

// Cut shows a view at once, with what has happened before it.
func (s *Stage) Cut(v view.View, log []event.Event) {
	s.ctx.View, s.stop, s.reel = v, nil, nil
	s.log = append(s.log[:0], log[max(len(log)-logLength, 0):]...)
}

// Play moves on to the next frame, and sets the events that led to it in
// motion at a pace, 1 being the usual. It returns the real time that takes.
func (s *Stage) Play(frame view.Frame, pace float64) (length time.Duration) {
	before, clock := s.ctx.View, &s.viewer.Clock
	s.Cut(frame.View, append(s.log, frame.Events...))
	if !clock.On() || before.Screen != view.ScreenBattle || before.Battle == nil || !sameFloor(before, frame.View) {
		return 0
	}
	safely(func() {
		motion := board.Motion{SoftFlash: s.viewer.Access.SoftFlash, Particles: s.viewer.Access.Particles(particles)}
		s.reel = board.NewReel(before.Battle, frame.View.Battle, frame.Events, motion)
		length = time.Duration(float64(s.reel.Length()) / pace)
	})
	s.before, s.fresh, s.timer = before, min(len(frame.Events), len(s.log)), clock.Start(length)
	return time.Duration(float64(length) / clock.Speed)
}

// sameFloor reports whether the second view has no other board than the first.
func sameFloor(a, b view.View) bool {
	return b.Battle == nil || a.Run != nil && b.Run != nil && a.Run.Number == b.Run.Number && a.Run.Floor == b.Run.Floor
}

// Draw fills c, which should be at least 80 by 22.
func (s *Stage) Draw(c canvas.Canvas) {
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

func (s *Stage) draw(c canvas.Canvas) {
	scene := s.scene()
	v := scene.View
	if v.Screen != view.ScreenResult {
		var top canvas.Canvas
		top, c = c.SplitY(1)
		hud.New(*v).DrawWith(top.Inset(1, 0), shownBattle(scene))
		board.Draw(c, scene)
	}
	build := dive.Screens[v.Screen]
	if build == nil {
		return
	}
	if s.stop == nil || s.ctx.Theme != c.Theme() {
		s.ctx.Theme, s.ctx.Keys = c.Theme(), s.viewer.Keys
		s.stop = build(&s.ctx)
	}
	s.stop.Draw(c)
}

func (s *Stage) scene() board.Scene {
	scene := board.Scene{View: &s.ctx.View, Log: s.log}
	if s.reel == nil || !s.timer.Running() {
		return scene
	}
	scene.Reel, scene.Elapsed = s.reel, time.Duration(s.timer.Progress()*float64(s.reel.Length()))
	scene.Log = s.log[:min(len(s.log)-s.fresh+s.reel.Played(scene.Elapsed), len(s.log))]
	if scene.Elapsed < s.reel.Settled() || s.ctx.View.Screen != view.ScreenBattle {
		scene.View = &s.before
	}
	return scene
}

// shownBattle returns the battle as the HUD shows it to a watcher, who is not told the forecast.
func shownBattle(scene board.Scene) *view.Battle {
	switch {
	case scene.View.Battle == nil:
		return nil
	case scene.Reel != nil:
		return scene.Reel.At(scene.Elapsed)
	}
	return &view.Battle{Units: scene.View.Battle.Units}
}

// safely reports whether do ended without a panic. Screens trust their views,
// but a recording is a file that anyone may have edited, and no rules vouch for it.
func safely(do func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	do()
	return true
}

// onlooker is the shell of screens that are only looked at.
type onlooker struct{ screen.Shell }

func (onlooker) Legal() []command.Command { return nil }

func (onlooker) After(time.Duration, tea.Msg) {}
