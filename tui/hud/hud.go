// Package hud is the line above every screen of a run, as a Bubble Tea model:
// health, relics, the Safe Pocket and what is at risk.
package hud

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// OpenMsg asks for a page to be shown. The HUD sends it after a key or a click, and makes no move.
type OpenMsg uint8

// The pages that the HUD asks for.
const (
	OpenMenu OpenMsg = iota
	OpenDeck
	OpenTrack
	OpenRelics
)

const countLength = 700 * time.Millisecond

// Model is the HUD. It is at most three rows high, and only the line itself in a window of one.
type Model struct {
	KeyMap KeyMap

	ctx *screen.Component
	// The figure at risk counts from one value to the next. It pulses when a lift closes.
	from, to     int
	inRun        bool
	count, pulse screen.Timer

	shown shown
	kept  canvas.Kept
}

// New returns the HUD of a view. Outside a run it says so.
func New(v view.View) *Model {
	m := &Model{KeyMap: DefaultKeyMap()}
	m.ctx = screen.NewComponent(v, screen.Parts{Handle: m.handle, Draw: m.Draw, Keys: help, Bindings: m.KeyMap.bindings, MaxHeight: 3})
	m.follow()
	return m
}

// Init implements [tea.Model].
func (m *Model) Init() tea.Cmd { return nil }

// Update takes keys, the mouse, the window's size, a new [view.View], or a
// *[lodefall/tui/theme.Theme] to draw in. It changes m, and returns it.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return m, m.ctx.Update(msg) }

// View returns what Draw draws, above a line for messages and one of keys.
func (m *Model) View() string { return m.ctx.Render() }

func (m *Model) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case screen.PlayMsg, screen.CaughtUpMsg:
		m.follow()
	case event.Event:
		if msg.Kind == event.LiftClosed {
			m.pulse = m.ctx.Clock.Start(widget.PulseLength)
		}
	case screen.KeyMsg:
		if page, ok := opens[msg.Action]; ok && m.ctx.View.Run != nil {
			m.ctx.Send(page)
		}
	}
}

// follow starts the figure at risk counting, if it has changed within a run.
func (m *Model) follow() {
	run := m.ctx.View.Run
	switch {
	case run == nil:
	case !m.inRun:
		m.to, m.count, m.pulse = run.AtRisk, screen.Timer{}, screen.Timer{}
	case run.AtRisk != m.to:
		m.from, m.to, m.count = m.atRisk(), run.AtRisk, m.ctx.Clock.Start(countLength)
	}
	m.inRun = run != nil && m.ctx.View.Result == nil
}

func (m *Model) atRisk() int { return widget.CountAt(m.from, m.to, m.count.Progress()) }
