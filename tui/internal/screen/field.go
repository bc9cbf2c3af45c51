package screen

import (
	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/term"
	"lodefall/tui/theme"
)

// Field is a line of text to type. Its screen reads keys in keys.InTyping.
type Field struct{ input textinput.Model }

// NewField returns an empty field that takes at most limit characters.
func NewField(placeholder string, limit int) Field {
	input := textinput.New()
	input.Prompt, input.Placeholder, input.CharLimit = "", placeholder, limit
	input.Cursor.SetMode(cursor.CursorStatic)
	input.KeyMap.Paste.SetEnabled(false) // over SSH it would read the server's clipboard
	input.Focus()
	return Field{input}
}

// Text returns what has been typed.
func (f *Field) Text() string { return f.input.Value() }

// SetText replaces what has been typed.
func (f *Field) SetText(text string) {
	f.input.SetValue(text)
	f.input.CursorEnd()
}

// Update takes a key or a paste.
func (f *Field) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case KeyMsg:
		f.input, _ = f.input.Update(msg.Key)
	case term.PasteMsg:
		f.input, _ = f.input.Update(msg.Key())
	}
}

// Draw draws the field on the first row of c, scrolled so that the cursor is in sight.
func (f *Field) Draw(c canvas.Canvas, focused bool) {
	th, text := c.Theme(), f.Text()
	at := canvas.Width(string([]rune(text)[:f.input.Position()]))
	x := min(c.W()-1-at, 0)
	if text == "" {
		c.Text(0, 0, f.input.Placeholder, th.Dim)
	}
	c.Text(x, 0, text, th.Bright)
	if focused {
		c.Sub(canvas.At(x+at, 0, 1, 1)).Tint(theme.Style{Attr: theme.Reverse})
	}
}
