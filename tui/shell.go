package tui

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/hud"
	"lodefall/tui/internal/fight"
	"lodefall/tui/internal/screen"
	"lodefall/tui/term"
	"lodefall/tui/theme"
)

// This file holds the methods of [screen.Shell], which documents them.

func (m *root) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case command.Command:
		m.Apply(msg)
	case hud.OpenMsg:
		m.Open(hudPages[msg])
	}
}

func (m *root) Apply(cmd command.Command) bool {
	switch {
	case m.ctx.Host.Fatal(cmd):
		m.RingBell()
		m.Push(fight.NewWarning(&m.ctx, cmd, func() { m.apply(cmd) }))
		return false
	case m.guard.handling != fresh && m.ctx.Host.Final(cmd):
		m.guard.stopped = true
		return false
	}
	return m.apply(cmd)
}

// apply is Apply with no question asked.
func (m *root) apply(cmd command.Command) bool {
	events, err := m.ctx.Host.Apply(cmd)
	if m.askUnsaved(err, "Leave", func() {}) || m.ctx.Failed(err) {
		return false
	}
	m.record(events)
	m.played.Command = cmd
	return true
}

// record reads the game again, and adds events to those that are to be played.
func (m *root) record(events []event.Event) {
	if m.played == nil {
		m.played = &screen.PlayMsg{Before: m.ctx.View}
	}
	m.readGame()
	m.played.After, m.played.Events = m.view, append(m.played.Events, events...)
}

// readGame reads the game, which has a zero view if none is open.
func (m *root) readGame() {
	m.view, m.legal = m.ctx.Host.View(), nil
	m.ctx.View = m.view
}

func (m *root) Legal() []command.Command {
	if m.legal == nil {
		m.legal = m.ctx.Host.Legal()
	}
	return m.legal
}

func (m *root) Preview(cmds ...command.Command) (view.View, error) {
	return m.ctx.Host.Preview(cmds...)
}

func (m *root) Refresh(events ...event.Event) {
	m.applySettings()
	m.record(events)
}

func (m *root) Restart() {
	m.applySettings()
	m.ctx.Clock.Skip()
	m.readGame()
	m.place, m.played, m.board, m.overlays = place{}, nil, nil, nil
	m.hud = hud.New(m.view)
	m.hudScreen = screen.Embed(&m.ctx, m.hud)
	m.lines.pending = m.ctx.Host.Drain()
}

func (m *root) Detour() {
	m.parked = m.overlays
	m.Restart()
}

func (m *root) Rebuild() {
	overlays := m.overlays
	m.Restart()
	m.catchUp()
	m.overlays = overlays
}

func (m *root) Leave() {
	err := m.ctx.Host.Leave()
	if m.askUnsaved(err, "Leave", func() {}) {
		return
	}
	m.Restart()
	m.ctx.Failed(err)
}

func (m *root) Say(spans ...theme.Span) { m.lines.said = spans }

func (m *root) RingBell() {
	if m.ctx.Host.Settings().Bell {
		m.cmds = append(m.cmds, term.Bell)
	}
}

func (m *root) Run(cmd tea.Cmd) { m.cmds = append(m.cmds, cmd) }

func (m *root) After(wait time.Duration, msg tea.Msg) {
	if m.config.Animate {
		m.cmds = append(m.cmds, m.config.Time.After(wait, msg))
	}
}

func (m *root) Push(overlay screen.Screen) { m.overlays = append(m.overlays, overlay) }

func (m *root) Paused() bool {
	return slices.ContainsFunc(m.overlays, func(overlay screen.Screen) bool {
		_, pauses := overlay.(screen.Pausing)
		return pauses
	})
}

func (m *root) Pop() {
	if n := len(m.overlays); n == 1 && m.config.Recording != nil {
		m.quit()
	} else if n > 0 {
		m.overlays = slices.Delete(m.overlays, n-1, n)
	}
	if m.place.title && len(m.overlays) == 0 {
		m.base.Update(returnMsg{})
	}
}

func (m *root) Open(page screen.Page) { m.Push(pages[page](&m.ctx)) }
