package widget

import (
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/theme"
)

// Item is one row of a Menu.
type Item struct {
	Label string
	Style theme.Style // of the label; the theme's text, if zero
	// Detail stands at the right: a price, a value, a date.
	Detail theme.Span
	Hint   string
	// Disabled items are dim, but can still be chosen, so that the screen can say why not.
	Disabled bool
}

// Menu is a list with a cursor, which scrolls to keep the cursor in sight.
type Menu struct {
	Items  []Item
	Cursor int
	// Blurred hides the cursor, while the focus is elsewhere.
	Blurred bool
}

// menuPage is how many items PageUp and PageDown move by.
const menuPage = 10

// Update moves the cursor, and reports whether the item under it was chosen.
func (m *Menu) Update(action keys.Action) (chosen bool) {
	n := len(m.Items)
	if n == 0 {
		return false
	}
	m.Cursor = min(max(m.Cursor, 0), n-1)
	switch action {
	case keys.Up, keys.Down:
		m.Cursor = (m.Cursor + n + action.Scroll(menuPage)) % n
	default:
		m.Cursor = min(max(m.Cursor+action.Scroll(menuPage), 0), n-1)
	}
	return action == keys.Confirm
}

// Point moves the cursor to the item that a zone's tag stands for, and reports
// whether it is one of the menu's.
func (m *Menu) Point(tag canvas.Tag) bool {
	if tag.Kind != canvas.KindItem || tag.N < 0 || tag.N >= len(m.Items) {
		return false
	}
	m.Cursor = tag.N
	return true
}

// Draw draws the page of items that holds the cursor. It turns whole pages, so
// that an item does not move away from under the mouse.
func (m *Menu) Draw(c canvas.Canvas) {
	if c.H() == 0 {
		return
	}
	top := min(max(m.Cursor, 0), max(len(m.Items)-1, 0)) / c.H() * c.H()
	if len(m.Items) > c.H() {
		var bar canvas.Canvas
		c, bar = c.SplitX(-1)
		Scrollbar(bar, top, len(m.Items))
	}
	for i := top; i < min(top+c.H(), len(m.Items)); i++ {
		m.drawItem(c.Row(i-top), i)
	}
}

func (m *Menu) drawItem(row canvas.Canvas, i int) {
	th, item := row.Theme(), m.Items[i]
	style, selected := or(item.Style, th.Text), i == m.Cursor && !m.Blurred
	if item.Disabled {
		style = th.Dim
	}
	if selected {
		row.Text(0, 0, theme.GlyphPointer, th.Key)
		if !item.Disabled {
			style = or(item.Style, th.Bright).Bold()
		}
	}
	text := row.Sub(canvas.At(2, 0, row.W()-3, 1))
	if width := min(canvas.Width(item.Detail.Text), text.W()*2/3); width > 0 {
		var detail canvas.Canvas
		text, detail = text.SplitX(-width - 1)
		detail.Sub(canvas.At(1, 0, width, 1)).Line(0, canvas.Right, or(item.Detail.Style, th.Dim).Span(item.Detail.Text))
	}
	text.Line(0, canvas.Left, style.Span(item.Label))
	if selected {
		row.Tint(th.Selection)
	}
	row.Zone(canvas.Tag{Kind: canvas.KindItem, N: i}, item.Hint)
}

// Scrollbar shows in the first column of c that, of total rows, those from top
// on are in sight. Its halves can be clicked to turn the page.
func Scrollbar(c canvas.Canvas, top, total int) {
	th, h := c.Theme(), c.H()
	if total <= h {
		return
	}
	size := max(h*h/total, 1)
	start := min((top*h+total-1)/total, h-size)
	c.Sub(canvas.At(0, 0, 1, h)).Fill('│', th.Frame)
	c.Sub(canvas.At(0, start, 1, size)).Fill('█', th.Dim)
	c.Sub(canvas.At(0, 0, 1, start)).Zone(keys.PageUp.Tag(), "")
	c.Sub(canvas.At(0, start+size, 1, h)).Zone(keys.PageDown.Tag(), "")
}
