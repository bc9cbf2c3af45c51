package term

import (
	"unicode"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
	uv "github.com/charmbracelet/ultraviolet"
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

// translate returns the message for a decoded escape sequence, or nil.
func translate(event uv.Event) tea.Msg {
	switch e := event.(type) {
	case uv.KeyPressEvent:
		return translateKey(uv.Key(e))
	case uv.MouseClickEvent:
		return translateMouse(uv.Mouse(e), tea.MouseActionPress)
	case uv.MouseWheelEvent:
		return translateMouse(uv.Mouse(e), tea.MouseActionPress)
	case uv.MouseReleaseEvent:
		return translateMouse(uv.Mouse(e), tea.MouseActionRelease)
	case uv.MouseMotionEvent:
		return translateMouse(uv.Mouse(e), tea.MouseActionMotion)
	case uv.BackgroundColorEvent:
		if e.Color != nil {
			return BackgroundMsg{Light: !e.IsDark()}
		}
	}
	return nil
}

func translateKey(k uv.Key) tea.Msg {
	k.Mod &= uv.ModCtrl | uv.ModShift
	switch k.Code {
	case uv.KeyFind: // what tmux and the Linux console send for Home
		k.Code = uv.KeyHome
	case uv.KeySelect:
		k.Code = uv.KeyEnd
	}
	if key, ok := ParseKey(k.Keystroke()); ok {
		return key
	}
	return nil
}

func translateMouse(m uv.Mouse, action tea.MouseAction) tea.MouseMsg {
	return tea.MouseMsg{
		X:      max(m.X, 0),
		Y:      max(m.Y, 0),
		Shift:  m.Mod.Contains(uv.ModShift),
		Alt:    m.Mod.Contains(uv.ModAlt),
		Ctrl:   m.Mod.Contains(uv.ModCtrl),
		Action: action,
		Button: tea.MouseButton(m.Button), // both follow X11's numbers
	}
}

func isMotion(msg tea.Msg) bool {
	m, ok := msg.(tea.MouseMsg)
	return ok && m.Action == tea.MouseActionMotion
}
