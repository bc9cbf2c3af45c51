package board

import (
	"lodefall/game/event"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// drawBanners draws what takes the whole board, or the whole screen.
func (p *painter) drawBanners(screen, board canvas.Canvas) {
	var banner theme.Span
	var open float64
	for b, t := range p.visibleEvents {
		age := p.Elapsed - b.start
		if text := p.announcement(b.Event); text.Text != "" {
			banner, open = text, min(t, 1-t)*6
		}
		switch {
		case b.Kind == event.Gated:
			p.drawBossIntro(screen, b.Text)
			return // no banner may cover it
		case b.Kind == event.Damaged && b.Unit == event.Diver && !p.Playback.SoftFlash && age < freeze:
			board.Inset(1, 1).Shift(min(max(widget.Shake(widget.Progress(age, freeze)), -1), 1), 0)
		}
	}
	if banner.Text != "" {
		// It takes the half of the board that the diver is not in.
		upper, lower := board.Inset(1, 1).SplitY(board.H()/2 - 1)
		if int(p.shown.Units[0].At.Y) < p.shown.Height/2 {
			upper = lower
		}
		widget.Banner(upper, banner.Text, banner.Style, open)
	}
}

func (p *painter) announcement(e event.Event) theme.Span {
	switch th := p.th; e.Kind {
	case event.Won:
		if p.View.Lesson != nil {
			return th.Gold.Span("Well done")
		}
		return th.Gold.Span("The floor is won")
	case event.LiftArrived:
		return th.Lift.Span("A lift has arrived")
	case event.LiftClosed:
		return th.Warning.Span("The lift has closed")
	case event.RivalTurned:
		return th.Danger.Span(e.Name + " turns on you")
	case event.Returned:
		return th.Floor.Boss.Span(e.Name + " returns")
	default:
		return theme.Span{}
	}
}
