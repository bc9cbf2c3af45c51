package render

import (
	"strings"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/theme"
)

// DiverStyle returns a diver's colour.
func DiverStyle(th *theme.Theme, d view.Diver) theme.Style {
	return th.Ink(string(d.Look.Colour), th.Diver)
}

// DrawDiver draws a diver's portrait at the left of c, and returns the room beside it.
func DrawDiver(c canvas.Canvas, d view.Diver) (beside canvas.Canvas) {
	th := c.Theme()
	if d.Look.Art == "" {
		picture, beside := c.SplitX(art.EmblemWidth + 4)
		art.DrawLarge(picture, art.Diver)
		return beside
	}
	lines := strings.Split(strings.Trim(d.Look.Art, "\n"), "\n")
	width, _ := art.Extent(lines)
	picture, beside := c.SplitX(width + 3)
	colours := th.Lode
	if style := DiverStyle(th, d); d.Look.Colour != "" {
		colours = theme.Gradient{style.Fg, th.Fade(style, 0.3).Fg}
	}
	art.DrawLines(picture, lines, colours)
	return beside
}
