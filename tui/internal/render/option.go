package render

import (
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/theme"
)

// DrawOption frames one of the things to choose from, lit from the top in its
// colour, and returns the inside.
func DrawOption(c canvas.Canvas, key, title string, hue theme.Style, focused bool) canvas.Canvas {
	th := c.Theme()
	border, frame, name, glow := canvas.Rounded, th.Fade(hue, 0.35), hue.Bold(), 0.12
	if focused {
		border, frame, name, glow = canvas.Heavy, hue, th.Bright, 0.24
	}
	c.Clear(theme.Style{})
	in := c.Box(border, frame)
	inside := in
	caption := []theme.Span{th.Dim.Span("["), th.Key.Span(key), th.Dim.Span("]")}
	if canvas.SpansWidth(caption...)+canvas.Width(title) <= in.W()-3 {
		caption = append(caption, name.Span(" "+title))
	} else { // a long title takes the first row
		in.Line(0, canvas.Center, name.Span(title))
		_, inside = in.SplitY(2)
	}
	c.Caption(0, canvas.Center, caption...)
	for y := range in.H() {
		in.Row(y).Tint(th.Wash(hue, glow*(1-0.85*float64(y)/float64(in.H()))))
	}
	return inside.Inset(1, 0)
}

// DrawEmblem draws an emblem with lines under it. The emblem shrinks, and then
// gives way, if the lines need its room.
func DrawEmblem(c canvas.Canvas, emblem art.Picture, lines [][]theme.Span) {
	const usualLines = 5 // so that neighbours' emblems stand level
	y, rows, words := 0, art.EmblemHeight, 1+max(len(lines), usualLines)
	if th := c.Theme(); th.Rich() && !th.ASCII && c.W() >= 2*art.EmblemWidth && c.H() >= 2*rows+words {
		rows *= 2
	}
	if c.W() >= art.EmblemWidth && c.H() >= rows+1+len(lines) {
		y = (max(c.H()-rows-words, 0) + 1) / 2
		art.DrawLarge(c.Sub(canvas.At(0, y, c.W(), rows)), emblem)
		y += rows + 1
	}
	for i, line := range lines {
		c.Line(y+i, canvas.Center, line...)
	}
}
