package page

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// List is a cursor over any number of rows, of which only those in sight are
// drawn. A click moves the cursor and hovering does not, so the pointer can
// cross other rows on its way to a button.
type List struct {
	Cursor int

	count int
	// top and shown are the rows that were last in sight.
	top, shown int
}

// SetCount sets how many rows there are, and keeps the cursor on one of them.
func (l *List) SetCount(n int) {
	l.count, l.Cursor = n, max(min(l.Cursor, n-1), 0)
}

// RowTag returns the tag of a zone on which a click moves a list's cursor to a row.
func RowTag(row int) canvas.Tag { return canvas.Tag{Kind: kindRow, N: row} }

// Clicked returns the row that msg is a click on, if any.
func Clicked(msg tea.Msg) (row int, ok bool) {
	click, _ := msg.(screen.ClickMsg)
	return click.Tag.N, click.Tag.Kind == kindRow
}

// Update moves the cursor, and reports whether it is now on another row.
func (l *List) Update(msg tea.Msg) (moved bool) {
	from := l.Cursor
	if row, ok := Clicked(msg); ok {
		l.Cursor = row
	}
	switch screen.Pressed(msg) {
	case keys.Up:
		l.Cursor--
	case keys.Down:
		l.Cursor++
	case keys.PageUp:
		l.Cursor, l.top = l.Cursor-max(l.shown, 1), l.top-l.shown
	case keys.PageDown:
		l.Cursor, l.top = l.Cursor+max(l.shown, 1), l.top+l.shown
	default:
	}
	l.SetCount(l.count)
	return l.Cursor != from
}

// Draw has row draw each of the rows in sight, which are height lines high.
func (l *List) Draw(c canvas.Canvas, height int, row func(c canvas.Canvas, i int)) {
	th := c.Theme()
	l.shown = max(c.H()/height, 1) // only here is the room known
	l.top = max(min(max(l.top, l.Cursor-l.shown+1), l.Cursor, l.count-l.shown), 0)
	if l.count > l.shown {
		var bar canvas.Canvas
		c, bar = c.SplitX(-1)
		widget.Scrollbar(bar.Sub(canvas.At(0, 0, 1, l.shown*height)), l.top*height, l.count*height)
	}
	for i := l.top; i < min(l.top+l.shown, l.count); i++ {
		line := c.Sub(canvas.At(0, (i-l.top)*height, c.W(), height))
		line.Zone(RowTag(i), "")
		row(line.Sub(canvas.At(2, 0, line.W()-3, height)), i)
		if i == l.Cursor {
			line.Text(0, 0, theme.GlyphPointer, th.Key)
			lit, _ := line.SplitY(min(height, 2)) // a third line is the gap to the next row
			lit.Tint(th.Selection)
		}
	}
}
