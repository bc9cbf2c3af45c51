package review

import (
	"fmt"
	"strconv"

	"lodefall/game/bot/review"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

func (v *viewer) draw(c canvas.Canvas) {
	c.Clear(theme.Style{})
	top, body := c.SplitY(1)
	frame, shown := v.frame()
	if frame.Tray = v.drawLines; !v.ended() { // at the end, what the turn did takes the place of the hand
		frame.Message = handOf(c.Theme(), frame.View.Battle, c.W()-2)
	}
	board.Draw(body, frame)
	v.drawHeading(top.Inset(1, 0), shown.Units[0])
}

// frame returns the board at the step, and the battle as it looks there.
func (v *viewer) frame() (board.Frame, *view.Battle) {
	now, log := v.after(v.step)
	frame := board.Frame{View: now, Log: log}
	if v.step == 0 {
		return frame, now.Battle
	}
	// What follows a line is hidden, so its last step stays on the board.
	frame.Playback, frame.Elapsed, frame.Stay = v.playback, v.playback.Length(), v.ended()
	if v.timer.Running() {
		frame.Elapsed = v.timer.Elapsed()
	}
	if frame.Stay || frame.Elapsed < v.playback.Settled() {
		frame.View, _ = v.after(v.step - 1)
		return frame, v.playback.At(frame.Elapsed)
	}
	return frame, now.Battle
}

// drawHeading draws a tab for each moment, and the diver's health.
func (v *viewer) drawHeading(c canvas.Canvas, diver view.Unit) {
	th := c.Theme()
	vitals := []theme.Span{th.Health.Span(fmt.Sprintf("%s %d/%d", theme.GlyphHealth, max(diver.Health, 0), diver.MaxHealth))}
	if diver.Armour > 0 {
		vitals = append(vitals, th.Armour.Span(fmt.Sprintf(" %s %d", theme.GlyphArmour, diver.Armour)))
	}
	c.Line(0, canvas.Right, vitals...)
	var tabs []theme.Span
	for i := range v.report.Moments {
		m, style := &v.report.Moments[i], th.Warning
		if m.Played.Dies {
			style = th.Danger
		}
		tabs = append(tabs, style.Span(present.MomentPlace(m)))
	}
	_, c = c.SplitX(c.Spans(0, 0, th.Accent.Bold().Span("Review ")))
	c, _ = c.SplitX(-canvas.SpansWidth(vitals...) - 1)
	widget.Chips(c, kindMoment, v.index, tabs...)
}

// drawLines draws the lesson, and under it the two lines.
func (v *viewer) drawLines(c canvas.Canvas) {
	const lineRows, captionRows = 2, 1
	th, m := c.Theme(), v.moment()
	in := widget.Panel(c, "This turn cost "+present.MomentCost(m), false)
	room := in.H() - 2*lineRows + captionRows
	lesson := render.Prose(th, present.Lesson(m))
	if len(canvas.WrapSpans(in.W(), lesson...)) > room {
		lesson = render.Prose(th, present.ShortLesson(m))
	}
	rows := min(len(canvas.WrapSpans(in.W(), lesson...)), room)
	words, rest := in.SplitY(rows)
	words.Paragraph(0, canvas.Left, lesson...)
	if rest.H() > 2*lineRows || rest.H() > 2 && v.fitOneRow(rest.W()) {
		_, rest = rest.SplitY(1)
	}
	first := 1
	if _, n := v.layOut(played, rest.W()); rest.H() >= 2*lineRows {
		first = min(n, rest.H()/2)
	}
	yours, best := rest.SplitY(first)
	v.drawLine(yours, played)
	v.drawLine(best, better)
}

// labelWidth is the columns before a line's steps.
const labelWidth = 17

// chip is a step's place among its line's.
type chip struct {
	x, y int
	text string
}

// layOut wraps a line's steps, after the board as it was, and returns how many rows they take.
func (v *viewer) layOut(s side, width int) (chips []chip, rows int) {
	const gap = 1
	width -= labelWidth
	texts := []string{"start"}
	for _, step := range present.LineSteps(v.line(s)) {
		texts = append(texts, step.Text)
	}
	x := 0
	for _, text := range texts {
		text = " " + canvas.Truncate(text, width-2-gap) + " "
		if x+canvas.Width(text) > width-gap {
			x, rows = 0, rows+1
		}
		chips, x = append(chips, chip{x, rows, text}), x+canvas.Width(text)+gap
	}
	return chips, rows + 1
}

func (v *viewer) fitOneRow(width int) bool {
	_, yours := v.layOut(played, width)
	_, best := v.layOut(better, width)
	return yours+best == 2
}

func (v *viewer) drawLine(c canvas.Canvas, s side) {
	th, active := c.Theme(), s == v.side
	name, hue := "You", th.Danger
	if s == better {
		name, hue = "Better", th.Good
	}
	c.Zone(canvas.Tag{Kind: kindStep, N: int(s)}, "")
	if active {
		c.Text(0, 0, theme.GlyphPointer, hue)
	}
	c.Spans(2, 0, hue.Bold().Span(fmt.Sprintf("%-7s", name)), hue.Span(outcome(v.line(s))))

	chips, rows := v.layOut(s, c.W())
	_, c = c.SplitX(labelWidth)
	top := 0
	if active {
		top = min(chips[v.step].y, max(rows-c.H(), 0))
	}
	for i, at := range chips {
		style, text, y := th.Dim, at.text, at.y-top
		switch {
		case active && i == v.step:
			if style = th.Solid(hue); !th.Pictorial() {
				text = "[" + text[1:len(text)-1] + "]"
			}
		case active:
			style = th.Text
		}
		c.Sub(canvas.At(at.x, y, canvas.Width(text), 1)).Zone(canvas.Tag{Kind: kindStep, N: int(s), M: i}, "")
		if end := c.Text(at.x, y, text, style); i < len(chips)-1 {
			c.Text(end, y, "→", th.Frame)
		}
	}
}

// outcome says in a few columns where a line leaves the diver.
func outcome(l review.Line) string {
	if l.Dies {
		return theme.GlyphFailed + " dies"
	}
	return theme.GlyphHealth + " " + strconv.Itoa(l.Health)
}

// handOf names the cards in hand, on one line.
func handOf(th *theme.Theme, b *view.Battle, width int) []theme.Span {
	spans := []theme.Span{}
	for i, card := range b.Hand {
		lead := th.Dim.Span(" · ")
		if i == 0 {
			lead.Text = "Hand: "
		}
		name := render.CardStyle(th, card.Type).Span(card.Name)
		if canvas.SpansWidth(spans...)+canvas.SpansWidth(lead, name) > width-2 {
			return append(spans, th.Dim.Span(" …"))
		}
		spans = append(spans, lead, name)
	}
	return spans
}

// drawFoot sums the review up, and offers the turn to be tried again.
func (v *viewer) drawFoot(c canvas.Canvas) {
	th := c.Theme()
	button := v.ctx.KeyButton(keys.Hint, "Try it again")
	button.Disabled = v.review.CheckRetry() != nil
	words, right := c.SplitX(-button.Width())
	button.Draw(right, 0, 0)
	verdict := th.Dim.Span(present.Verdict(v.report))
	if v.report.Stopped != "" {
		verdict = th.Warning.Span("Only the start of the run was reviewed: " + v.ctx.Keys.Key(keys.Help) + " says why.")
	}
	words.Line(0, canvas.Left, verdict)
}
