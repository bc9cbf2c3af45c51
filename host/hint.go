package host

import "lodefall/game"

// Hintable is [game.Game.Hintable].
func (h *Host) Hintable() bool { return ask(h, false, (*game.Game).Hintable) }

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
