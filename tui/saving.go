package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
)

// savingMsg has the screen drawn again, so that a failed save's warning goes once it has worked.
type savingMsg struct{}

// watchSaving asks for the next look, for as long as saving fails.
func (m *root) watchSaving() {
	if !m.watchingSaves && m.ctx.Host.Retrying() {
		m.watchingSaves = true
		m.After(time.Second, savingMsg{})
	}
}

// quit asks first if moves would be lost. A server holds them for a player who has gone.
func (m *root) quit() {
	end := func() { m.cmds = append(m.cmds, tea.Quit) }
	if h := m.ctx.Host; h.Remote() || !m.askUnsaved(h.Unsaved(), "Quit", end) {
		end()
	}
}

// askUnsaved reports whether err is of moves that are not saved, and if so asks whether to go all the same.
func (m *root) askUnsaved(err error, verb string, then func()) bool {
	q, ok := present.Unsaved(err, verb)
	if !ok {
		return false
	}
	if m.top() == m.unsavedQuestion {
		return true
	}
	lose := func() {
		m.ctx.Host.Discard()
		m.Restart()
		then()
	}
	page.Confirm(&m.ctx, q, lose)
	m.unsavedQuestion = m.top()
	return true
}
