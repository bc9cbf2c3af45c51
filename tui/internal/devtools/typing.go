package devtools

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
)

// typingIn returns how keys are read beside a field. While it is empty they are
// a menu's, so that the help's key works; [typed] still takes letters as text.
func typingIn(field *screen.Field) keys.Context {
	if field.Text() == "" {
		return keys.InMenu
	}
	return keys.InTyping
}

// typed returns the action of a key beside a field. It is None for a
// character, and the arrows keep theirs although the field has the keys.
func typed(msg tea.Msg) keys.Action {
	switch key, _ := msg.(screen.KeyMsg); key.Key.Type {
	case tea.KeyRunes:
		return keys.None
	case tea.KeyLeft:
		return keys.Left
	case tea.KeyRight:
		return keys.Right
	default:
		return key.Action
	}
}
