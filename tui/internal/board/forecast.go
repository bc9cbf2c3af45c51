package board

import (
	"fmt"
	"slices"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/theme"
)

func (p *painter) forecastLine(c canvas.Canvas) {
	th, b := p.th, p.shown
	lead := th.Dim.Span("End turn now: ")
	if p.Preview != nil {
		lead.Text = "If you do it: "
	}
	switch {
	case p.playing() && p.Playback.turn:
		c.Text(0, 0, "The towers fire, then the enemies act.", th.Dim)
	case p.Preview != nil && b.Won && !p.View.Battle.Won:
		c.Text(0, 0, "This wins the floor.", th.Good.Bold())
	case p.Preview != nil && b.Calm:
		c.Text(0, 0, "That is the last of them.", th.Good.Bold())
	case p.described.Calm:
		walking := "Walking is free."
		if slices.ContainsFunc(b.Exits, func(e view.Exit) bool { return e.Kind == view.TimedLift && e.State != view.ExitClosed }) {
			walking = "Walking is free, but the lifts' clock runs as you walk."
		}
		c.Text(0, 0, walking, th.Good)
	case p.described.Forecast != nil:
		x := c.Spans(0, 0, lead)
		for i, part := range forecastParts(th, p.described) {
			if i > 0 {
				part = append([]theme.Span{th.Dim.Span(" · ")}, part...)
			}
			if x+canvas.SpansWidth(part...) <= c.W() {
				x = c.Spans(x, 0, part...)
			}
		}
		c.Sub(canvas.At(0, 0, x, 1)).Zone(canvas.Tag{}, "The forecast: exactly what ending the turn would do.")
		if at := c.W() - p.Button.Width(); p.Button.Label != "" && at > x {
			p.Button.Draw(c, at, 0)
		}
	}
}

// forecastParts puts a battle's forecast into words, the most pressing first.
func forecastParts(th *theme.Theme, b *view.Battle) [][]theme.Span {
	f := b.Forecast
	outcome, details := present.Forecast(b)
	if f.Damage > 0 && !f.Fatal {
		outcome = append(outcome, present.Normal.Span(fmt.Sprintf(" (%d → %d)", b.Units[0].Health, f.Health)))
	}
	parts := [][]theme.Span{render.Text(th, outcome)}
	for _, detail := range details {
		parts = append(parts, []theme.Span{render.Span(th, detail)})
	}
	for i := range b.Units {
		if u := &b.Units[i]; u.Side == view.SideDiver && u.Role != view.RoleDiver && b.Fate(u.ID).Dies {
			parts = append(parts, []theme.Span{th.Warning.Span("you lose "), Plate(th, u), th.Warning.Span(" " + u.Name)})
		}
	}
	for _, blow := range present.Blows(b) {
		u, by := b.Unit(blow.On), b.Unit(blow.By)
		if u == nil || u.Side != view.SideDiver || u.Role == view.RoleDiver {
			continue
		}
		cause := th.Warning.Span(blow.Cause)
		if by != nil && by.Side == view.SideEnemy {
			cause = Plate(th, by)
		}
		parts = append(parts, []theme.Span{Plate(th, u), th.Warning.Span(fmt.Sprintf(" takes %d from ", blow.Amount)), cause})
	}
	return parts
}
