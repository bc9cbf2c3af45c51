package page

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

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
