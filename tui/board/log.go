package board

import (
	"slices"

	"lodefall/game/event"
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// DrawLog fills c with the latest events, less the last back lines, and
// returns how far back it could go.
func DrawLog(c canvas.Canvas, log []event.Event, back int) int {
	th := c.Theme()
	var lines []theme.Span // the latest first
	for i, e := range slices.Backward(log) {
		if len(lines) >= c.H()+back {
			break
		}
		income := e.Kind == event.CoinChanged && i > 0 && log[i-1].Kind == event.TurnStarted
		if text := e.String(); text != "" && !income {
			for _, line := range slices.Backward(canvas.Wrap(text, c.W())) {
				lines = append(lines, eventStyle(th, e).Span(line))
			}
		}
	}
	back = max(min(back, len(lines)-c.H()), 0)
	lines = lines[back:min(back+c.H(), len(lines))]
	for i, line := range lines {
		c.Spans(0, len(lines)-1-i, line)
	}
	return back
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
	case event.Woke, event.RivalTurned, event.LiftClosed, event.Returned, event.Gated:
		return th.Warning
	case event.Won, event.Healed, event.LiftArrived:
		return th.Good
	case event.PickedUp, event.Opened, event.Pocketed, event.GoldChanged:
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
// What hurt the diver is kept before all else.
func latest(th *theme.Theme, log []event.Event, width int) []theme.Span {
	from := len(log)
	for from > 0 && log[from-1].Kind != event.TurnEnded && log[from-1].Kind != event.Played {
		from--
	}
	log = log[from:]
	told := make([]theme.Span, len(log))
	for _, grave := range [...]bool{true, false} {
		for i, e := range slices.Backward(log) {
			if e.Kind == event.TurnStarted || e.Kind == event.CoinChanged || e.Kind == event.Novelty ||
				grave != (e.Kind == event.Damaged && e.Unit == event.Diver || e.Kind == event.Gated) {
				continue
			}
			if text := e.String(); text != "" && canvas.Width(text) <= width {
				told[i], width = eventStyle(th, e).Span(text+" "), width-canvas.Width(text)-1
			}
		}
	}
	return told
}
