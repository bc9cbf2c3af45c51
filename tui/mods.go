package tui

import (
	"lodefall/game/view"
	"lodefall/tui/internal/devtools"
	"lodefall/tui/internal/menu"
)

// reloadMsg asks for a look at the mods' files.
type reloadMsg struct{}

// reloader keeps a developer's sandbox up to date with their mods.
type reloader struct {
	waiting bool
	// mistake is why the files on disk are not the content in play.
	mistake error
}

func (m *root) reloads() bool {
	return m.config.Dev && m.view.Run != nil && m.view.Run.Mode == view.ModeSandbox
}

// watchMods asks for the next look, if there is reason to.
func (m *root) watchMods() {
	if !m.reloads() {
		m.reloader.mistake = nil
	} else if !m.reloader.waiting {
		m.reloader.waiting = true
		m.After(devtools.ReloadEvery, reloadMsg{})
	}
}

func (m *root) reload() {
	if m.reloader.waiting = false; !m.reloads() || m.ctx.Clock.Held() {
		return
	}
	if changed, err := m.ctx.Host.Reload(); err != nil {
		m.reloader.mistake = err
		m.Say(devtools.ReloadError(m.ctx.Theme, err)...)
	} else if changed {
		m.reloader.mistake = nil
		m.Rebuild()
		m.Say(m.ctx.Theme.Good.Span("Reloaded."))
	}
}

// showModNotice says, once a slot has been opened, how --mod bears on it. Only a
// person who gave the flag is asked: a script's keys are meant for something else.
func (m *root) showModNotice() {
	h := m.ctx.Host
	notice := h.TakeModNotice()
	if notice == "" {
		return
	}
	if slot, mods := h.Lacking(); len(mods) > 0 && m.config.Animate && !h.Remote() {
		menu.OfferMods(&m.ctx, slot, mods, "Play without")
		return
	}
	m.ctx.Warn(notice)
}
