package page

import (
	"strings"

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
	action := screen.Pressed(msg)
	l.Cursor += action.Scroll(max(l.shown, 1))
	if action == keys.PageUp || action == keys.PageDown {
		l.top += action.Scroll(l.shown)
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

// Button does something with the row under a browser's cursor.
type Button struct {
	Label, Hint string
	Do          func()
	// Key, if set, does it wherever the focus is.
	Key keys.Action
	// Dim buttons can still be chosen, so that Do can say why not.
	Dim bool
}

// Browser is a list with a row of buttons. Up and Down choose the row, and Left
// and Right the button, which is the first again on each new row.
type Browser struct {
	List
	focus int
}

func (b *Browser) focused(buttons []Button) int { return min(b.focus, len(buttons)-1) }

// Update moves the cursor or the focus, or does what a button is for.
func (b *Browser) Update(msg tea.Msg, buttons []Button) {
	if b.List.Update(msg) || len(buttons) == 0 {
		b.focus = 0
		return
	}
	n := len(buttons)
	if click, _ := msg.(screen.ClickMsg); click.Tag.Kind == kindButton && click.Tag.N < n {
		buttons[click.Tag.N].Do()
	}
	switch action := screen.Pressed(msg); action {
	case keys.None:
	case keys.Left:
		b.focus = (b.focused(buttons) + n - 1) % n
	case keys.Right:
		b.focus = (b.focused(buttons) + 1) % n
	case keys.Confirm:
		buttons[b.focused(buttons)].Do()
	default:
		for _, button := range buttons {
			if button.Key == action {
				button.Do()
			}
		}
	}
}

// DrawButtons draws the buttons in the middle of the first row of c.
func (b *Browser) DrawButtons(c canvas.Canvas, buttons []Button) {
	row, width := make([]widget.Button, len(buttons)), -1
	for i, button := range buttons {
		tag := canvas.Tag{Kind: kindButton, N: i}
		row[i] = widget.Button{Label: button.Label, Hint: button.Hint, Focused: i == b.focused(buttons), Disabled: button.Dim, Tag: tag}
		width += row[i].Width() + 1
	}
	x := max(c.W()-width, 0) / 2
	for _, button := range row {
		x = button.Draw(c, x, 0) + 1
	}
}

// Keys returns the keys of a page that is a browser, with any more that it has.
func (b *Browser) Keys(buttons []Button, about string, more ...keys.Entry) screen.Keys {
	k := screen.Keys{Context: keys.InMenu, About: about}
	if b.count > 1 {
		k.Line = append(k.Line, keys.UpDown("choose"))
	}
	if len(buttons) > 1 {
		k.Line = append(k.Line, keys.LeftRight("button"))
	}
	if len(buttons) > 0 {
		verb, _, _ := strings.Cut(strings.ToLower(buttons[b.focused(buttons)].Label), " ")
		k.Line = append(k.Line, keys.Confirm.As(verb))
	}
	k.Line = append(append(k.Line, keys.Back.Entry()), more...)
	return k
}

// Select puts the cursor on a row, and the focus on the first button.
func (b *Browser) Select(row int) { b.Cursor, b.focus = row, 0 }
