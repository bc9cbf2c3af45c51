package tui

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
)

// key skips whatever is moving, and then reads the key on the screen that follows.
func (m *root) key(msg tea.KeyMsg) {
	how := m.guard.judgeKey(keys.Name(msg))
	if how == repeated {
		m.guard.waiting = nil
	}
	m.endWait()
	if m.ctx.Keys.Action(m.top().Keys().Context, msg) == keys.Quit {
		m.quit()
		return
	}
	if m.tooSmall() {
		return
	}
	m.pointer.shown = false
	m.interrupt()
	m.guardKey(screen.KeyMsg{Action: m.ctx.Keys.Action(m.top().Keys().Context, msg), Key: msg}, how)
}

// interrupt makes way for a key, a click or a paste.
func (m *root) interrupt() {
	m.lines.dismiss(m.last, !m.config.Animate)
	m.skip()
}

// act does what the root does for an action, or else hands it to the screen.
func (m *root) act(msg screen.KeyMsg) {
	_, helping := m.top().(*help)
	bare := len(m.overlays) == 0 && m.inRun()
	switch action, context := msg.Action, m.top().Keys().Context; {
	case action == keys.Quit:
		m.quit()
	case action == keys.Help && !helping:
		m.Push(newHelp(&m.ctx, m.top().Keys()))
	case action == keys.DevTools && len(m.overlays) == 0 && m.place.playing:
		if m.config.Dev {
			m.Open(screen.PageDevTools)
		}
	case action == keys.Track && bare:
		m.Open(screen.PageTrack)
	case action == keys.Deck && bare:
		m.Open(screen.PageDeck)
	case action == keys.Menu && bare:
		m.Open(screen.PagePause)
	case action == keys.None && keys.Foreign(msg.Key) && context != keys.InTyping && context != keys.InMenu: // a menu may have a field
		m.ctx.Warn("Keys go by Latin letters: switch your layout, or bind keys in Settings.")
	default:
		m.send(m.top(), msg)
	}
}

// pointer is what is known of the mouse.
type pointer struct {
	x, y int
	// shown is set while the mouse, rather than the keyboard, was used last.
	shown         bool
	over, pressed canvas.Tag
	down, dragged bool
	freshness     freshness // of the last press
}

func (m *root) mouse(msg tea.MouseMsg) {
	if m.tooSmall() {
		return
	}
	p, tag := &m.pointer, m.buffer.ZoneAt(msg.X, msg.Y).Tag
	moved := tag != p.over || !p.shown
	p.x, p.y, p.shown, p.over = msg.X, msg.Y, true, tag
	switch {
	case msg.Action == tea.MouseActionPress:
		m.press(msg.Button, tag)
	case m.ctx.Clock.Held():
	case msg.Action == tea.MouseActionRelease:
		m.release(tag)
	case !moved:
	case p.down && msg.Button == tea.MouseButtonLeft:
		p.dragged = true
		m.send(m.top(), screen.DragMsg{From: p.pressed, To: tag})
	default:
		m.send(m.top(), screen.HoverMsg{Tag: tag})
	}
}

func (m *root) press(button tea.MouseButton, tag canvas.Tag) {
	aimedAt := m.top()
	m.pointer.freshness = m.guard.judgeClick(button, m.pointer.x, m.pointer.y)
	m.endWait()
	m.interrupt()
	onBoard := m.top().Keys().Context == keys.InBattle && len(m.overlays) == 0
	switch {
	case m.top() != aimedAt: // it ended a playback, and was not meant for what followed
	case button == tea.MouseButtonLeft:
		m.pointer.pressed, m.pointer.down, m.pointer.dragged = tag, true, false
	case button == tea.MouseButtonRight:
		m.guarded(m.pointer.freshness, true, func() { m.act(screen.KeyMsg{Action: keys.Back}) })
	case button == tea.MouseButtonWheelUp && !onBoard:
		m.act(screen.KeyMsg{Action: keys.Up})
	case button == tea.MouseButtonWheelDown && !onBoard:
		m.act(screen.KeyMsg{Action: keys.Down})
	}
}

func (m *root) release(tag canvas.Tag) {
	p := &m.pointer
	if !p.down {
		return
	}
	p.down = false
	switch {
	case p.dragged || tag != p.pressed:
		m.send(m.top(), screen.DragMsg{From: p.pressed, To: tag, Dropped: true})
	case tag.Kind == canvas.KindNone:
	case !m.guarded(p.freshness, false, func() { m.click(tag) }):
		m.Say(m.ctx.Theme.Dim.Span("A double click decides nothing. To go on, click afresh."))
	}
}

func (m *root) click(tag canvas.Tag) {
	if action := keys.Clicked(tag); action != keys.None {
		m.act(screen.KeyMsg{Action: action})
	} else {
		m.send(m.top(), screen.ClickMsg{Tag: tag})
	}
}
