package host

import "lodefall/game"

// Timed is [game.Game.Timed].
func (h *Host) Timed() bool { return ask(h, false, (*game.Game).Timed) }

// TakeHint is [game.Game.TakeHint], saved like a move.
func (h *Host) TakeHint() (*game.Game, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open == nil {
		return nil, errNoGame
	}
	defer h.save()
	return h.open.game.TakeHint()
}
