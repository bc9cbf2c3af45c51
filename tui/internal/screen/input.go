package screen

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
)

// Chooser is a widget with a cursor: a Menu, a Dialog or a Choice.
type Chooser interface {
	Update(action keys.Action) (chosen bool)
	Point(tag canvas.Tag) bool
}

// Choose gives a key, a click or a hover to a widget, and reports whether the
// thing under its cursor was chosen.
func Choose(w Chooser, msg tea.Msg) (chosen bool) {
	switch msg := msg.(type) {
	case KeyMsg:
		return w.Update(msg.Action)
	case ClickMsg:
		return w.Point(msg.Tag)
	case HoverMsg:
		w.Point(msg.Tag)
	}
	return false
}

// Pressed returns the action of a [KeyMsg], and None for any other message.
func Pressed(msg tea.Msg) keys.Action {
	key, _ := msg.(KeyMsg)
	return key.Action
}
