package host

import (
	"maps"
	"slices"

	"lodefall/content"
	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
)

// Console is [game.Game.Console], saved like a move.
func (h *Host) Console(line string) (reply string, events []event.Event, err error) {
	events, err = h.change(func(g *game.Game) (events []event.Event, err error) {
		reply, events, err = g.Console(line)
		return events, err
	})
	return reply, events, err
}

// Monitor is [game.Game.Monitor].
func (h *Host) Monitor() view.Monitor { return ask(h, view.Monitor{}, (*game.Game).Monitor) }

// Tune changes a figure of the rules until the open game is left. A run that it touches sets no best time.
func (h *Host) Tune(key string, value int) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.wait()
	s := h.open
	if s == nil {
		return errNoGame
	}
	c, err := content.Tune(s.setup.Content, key, value)
	if err == nil {
		err = h.swap(c)
	}
	if err != nil {
		return err
	}
	if s.tuned == nil {
		s.tuned = map[string]int{}
	}
	s.tuned[key] = value
	return nil
}

// Reload reads the open game's mods again if their files have changed. After a
// broken edit it returns the error, once, and the game keeps the last good content.
func (h *Host) Reload() (changed bool, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.wait()
	s := h.open
	if s == nil || len(s.dirs) == 0 {
		return false, nil
	}
	stamp := content.Stamp(s.dirs...)
	if stamp == s.stamp {
		return false, nil
	}
	s.stamp = stamp
	c, err := content.Load(s.dirs...)
	for _, key := range slices.Sorted(maps.Keys(s.tuned)) {
		if err == nil {
			c, err = content.Tune(c, key, s.tuned[key])
		}
	}
	if err == nil {
		err = h.swap(c)
	}
	return err == nil, err
}

// markAssisted marks a run that has begun under tuned rules.
func (h *Host) markAssisted() {
	if h.wait(); h.open != nil {
		_ = h.swap(h.open.setup.Content) // what these rules have just made, they can restore
	}
}

// swap goes on with the open game under other content. No write may be under way.
func (h *Host) swap(c *def.Content) error {
	s := h.open
	setup, stored := s.setup, s.game.Snapshot()
	setup.Content, stored.Assisted = c, stored.Assisted || stored.Diving()
	g, err := game.Restore(setup, stored)
	if err != nil {
		return err
	}
	g.Drain() // the run has been announced already
	s.game, s.setup = g, setup
	h.save()
	return nil
}
