package host

import (
	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/view"
)

// loadPlayer makes do with a new player if the profile cannot be read. The store will not overwrite it.
func (h *Host) loadPlayer() {
	if h.player, h.profileErr = game.LoadPlayer(h.store.Profile()); h.profileErr != nil {
		h.player = game.NewPlayer()
	}
}

// ProfileErr returns why the profile could not be read. Play works without it:
// each slot keeps its settled runs until the profile can count them.
func (h *Host) ProfileErr() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.profileErr
}

// RestoreProfile puts a damaged profile's previous good copy in its place, and keeps the damaged file.
func (h *Host) RestoreProfile() error { return h.replaceProfile(h.store.Profile().Restore) }

// ResetProfile starts a new profile in the place of one that cannot be read, and keeps that file.
func (h *Host) ResetProfile() error { return h.replaceProfile(h.store.Profile().Reset) }

func (h *Host) replaceProfile(replace func() error) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := h.leave(); err != nil {
		return err
	}
	if err := replace(); err != nil {
		return err
	}
	h.loadPlayer()
	h.writer.err = nil
	return h.profileErr
}

// Settings returns the player's preferences.
func (h *Host) Settings() view.Settings {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.player.Settings()
}

// SetSettings replaces the player's preferences.
func (h *Host) SetSettings(s view.Settings) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.setSettings(s)
}

func (h *Host) setSettings(s view.Settings) error {
	if h.closed {
		return errClosed
	}
	if err := h.player.SetSettings(s); err != nil {
		return err
	}
	h.save()
	return nil
}

// Hint reports whether a hint should be shown, which it should once in a profile.
func (h *Host) Hint(name string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed || !h.player.Hint(name) {
		return false
	}
	h.save()
	return true
}

// Profile returns the player's achievements, statistics and best times.
func (h *Host) Profile() (view.Profile, error) { return withContent(h, (*game.Player).View) }

// Compendium returns what the player has met.
func (h *Host) Compendium() (view.Compendium, error) {
	return withContent(h, (*game.Player).Compendium)
}

func withContent[T any](h *Host, get func(*game.Player, *def.Content) T) (result T, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	c, err := h.content()
	if err != nil {
		return result, err
	}
	return get(h.player, c), nil
}
