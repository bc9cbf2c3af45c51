package tui

import "lodefall/tui/internal/menu"

// tellOfMods says, once a slot has been opened, how --mod bears on it. Only a
// person who gave the flag is asked: a script's keys are meant for something else.
func (m *root) tellOfMods() {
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
