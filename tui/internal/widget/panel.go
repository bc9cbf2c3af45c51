package widget

import (
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// Panel frames c as the game's ordinary panel, heavy if it has the focus, and
// returns the inside, less a column of margin on each side.
func Panel(c canvas.Canvas, title string, focused bool) canvas.Canvas {
	th := c.Theme()
	if focused {
		return c.Box(canvas.Heavy, th.Accent, th.Bright.Span(title)).Inset(1, 0)
	}
	return c.Box(canvas.Rounded, th.Frame, th.Text.Bold().Span(title)).Inset(1, 0)
}

// Modal fades all of c and covers its zones, lays a framed sheet of at most w
// by h over the middle, and returns the sheet's inside, less a margin of two
// columns on each side.
func Modal(c canvas.Canvas, w, h int, title string, style theme.Style) canvas.Canvas {
	th := c.Theme()
	style = or(style, th.Accent)
	c.Fade(0.65)
	c.Zone(canvas.Tag{}, "")
	sheet := c.Centered(w, h)
	sheet.Clear(th.Panel)
	inside := sheet.Box(canvas.Double, style)
	sheet.Caption(0, canvas.Center, style.Bold().Span(title))
	return inside.Inset(2, 0)
}

// Banner lays an announcement across the middle three rows of c. It opens from
// the centre as open goes from 0 to 1.
func Banner(c canvas.Canvas, text string, style theme.Style, open float64) {
	th := c.Theme()
	band := c.Centered(int(float64(c.W())*EaseOut(open)), 3)
	band.Clear(th.Wash(style, 0.14))
	for x := range band.W() {
		fromCentre := float64(2*x+1)/float64(band.W()) - 1
		edge := th.Fade(style, 0.85*fromCentre*fromCentre)
		band.Set(x, 0, '━', edge)
		band.Set(x, 2, '━', edge)
	}
	text = canvas.Truncate(text, c.W())
	band.Text((band.W()-canvas.Width(text))/2, 1, text, style.Bold())
}
