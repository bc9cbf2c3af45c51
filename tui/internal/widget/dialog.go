// Package widget holds the parts that screens are put together from: meters,
// buttons, menus, dialogs, cards and particles. Each fills the canvas that it
// is given, and none reads the clock: motion is a function of elapsed time.
package widget

import (
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/theme"
)

// Dialog is a question over the screen, with a row of buttons.
type Dialog struct {
	Title   string
	Body    []theme.Span
	Buttons []string
	Cursor  int         // the button in focus
	Style   theme.Style // the theme's accent, if zero
}

// Update moves the focus, and reports whether the button in focus was pressed.
func (d *Dialog) Update(action keys.Action) (pressed bool) {
	n := max(len(d.Buttons), 1)
	switch action {
	case keys.Left, keys.Up, keys.Previous:
		d.Cursor = (d.Cursor + n - 1) % n
	case keys.Right, keys.Down, keys.Next:
		d.Cursor = (d.Cursor + 1) % n
	default:
	}
	return action == keys.Confirm
}

// Point moves the focus to the button that a zone's tag stands for, and
// reports whether it is one.
func (d *Dialog) Point(tag canvas.Tag) bool {
	if tag.Kind != canvas.KindButton || tag.N < 0 || tag.N >= len(d.Buttons) {
		return false
	}
	d.Cursor = tag.N
	return true
}

// Draw draws the dialog over c, which should be the whole screen.
func (d *Dialog) Draw(c canvas.Canvas) {
	const leastWidth, margins, frameRows = 48, 6, 6
	width := 0
	for _, label := range d.Buttons {
		width += Button{Label: label}.Width() + buttonGap
	}
	width = min(max(width, leastWidth, canvas.Width(d.Title)), c.W()-margins)
	rows := len(canvas.WrapSpans(width, d.Body...))
	body, foot := Modal(c, width+margins, rows+frameRows, d.Title, d.Style).SplitY(-3)
	body.Paragraph(1, canvas.Center, d.Body...)
	d.DrawButtons(foot, 1)
}

// DrawButtons draws only the buttons, in the middle of row y.
func (d *Dialog) DrawButtons(c canvas.Canvas, y int) {
	buttons := make([]Button, len(d.Buttons))
	for i, label := range d.Buttons {
		buttons[i] = Button{Label: label, Focused: i == d.Cursor, Style: d.Style, Tag: canvas.Tag{Kind: canvas.KindButton, N: i}}
	}
	Buttons(c, y, buttons...)
}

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
