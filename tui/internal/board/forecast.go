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
	lead := "End turn now: "
	if p.Preview != nil {
		lead = "If you do it: "
	}
	switch {
	case p.playing() && p.Playback.turn:
		c.Text(0, 0, "The towers fire, then the enemies act.", th.Dim)
	case p.Preview != nil && b.Won && !p.View.Battle.Won:
		c.Text(0, 0, "This wins the floor.", th.Good.Bold())
	case p.Preview != nil && b.Calm:
		c.Text(0, 0, "That is the last of them.", th.Good.Bold())
	case p.described.Calm:
		walking := " Walking is free."
		if slices.ContainsFunc(b.Exits, func(e view.Exit) bool { return e.Kind == view.TimedLift && e.State != view.ExitClosed }) {
			walking = " Walking is free, but the lifts' clock runs as you walk."
		}
		c.Spans(0, 0, th.Good.Span("All is quiet."), th.Dim.Span(walking))
	case p.described.Forecast != nil:
		told := c.Line(0, canvas.Left, append([]theme.Span{th.Dim.Span(lead)}, forecastSpans(th, p.described)...)...)
		c.Sub(told).Zone(canvas.Tag{}, "The forecast: exactly what ending the turn would do.")
		if x := c.W() - p.Button.Width(); p.Button.Label != "" && x > told.W {
			p.Button.Draw(c, x, 0)
		}
	}
}

// forecastSpans puts a battle's forecast into words.
func forecastSpans(th *theme.Theme, b *view.Battle) []theme.Span {
	f := b.Forecast
	outcome, details := present.Forecast(b)
	if f.Damage > 0 && !f.Fatal {
		outcome = append(outcome, present.Normal.Span(fmt.Sprintf(" (%d → %d)", b.Units[0].Health, f.Health)))
	}
	for _, detail := range details {
		outcome = append(outcome, present.Dim.Span(" · "), detail)
	}
	spans := render.Text(th, outcome)
	add := func(style theme.Style, text string) { spans = append(spans, th.Dim.Span(" · "), style.Span(text)) }
	var dead, lost []string
	crits := 0
	for i := range b.Units {
		u := &b.Units[i]
		fate := b.Fate(u.ID)
		if fate.Crit {
			crits++
		}
		if fate.Dies && u.Side == view.SideEnemy {
			dead = append(dead, u.Name)
		} else if fate.Dies && u.Tower != nil {
			lost = append(lost, u.Name)
		}
	}
	if len(dead) > 0 {
		add(th.Good, present.CountNames(dead)+pluralize(len(dead), " dies", " die"))
	}
	if crits > 0 {
		add(th.Gold, markCrit+" "+present.Count(crits, "flank crit"))
	}
	if len(lost) > 0 {
		add(th.Warning, present.CountNames(lost)+pluralize(len(lost), " falls", " fall"))
	}
	return spans
}

func pluralize(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}
