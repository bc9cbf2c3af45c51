package term

import (
	"unicode"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
)

// namedKeys holds every key that is not a character, by Bubble Tea's name for it.
var namedKeys = func() map[string]tea.KeyType {
	keys := map[string]tea.KeyType{}
	for t := tea.KeyF20; t <= tea.KeyBackspace; t++ {
		if name := t.String(); name != "" && t != tea.KeyRunes && t != tea.KeySpace {
			keys[name] = t
		}
	}
	return keys
}()

// ParseKey returns the message that a model receives for the key of that name:
// a character, "space", or a name such as "enter", "shift+tab" or "ctrl+c".
func ParseKey(name string) (tea.KeyMsg, bool) {
	if t, ok := namedKeys[name]; ok {
		return tea.KeyMsg{Type: t}, true
	}
	if name == "space" {
		name = " "
	}
	r, n := utf8.DecodeRuneInString(name)
	if n != len(name) || r == utf8.RuneError || unicode.IsControl(r) {
		return tea.KeyMsg{}, false
	}
	return runeKey(r), true
}

// SplitKeys returns the single keys that were pressed. Bubble Tea's own reader
// joins letters that arrive together, and takes Esc before a key for Alt. A paste has none.
func SplitKeys(msg tea.KeyMsg) (keys []tea.KeyMsg) {
	if msg.Alt {
		keys, msg.Alt = append(keys, tea.KeyMsg{Type: tea.KeyEsc}), false
	}
	switch {
	case msg.Paste:
		return nil
	case msg.Type == tea.KeyCtrlJ: // a line feed
		return append(keys, runeKey('\n'))
	case msg.Type != tea.KeyRunes:
		return append(keys, msg)
	}
	for _, r := range msg.Runes {
		keys = append(keys, runeKey(r))
	}
	return keys
}

// runeKey returns the key that sends r.
func runeKey(r rune) tea.KeyMsg {
	switch {
	case r == ' ':
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{r}}
	case r == '\n':
		return tea.KeyMsg{Type: tea.KeyEnter}
	case r == '\b':
		return tea.KeyMsg{Type: tea.KeyBackspace}
	case r < ' ' || r == 0x7f:
		return tea.KeyMsg{Type: tea.KeyType(r)}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
}
