package screen

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
)

// Pointer turns the mouse's reports into this package's messages.
type Pointer struct {
	X, Y int
	// Shown is set while the mouse, rather than the keyboard, was used last.
	Shown bool

	over, pressed canvas.Tag
	down, dragged bool
}

// Read returns what a report means on a frame, or nil.
func (p *Pointer) Read(msg tea.MouseMsg, frame *canvas.Buffer) tea.Msg {
	tag := frame.ZoneAt(msg.X, msg.Y).Tag
	moved := tag != p.over || !p.Shown
	p.X, p.Y, p.Shown, p.over = msg.X, msg.Y, true, tag
	switch {
	case msg.Action == tea.MouseActionPress:
		return p.press(msg.Button)
	case msg.Action == tea.MouseActionRelease:
		return p.release()
	case !moved:
		return nil
	case p.down && msg.Button == tea.MouseButtonLeft:
		p.dragged = true
		return DragMsg{From: p.pressed, To: tag}
	}
	return HoverMsg{tag}
}

func (p *Pointer) press(button tea.MouseButton) tea.Msg {
	switch button {
	case tea.MouseButtonLeft:
		p.pressed, p.down, p.dragged = p.over, true, false
	case tea.MouseButtonRight:
		return KeyMsg{Action: keys.Back}
	case tea.MouseButtonWheelUp:
		return KeyMsg{Action: keys.Up}
	case tea.MouseButtonWheelDown:
		return KeyMsg{Action: keys.Down}
	default:
	}
	return nil
}

func (p *Pointer) release() tea.Msg {
	defer p.Cancel()
	switch action := keys.Clicked(p.over); {
	case !p.down:
	case p.dragged || p.over != p.pressed:
		return DragMsg{From: p.pressed, To: p.over, Dropped: true}
	case action != keys.None:
		return KeyMsg{Action: action}
	case p.over.Kind != canvas.KindNone:
		return ClickMsg{p.over}
	}
	return nil
}

// Cancel forgets that the button is down, so that no click comes of it.
func (p *Pointer) Cancel() { p.down = false }

// Hint returns that of the zone under the pointer, while the pointer is shown.
func (p *Pointer) Hint(frame *canvas.Buffer) string {
	if !p.Shown {
		return ""
	}
	return frame.ZoneAt(p.X, p.Y).Hint
}
