package board

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/event"
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// DrawLog fills c with the latest events, less the last back lines, and
// returns how far back it could go.
func DrawLog(c canvas.Canvas, log []event.Event, back int) int {
	th := c.Theme()
	var lines []theme.Span // the latest first
	for line := range logLines(th, log) {
		if len(lines) >= c.H()+back {
			break
		}
		for _, part := range slices.Backward(canvas.Wrap(line.Text, c.W())) {
			lines = append(lines, line.Style.Span(part))
		}
	}
	back = max(min(back, len(lines)-c.H()), 0)
	lines = lines[back:min(back+c.H(), len(lines))]
	for i, line := range lines {
		c.Spans(0, len(lines)-1-i, line)
	}
	return back
}

// line is an event in words.
type line struct {
	theme.Span
	of event.Event
}

// idle reports whether an event is a blow that did nothing.
func idle(e event.Event) bool { return e.Kind == event.Damaged && e.Amount == 0 }

// logLines yields the log in words, the latest first. What happened several times in a row is counted.
func logLines(th *theme.Theme, log []event.Event) iter.Seq[line] {
	return func(yield func(line) bool) {
		var last line
		times := 0
		flush := func() bool {
			if times > 1 {
				last.Text = strings.TrimSuffix(last.Text, ".") + " ×" + strconv.Itoa(times) + "."
			}
			return times == 0 || yield(last)
		}
		for i, e := range slices.Backward(log) {
			income := e.Kind == event.CoinChanged && i > 0 && log[i-1].Kind == event.TurnStarted
			switch text := e.String(); {
			case text == "" || income || idle(e):
			case text == last.Text && e.Kind == event.Undone:
			case text == last.Text:
				times++
			case !flush():
				return
			default:
				last, times = line{eventStyle(th, e).Span(text), e}, 1
			}
		}
		flush()
	}
}

// logPanel draws the log in a panel of its own.
func (p *painter) logPanel(box canvas.Canvas) {
	DrawLog(section(box, "Log"), p.Log, 0)
	box.Zone(canvas.Tag{Kind: KindLog}, "")
}

// message draws the frame's message at the foot of c or, lacking both that and
// a log panel, the latest events. It returns the rest of c.
func (p *painter) message(c canvas.Canvas, logged bool) canvas.Canvas {
	spans := p.Message
	if spans == nil && !logged && !p.Footed {
		spans = append(latest(p.th, p.Log, c.W()-2), theme.Span{Text: " "})
	}
	rest, foot := c.SplitY(c.H() - len(canvas.WrapSpans(c.W()-2, spans...)))
	foot.Inset(1, 0).Paragraph(0, canvas.Left, spans...)
	return rest
}

// DrawLatest draws the latest events on a row, unless a frame of w by h has a panel for them.
func DrawLatest(row canvas.Canvas, log []event.Event, w, h int) {
	if arrange(w, h).log.H == 0 {
		row.Line(0, canvas.Left, latest(row.Theme(), log, row.W())...)
	}
}

func eventStyle(th *theme.Theme, e event.Event) theme.Style {
	switch e.Kind {
	case event.Damaged, event.Killed:
		if e.Unit == event.Diver {
			return th.Danger
		}
		if e.Crit {
			return th.Gold
		}
		return th.Text
	case event.Lodefall, event.Eaten, event.Woke, event.RivalTurned, event.LiftClosed, event.Returned, event.Gated:
		return th.Warning
	case event.Healed:
		if e.Unit == event.Diver {
			return th.Good
		}
		return th.Text
	case event.Won, event.LiftArrived:
		return th.Good
	case event.Drilled, event.PickedUp, event.Opened, event.Pocketed, event.GoldChanged:
		return th.Gold
	case event.Novelty, event.Said:
		return th.Accent
	case event.TurnStarted, event.Undone, event.Entered:
		return th.Dim
	default:
		return th.Text
	}
}

// latest tells what the last card or turn did, in as much of it as fits one line.
// What hurt the diver, or would puzzle them, is kept before all else.
func latest(th *theme.Theme, log []event.Event, width int) []theme.Span {
	from := len(log)
	for from > 0 && !slices.Contains(lineStarts[:], log[from-1].Kind) {
		from--
	}
	if from > 0 && log[from-1].Kind == event.Undone {
		from--
	}
	lines := slices.Collect(logLines(th, log[from:]))
	told := make([]theme.Span, len(lines))
	for _, important := range [...]bool{true, false} {
		for i, l := range lines {
			e := l.of
			if e.Kind == event.TurnStarted || e.Kind == event.CoinChanged || e.Kind == event.Novelty ||
				important != (e.Kind == event.Damaged && e.Unit == event.Diver || slices.Contains(puzzling[:], e.Kind)) {
				continue
			}
			if canvas.Width(l.Text) < width {
				told[len(lines)-1-i], width = l.Style.Span(l.Text+" "), width-canvas.Width(l.Text)-1
			}
		}
	}
	return told
}

// lineStarts are the events that start a new line of latest events.
var lineStarts = [...]event.Kind{event.TurnEnded, event.Played, event.Undone}

// puzzling are the events that the board alone would not explain.
var puzzling = [...]event.Kind{event.Gated, event.Moved, event.Woke, event.Eaten}
