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
