package board

import (
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// Spell writes terms out, each name before its explanation.
func Spell(th *theme.Theme, list ...view.Term) []theme.Span {
	var spans []theme.Span
	for _, t := range list {
		spans = append(append(spans, th.Accent.Bold().Span(present.Ranked(t)+": ")), render.Prose(th, t.Text+" ")...)
	}
	return spans
}

// drawSheet explains terms in a panel.
func drawSheet(box canvas.Canvas, list []view.Term) {
	th, c := box.Theme(), widget.Panel(box, "Look", true)
	y := 0
	for _, t := range list {
		y = c.Paragraph(y, canvas.Left, Spell(th, t)...)
	}
}
