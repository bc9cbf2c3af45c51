package review

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/bot/review"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
)

// dwell is how long a step stays before the next, while a line plays.
const dwell = 700 * time.Millisecond

// side is one of a moment's two lines.
type side int

const (
	played side = iota
	better
)

// The zones of a viewer. N is the moment, or the side; M is the step.
const (
	kindMoment = board.KindLog + 1 + iota
	kindStep
)

// viewer steps through the lines of a report's moments, on the board.
type viewer struct {
	ctx    *screen.Context
	review *host.Review
	report *review.Report

	index int
	side  side
	// step counts those of the line that have been made. At 0 the board is as it was.
	step int

	// playback is the last step in motion.
	playback *board.Playback
	timer    screen.Timer
	// serial tells the latest nextMsg from those that a key has overtaken.
	serial int
}

// nextMsg asks a viewer that is playing a line for its next step.
type nextMsg struct {
	of     *viewer
	serial int
}

func newViewer(ctx *screen.Context, r *host.Review, report *review.Report) *viewer {
	return &viewer{ctx: ctx, review: r, report: report}
}

func (v *viewer) moment() *review.Moment { return &v.report.Moments[v.index] }

func (v *viewer) line(s side) review.Line {
	if s == better {
		return v.moment().Better
	}
	return v.moment().Played
}

func (v *viewer) steps() []present.LineStep { return present.LineSteps(v.line(v.side)) }

func (v *viewer) ended() bool { return v.step == len(v.steps()) }

// after returns the game when so many steps have been made, and all that they did.
func (v *viewer) after(steps int) (*view.View, []event.Event) {
	if steps == 0 {
		return &v.moment().View, nil
	}
	moves := v.line(v.side).Moves[:v.steps()[steps-1].Moves]
	var log []event.Event
	for _, move := range moves {
		log = append(log, move.Events...)
	}
	return &moves[len(moves)-1].After, log
}

// show goes to a step at once, and stops any play.
func (v *viewer) show(index int, s side, step int) {
	v.index, v.side, v.playback, v.timer = index, s, nil, screen.Timer{}
	v.step, v.serial = min(max(step, 0), len(v.steps())), v.serial+1
	if v.step > 0 {
		before, done := v.after(v.step - 1)
		now, log := v.after(v.step)
		v.playback = board.NewPlayback(before.Battle, now.Battle, log[len(done):], v.ctx.Access)
	}
}

// advance sets the next step in motion. With on, the rest of the line follows.
func (v *viewer) advance(on bool) {
	if v.ended() {
		return
	}
	v.show(v.index, v.side, v.step+1)
	clock := &v.ctx.Clock
	if v.timer = clock.Start(v.playback.Length()); on && clock.On() && !v.ended() {
		v.ctx.After(time.Duration(float64(v.playback.Settled()+dwell)/clock.Speed), nextMsg{v, v.serial})
	}
}

// next returns what Confirm does, which in turn shows all that there is.
func (v *viewer) next() (label string, do func()) {
	switch {
	case !v.ended() && v.side == played:
		return "play yours", func() { v.advance(true) }
	case !v.ended():
		return "play the better", func() { v.advance(true) }
	case v.side == played:
		return "play the better", func() {
			if v.show(v.index, better, 0); v.ctx.Clock.On() {
				v.ctx.After(dwell, nextMsg{v, v.serial})
			}
		}
	case v.index < len(v.report.Moments)-1:
		return "next turn", func() { v.turn(1) }
	default:
		return "from the first", func() { v.turn(1) }
	}
}

func (v *viewer) turn(by int) {
	n := len(v.report.Moments)
	v.show((v.index+by+n)%n, played, 0)
}

func (v *viewer) update(msg tea.Msg) {
	switch msg := msg.(type) {
	case nextMsg:
		if msg.of == v && msg.serial == v.serial {
			v.advance(true)
		}
	case screen.KeyMsg:
		v.press(msg.Action)
	case screen.ClickMsg:
		v.click(msg.Tag)
	}
}

func (v *viewer) press(action keys.Action) {
	switch action {
	case keys.Confirm:
		_, do := v.next()
		do()
	case keys.Right:
		v.advance(false)
	case keys.Left:
		v.show(v.index, v.side, v.step-1)
	case keys.Up:
		v.show(v.index, played, 0)
	case keys.Down:
		v.show(v.index, better, 0)
	case keys.Next, keys.PageDown:
		v.turn(1)
	case keys.Previous, keys.PageUp:
		v.turn(-1)
	case keys.Hint:
		v.retry()
	default:
		if index, ok := action.Pick(); ok && index < len(v.report.Moments) {
			v.show(index, played, 0)
		}
	}
}

func (v *viewer) click(tag canvas.Tag) {
	switch tag.Kind {
	case kindMoment:
		v.show(tag.N, played, 0)
	case kindStep:
		v.show(v.index, side(tag.N), tag.M)
	default:
	}
}

func (v *viewer) retry() {
	v.show(v.index, v.side, v.step)
	if err := v.review.Retry(v.moment()); err != nil {
		v.ctx.Warn(present.Capitalize(err.Error()) + ".")
		return
	}
	v.ctx.Detour()
}

func (v *viewer) keys() []keys.Entry {
	label, _ := v.next()
	line := []keys.Entry{keys.Confirm.As(label), keys.LeftRight("step"), keys.UpDown("line")}
	if len(v.report.Moments) > 1 {
		line = append(line, keys.Next.As("turn"))
	}
	return append(line, keys.Back.As("close"), keys.Hint.As("try it again"))
}
