package widget

import "lodefall/tui/internal/canvas"

// Tabs draws labels side by side on the first row of c, each a zone of the
// given kind, with the open one solid.
func Tabs(c canvas.Canvas, kind canvas.Kind, open int, labels ...string) {
	th, x := c.Theme(), 0
	for i, label := range labels {
		style, text := th.Dim, " "+label+" "
		if i == open {
			style = th.Solid(th.Accent)
		}
		c.Sub(canvas.At(x, 0, canvas.Width(text), 1)).Zone(canvas.Tag{Kind: kind, N: i}, "")
		x = c.Text(x, 0, text, style) + 1
	}
}
