// Package watch shows a run to someone who is not playing it. [New] plays a
// recording; a [Viewer] draws any run's frames, stored or live.
package watch

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/fight"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
)

// How long a frame stays at the usual speed, once it has come to rest.
const (
	boardDwell = 1100 * time.Millisecond
	calmDwell  = 250 * time.Millisecond
	otherDwell = 2200 * time.Millisecond
)

var speeds = [...]float64{0.5, 1, 2, 4, 8}

// player plays a recording.
type player struct {
	screen.Cover
	ctx    *screen.Context
	frames []view.Frame
	end    *view.Record
	viewer *Viewer

	at, speed int
	paused    bool
	// serial tells the latest nextMsg from those that a key has overtaken.
	serial int
}

// nextMsg asks a player for its next frame.
type nextMsg struct {
	of     *player
	serial int
}

// New returns an overlay that plays a recording, which must have a frame.
func New(ctx *screen.Context, rec view.Recording) screen.Screen {
	p := &player{ctx: ctx, frames: rec.Frames, end: rec.End, viewer: NewViewer(ctx), speed: slices.Index(speeds[:], 1)}
	p.seek(0)
	return p
}

func (p *player) last() int { return len(p.frames) - 1 }

func (p *player) floor(frame int) int { return p.frames[frame].View.Run.Floor }

// seek shows a frame at once.
func (p *player) seek(frame int) {
	p.at = min(max(frame, 0), p.last())
	p.viewer.Show(p.frames[p.at].View, p.eventsTo(p.at))
	p.wait(0)
}

// eventsTo returns the latest events, up to those that led to a frame.
func (p *player) eventsTo(frame int) (log []event.Event) {
	for ; frame >= 0 && len(log) < logLength; frame-- {
		log = slices.Concat(p.frames[frame].Events, log)
	}
	return log
}

func (p *player) advance() {
	if p.at < p.last() {
		p.at++
		p.wait(p.viewer.Play(p.frames[p.at], speeds[p.speed]))
	}
}

// wait asks for the next frame, once this one has played and been seen.
func (p *player) wait(playing time.Duration) {
	p.serial++
	if p.paused = p.paused || p.at == p.last(); p.paused {
		return
	}
	dwell := otherDwell
	if v := p.frames[p.at].View; v.Screen == view.ScreenBattle && v.Battle.Calm {
		dwell = calmDwell
	} else if v.Screen == view.ScreenBattle {
		dwell = boardDwell
	}
	p.ctx.After(playing+time.Duration(float64(dwell)/speeds[p.speed]), nextMsg{p, p.serial})
}

// toggle pauses, or plays on. From the end it starts again.
func (p *player) toggle() {
	if p.paused = !p.paused; p.paused {
		p.wait(0)
	} else if p.at == p.last() {
		p.seek(0)
	} else {
		p.advance()
	}
}

func (p *player) setSpeed(speed int) {
	p.speed = min(max(speed, 0), len(speeds)-1)
	p.wait(0)
}

// floorStart returns the first frame of the floor that a frame is on.
func (p *player) floorStart(frame int) int {
	for frame > 0 && p.floor(frame-1) == p.floor(frame) {
		frame--
	}
	return frame
}

func (p *player) nextFloor() int {
	frame := p.at
	for frame < p.last() && p.floor(frame) == p.floor(p.at) {
		frame++
	}
	return frame
}

func (p *player) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case nextMsg:
		if msg.of == p && msg.serial == p.serial {
			p.advance()
		}
	case screen.KeyMsg:
		p.press(msg.Action)
	case screen.ClickMsg:
		p.point(msg.Tag)
	case screen.DragMsg:
		p.point(msg.To)
	}
}

func (p *player) press(action keys.Action) {
	switch action {
	case keys.Pause:
		p.toggle()
	case keys.Confirm:
		if p.frames[p.at].View.Screen == view.ScreenResult { // as its button says
			p.ctx.Pop()
		} else {
			p.toggle()
		}
	case keys.Left:
		p.paused = true
		p.seek(p.at - 1)
	case keys.Right:
		p.paused = true
		p.advance()
	case keys.Up:
		p.setSpeed(p.speed + 1)
	case keys.Down:
		p.setSpeed(p.speed - 1)
	case keys.Next, keys.PageDown:
		p.seek(p.nextFloor())
	case keys.Previous, keys.PageUp:
		p.seek(p.floorStart(max(p.at-1, 0)))
	case keys.Log:
		p.paused = true
		p.wait(0)
		p.ctx.Push(fight.NewLog(p.ctx, p.eventsTo(p.at), "", "What has happened in the run up to this frame."))
	default:
	}
}

func (p *player) point(tag canvas.Tag) {
	if tag.Kind == kindFrame {
		p.seek(tag.N)
	}
}

func (p *player) Keys() screen.Keys {
	toggle := "pause"
	if p.paused {
		toggle = "play"
	}
	return screen.Keys{
		Context: keys.InRecording,
		Line: []keys.Entry{
			keys.Pause.As(toggle), keys.LeftRight("step"), keys.UpDown("speed"), keys.Next.As("next floor"),
			keys.Log.Entry(), keys.Back.As("close"), keys.Previous.As("floor before"),
		},
		About: "A recorded run, a turn at a time. The bar is the whole run, in the colours of its floors: click or drag on it to go there.",
		Terms: p.runDetails(),
	}
}

func (p *player) Draw(c canvas.Canvas) {
	p.viewer.Draw(c)
	if p.at < p.last() && !p.viewer.timer.Running() {
		drawNext(c.Row(c.H()-1), p.frames[p.at+1].Events)
	}
	c.Zone(keys.Confirm.Tag(), "")
}
