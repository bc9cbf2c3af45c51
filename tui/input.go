package tui

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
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
	if m.actionOf(msg) == keys.Quit {
		m.quit()
		return
	}
	if m.tooSmall() {
		return
	}
	m.pointer.Shown = false
	m.interrupt()
	m.guardKey(screen.KeyMsg{Action: m.actionOf(msg), Key: msg}, how)
}

func (m *root) actionOf(msg tea.KeyMsg) keys.Action { return m.ctx.Keys.Action(m.context(), msg) }

// context says which keys are active.
func (m *root) context() keys.Context {
	if s, ok := m.top().(screen.Steady); ok {
		return s.Context()
	}
	return m.top().Keys().Context
}

// interrupt makes way for a key, a click or a paste.
func (m *root) interrupt() {
	m.lines.dismiss(m.last, !m.config.Animate)
	m.skip()
}

// act does what the root does for an action, or else hands it to the screen.
func (m *root) act(msg screen.KeyMsg) {
	_, helping := m.top().(*help)
	_, handlesBack := m.top().(screen.BackHandler)
	bare := len(m.overlays) == 0 && m.inRun()
	switch action, context := msg.Action, m.context(); {
	case action == keys.Quit:
		m.quit()
	case action == keys.Back && len(m.overlays) > 0 && !handlesBack:
		m.Pop()
	case action == keys.Help && !helping:
		m.Push(newHelp(&m.ctx, m.top().Keys()))
	case action == keys.DevTools && len(m.overlays) == 0 && m.place.playing:
		if m.config.Dev {
			m.Open(screen.PageDevTools)
		}
	case bare && (action == keys.Track || action == keys.Deck || action == keys.Menu), action == keys.Look && m.showsRelics():
		m.hudScreen.Update(msg)
	case action == keys.None && keys.IsNonLatin(msg.Key) && context != keys.InTyping && context != keys.InMenu: // a menu may have a field
		m.ctx.Warn("Keys go by Latin letters: switch your layout, or bind keys in Settings.")
	default:
		m.top().Update(msg)
	}
}

// showsRelics reports whether the HUD has relics on it, which Look then opens.
func (m *root) showsRelics() bool {
	return len(m.overlays) == 0 && m.inRun() && m.place.screen != view.ScreenBattle && len(m.ctx.View.Run.Relics) > 0
}

func (m *root) mouse(msg tea.MouseMsg) {
	if m.tooSmall() {
		return
	}
	meant := m.pointer.Read(msg, &m.buffer)
	if msg.Action == tea.MouseActionPress {
		m.press(msg, meant)
	} else if !m.ctx.Clock.Held() {
		m.point(meant)
	}
}

// press takes a button going down, or the wheel, and the key that it stands for, if any.
func (m *root) press(msg tea.MouseMsg, meant tea.Msg) {
	aimedAt := m.top()
	m.guard.click = m.guard.judgeClick(msg.Button, msg.X, msg.Y)
	m.endWait()
	m.interrupt()
	onBoard := m.context() == keys.InBattle && len(m.overlays) == 0
	switch key, isKey := meant.(screen.KeyMsg); {
	case m.top() != aimedAt: // it ended a playback, and was not meant for what followed
		m.pointer.Cancel()
	case key.Action == keys.Back:
		m.guarded(m.guard.click, true, func() { m.act(key) })
	case isKey && !onBoard:
		m.act(key)
	}
}

// point takes a hover, a drag or a click.
func (m *root) point(meant tea.Msg) {
	deliver := func() { m.top().Update(meant) }
	switch meant := meant.(type) {
	case nil:
		return
	case screen.HoverMsg, screen.DragMsg:
		deliver()
		return
	case screen.KeyMsg:
		deliver = func() { m.act(meant) }
	}
	if !m.guarded(m.guard.click, false, deliver) {
		m.Say(m.ctx.Theme.Dim.Span("A double click decides nothing. To go on, click afresh."))
	}
}
