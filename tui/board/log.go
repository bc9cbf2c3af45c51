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
	for _, e := range slices.Backward(log) {
		if len(lines) >= c.H()+back {
			break
		}
		if text := e.String(); text != "" {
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
