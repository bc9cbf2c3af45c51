package screen

import (
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/widget"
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

// ChoiceKeys returns the keys of a screen that is a row of things to choose from.
func ChoiceKeys(choice *widget.Choice, verb, about string, more ...keys.Entry) Keys {
	line := []keys.Entry{keys.Picks(choice.Count, verb), keys.LeftRight("look")}
	if _, focused := choice.Focus(); focused {
		line[0] = keys.Confirm.As(verb)
	}
	return Keys{Context: keys.InRun, Line: append(line, more...), About: about}
}

// PickKey returns the key that takes the thing at index.
func (ctx *Context) PickKey(index int) string {
	if index >= 9 {
		return strconv.Itoa(index + 1)
	}
	return ctx.Keys.Key(keys.Pick1 + keys.Action(index))
}

// KeyButton returns a button that does what a key does, and names the key.
func (ctx *Context) KeyButton(action keys.Action, label string) widget.Button {
	return widget.Button{Label: label + " (" + ctx.Keys.Key(action) + ")", Tag: action.Tag()}
}
