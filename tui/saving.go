package tui

import (
	"errors"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/host"
	"lodefall/tui/internal/screen"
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
	unsaved, ok := errors.AsType[*host.UnsavedError](err)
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
	m.ctx.Ask("Your Last Moves Are Not Saved", unsaved.Cause.Error()+".\n\nStay, and they are saved as soon as they can be.",
		screen.Answer{Label: "Stay"}, screen.Answer{Label: verb + " and lose them", Do: lose})
	m.unsavedQuestion = m.top()
	return true
}
