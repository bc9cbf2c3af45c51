package widget

import (
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// Button is a label to click. The one in focus has pointers and a solid colour.
type Button struct {
	Label             string
	Focused, Disabled bool
	Style             theme.Style // the theme's accent, if zero
	Tag               canvas.Tag
	Hint              string
}

// Width returns how many cells the button takes.
func (b Button) Width() int { return canvas.Width(b.Label) + 4 }

// Draw draws the button at (x, y) and returns the column after it.
func (b Button) Draw(c canvas.Canvas, x, y int) int {
	th := c.Theme()
	style, left, right := or(b.Style, th.Accent), "[ ", " ]"
	if b.Disabled {
		style = th.Dim
	}
	if b.Focused {
		style, left, right = th.Solid(style), "▸ ", " ◂"
	}
	c.Sub(canvas.At(x, y, b.Width(), 1)).Zone(b.Tag, b.Hint)
	return c.Spans(x, y, style.Span(left), style.Span(b.Label), style.Span(right))
}

// buttonGap is the room between two buttons.
const buttonGap = 3

// Buttons draws buttons side by side in the middle of row y.
func Buttons(c canvas.Canvas, y int, buttons ...Button) {
	width := -buttonGap
	for _, b := range buttons {
		width += b.Width() + buttonGap
	}
	x := max((c.W()-width)/2, 0)
	for _, b := range buttons {
		x = b.Draw(c, x, y) + buttonGap
	}
}

// or returns style, or fallback if none was given.
func or(style, fallback theme.Style) theme.Style {
	if style == (theme.Style{}) {
		return fallback
	}
	return style
}
