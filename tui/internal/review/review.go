// Package review shows the turns that cost a run most, with a better line for each.
package review

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// stepsAtOnce is how much work is done between two frames of the progress bar.
const stepsAtOnce = 4

// overlay is a review: its progress while it works, and then what it has found.
type overlay struct {
	screen.Cover
	ctx      *screen.Context
	review   *host.Review
	progress host.ReviewProgress
	err      error
	// viewer is set once there are moments to show.
	viewer *viewer
}

// progressMsg is an overlay's news of its review. One that has been closed gets none, and so asks for no more work.
type progressMsg struct {
	of       *overlay
	progress host.ReviewProgress
	err      error
}

// Open starts to review a run, over the screen.
func Open(ctx *screen.Context, run view.RunID) {
	o := &overlay{ctx: ctx, review: ctx.Host.Review(run)}
	ctx.Push(o)
	ctx.Run(o.work)
}

// work runs in the background, so it touches nothing of o but the review.
func (o *overlay) work() tea.Msg {
	msg := progressMsg{of: o}
	for i := 0; i < stepsAtOnce && msg.progress.Report == nil && msg.err == nil; i++ {
		msg.progress, msg.err = o.review.Step()
	}
	return msg
}

func (o *overlay) working() bool { return o.progress.Report == nil && o.err == nil }

func (o *overlay) Update(msg tea.Msg) {
	if news, ok := msg.(progressMsg); ok && news.of == o {
		if o.progress, o.err = news.progress, news.err; o.working() {
			o.ctx.Run(o.work)
			return
		}
		if report := o.progress.Report; report != nil && len(report.Moments) > 0 {
			o.viewer = newViewer(o.ctx, o.review, report)
		}
		return
	}
	switch action := screen.Pressed(msg); {
	case action == keys.Confirm && o.viewer == nil && !o.working():
		o.ctx.Pop()
	case o.viewer != nil:
		o.viewer.update(msg)
	}
}

func (o *overlay) Keys() screen.Keys {
	k := screen.Keys{Context: keys.InMenu, Line: []keys.Entry{keys.Back.As("close")}, About: present.AboutReview}
	if o.working() {
		k.Line[0] = keys.Back.As("cancel")
	} else if o.viewer != nil {
		k.Line, k.About = o.viewer.keys(), k.About+" "+present.Unreviewed(o.progress.Report)
	}
	return k
}

func (o *overlay) Draw(c canvas.Canvas) {
	if o.viewer != nil {
		o.viewer.draw(c)
		return
	}
	th := c.Theme()
	body := page.Frame(c, o.ctx.Biome(), page.Header{Title: "Review", Colours: th.Deep})
	switch report := o.progress.Report; {
	case o.err != nil:
		page.Empty(body, art.Descent, "This run cannot be reviewed", present.Capitalize(o.err.Error())+".")
	case report == nil:
		const steps = 100
		in := body.Centered(40, 3)
		in.Line(0, canvas.Center, th.Text.Span("Playing your fights again…"))
		widget.Meter{Value: int(o.progress.Done * steps), Max: steps, Style: th.Accent}.Draw(in.Row(2))
	case report.Turns == 0:
		page.Empty(body, art.Descent, "Nothing to review", present.Verdict(report)+" "+present.Unreviewed(report))
	default:
		page.Empty(body, art.Victory, "No mistakes", present.Verdict(report)+" "+present.Unreviewed(report))
	}
}

// DrawFoot implements [screen.Footer].
func (o *overlay) DrawFoot(c canvas.Canvas) {
	if o.viewer != nil {
		o.viewer.drawFoot(c)
	}
}
