package widget

import (
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// Chips draws labels side by side on the first row of c, with the open one
// solid. Where they do not fit it shows those round the open one, between
// arrows. Each is a zone of the given kind, and so is each arrow.
func Chips(c canvas.Canvas, kind canvas.Kind, open int, labels ...theme.Span) {
	const arrow = 2 // columns
	th := c.Theme()
	width := func(from, to int) int { return canvas.SpansWidth(labels[from:to]...) + 3*(to-from) - 1 }
	from, to, x := 0, len(labels), 0
	for width(from, to) > c.W()-2*x && to-from > 1 {
		if x = arrow; open-from > to-1-open {
			from++
		} else {
			to--
		}
	}
	put := func(x, i int, text string, style theme.Style) int {
		c.Sub(canvas.At(x, 0, canvas.Width(text), 1)).Zone(canvas.Tag{Kind: kind, N: i}, "")
		return c.Text(x, 0, text, style)
	}
	if from > 0 {
		put(0, from-1, "◂ ", th.Key)
	}
	for i := from; i < to; i++ {
		text, style := " "+labels[i].Text+" ", labels[i].Style
		if i == open {
			style = th.Solid(style)
			if th.ASCII || !th.Rich() {
				text = "[" + labels[i].Text + "]"
			}
		}
		x = put(x, i, text, style) + 1
	}
	if to < len(labels) {
		put(c.W()-arrow, to, " ▸", th.Key)
	}
}

// Tabs draws plain labels as [Chips], with all but the open one dim.
func Tabs(c canvas.Canvas, kind canvas.Kind, open int, labels ...string) {
	th, spans := c.Theme(), make([]theme.Span, len(labels))
	for i, label := range labels {
		if spans[i] = th.Dim.Span(label); i == open {
			spans[i].Style = th.Accent
		}
	}
	Chips(c, kind, open, spans...)
}
