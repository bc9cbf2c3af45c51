package term

import (
	tea "github.com/charmbracelet/bubbletea"
	uv "github.com/charmbracelet/ultraviolet"
)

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
