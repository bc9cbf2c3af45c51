package screen

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/internal/widget"
)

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

// AddPage appends an item that opens a page.
func (m *Menu) AddPage(ctx *Context, label, hint string, page Page) {
	m.Add(label, hint, func() { ctx.Open(page) })
}

// Handle moves the cursor, or does what the chosen item does.
func (m *Menu) Handle(msg tea.Msg) {
	if Choose(&m.Menu, msg) {
		m.actions[m.Cursor]()
	}
}

// Hint explains the item under the cursor.
func (m *Menu) Hint() string { return m.hints[m.Cursor] }
