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
	if key := ctx.Keys.Key(action); key != "" {
		label += " (" + key + ")"
	}
	return widget.Button{Label: label, Tag: action.Tag()}
}

// Menu is a menu in which each item does something.
type Menu struct {
	widget.Menu
	actions []func()
	hints   []string
}

// Add appends an item, and returns it for its looks to be changed.
func (m *Menu) Add(label, hint string, do func()) *widget.Item {
	m.Items, m.actions, m.hints = append(m.Items, widget.Item{Label: label}), append(m.actions, do), append(m.hints, hint)
	return &m.Items[len(m.Items)-1]
}

// AddPage is Add for an item that opens a page.
func (m *Menu) AddPage(ctx *Context, label, hint string, page Page) *widget.Item {
	return m.Add(label, hint, func() { ctx.Open(page) })
}

// Clear removes the items, and leaves the cursor where it is.
func (m *Menu) Clear() { m.Items, m.actions, m.hints = nil, nil, nil }

// Handle moves the cursor, or does what the chosen item does.
func (m *Menu) Handle(msg tea.Msg) {
	if Choose(&m.Menu, msg) {
		m.actions[m.Cursor]()
	}
}

// Hint explains the item under the cursor.
func (m *Menu) Hint() string { return m.hints[m.Cursor] }
