package host

import (
	"errors"

	"lodefall/game"
	"lodefall/game/bot/review"
)

// CheckRetry says why the run's turns cannot be tried again yet. Playing on from one would show a dive that others have still to make.
func (r *Review) CheckRetry() error {
	if h := r.host; r.day >= dateOf(h.opts.Now()) || h.secret(r.day) {
		return errors.New("a scored daily dive can be tried again once its day is over")
	}
	return nil
}

// Retry opens a sandbox at a moment of the review. The open game waits beneath
// it, locked and untouched, and is open again once the sandbox is left.
func (r *Review) Retry(m *review.Moment) error {
	if err := r.CheckRetry(); err != nil {
		return err
	}
	h := r.host
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := h.checkSaved(); err != nil {
		return err
	}
	if h.closed {
		return errClosed
	}
	g := m.Position.Retry(game.Setup{Player: h.player, Headless: h.opts.Headless})
	h.open = &session{game: g, setup: game.Setup{Content: g.Content()}, retry: true, under: h.open.own()}
	return nil
}

// InRetry reports whether the open game is a sandbox that [Review.Retry] opened.
func (h *Host) InRetry() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.open != nil && h.open.retry
}

// EndRetry leaves such a sandbox, at any point, for the game beneath it.
func (h *Host) EndRetry() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.endRetry()
}

func (h *Host) endRetry() {
	h.wait() // a write that the sandbox has asked for would go to the slot
	h.open = h.open.own()
}

// own returns the player's own game, which in a retry is the one beneath. Either may be nil.
func (s *session) own() *session {
	if s != nil && s.retry {
		return s.under
	}
	return s
}
