package page

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// Deed is a button that does something with the row under a browser's cursor.
type Deed struct {
	Label, Hint string
	Do          func()
	// Key, if set, does it wherever the focus is.
	Key keys.Action
	// Dim deeds can still be chosen, so that Do can say why not.
	Dim bool
}

// Browser is a list with a row of buttons. Up and Down choose the row, and Left
// and Right the button, which is the first again on each new row.
type Browser struct {
	List
	focus int
}

func (b *Browser) focused(deeds []Deed) int { return min(b.focus, len(deeds)-1) }

// Update moves the cursor or the focus, or does one of the deeds.
func (b *Browser) Update(msg tea.Msg, deeds []Deed) {
	if b.List.Update(msg) || len(deeds) == 0 {
		b.focus = 0
		return
	}
	n := len(deeds)
	if click, _ := msg.(screen.ClickMsg); click.Tag.Kind == kindDeed && click.Tag.N < n {
		deeds[click.Tag.N].Do()
	}
	switch action := screen.Pressed(msg); action {
	case keys.None:
	case keys.Left:
		b.focus = (b.focused(deeds) + n - 1) % n
	case keys.Right:
		b.focus = (b.focused(deeds) + 1) % n
	case keys.Confirm:
		deeds[b.focused(deeds)].Do()
	default:
		for _, deed := range deeds {
			if deed.Key == action {
				deed.Do()
			}
		}
	}
}

// DrawDeeds draws the buttons in the middle of the first row of c.
func (b *Browser) DrawDeeds(c canvas.Canvas, deeds []Deed) {
	buttons, width := make([]widget.Button, len(deeds)), -1
	for i, deed := range deeds {
		tag := canvas.Tag{Kind: kindDeed, N: i}
		buttons[i] = widget.Button{Label: deed.Label, Hint: deed.Hint, Focused: i == b.focused(deeds), Disabled: deed.Dim, Tag: tag}
		width += buttons[i].Width() + 1
	}
	x := max(c.W()-width, 0) / 2
	for _, button := range buttons {
		x = button.Draw(c, x, 0) + 1
	}
}

// Keys returns the keys of a page that is a browser, with any more that it has.
func (b *Browser) Keys(deeds []Deed, about string, more ...keys.Entry) screen.Keys {
	k := screen.Keys{Context: keys.InMenu, About: about}
	if b.count > 1 {
		k.Line = append(k.Line, keys.UpDown("choose"))
	}
	if len(deeds) > 1 {
		k.Line = append(k.Line, keys.LeftRight("button"))
	}
	if len(deeds) > 0 {
		verb, _, _ := strings.Cut(strings.ToLower(deeds[b.focused(deeds)].Label), " ")
		k.Line = append(k.Line, keys.Confirm.As(verb))
	}
	k.Line = append(append(k.Line, keys.Back.Entry()), more...)
	return k
}

// Go puts the cursor on a row, and the focus on the first button.
func (b *Browser) Go(row int) { b.Cursor, b.focus = row, 0 }
