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
			if !th.Pictorial() {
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
