package host

import (
	"cmp"
	"errors"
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

// Monitor is [game.Game.Monitor]. As it shows what is hidden, the run then sets no best time.
func (h *Host) Monitor() view.Monitor {
	return ask(h, view.Monitor{}, func(g *game.Game) view.Monitor {
		defer h.markAssisted()
		return g.Monitor()
	})
}

// Tune changes a figure of the rules until the open game is left. A run that it touches sets no best time.
func (h *Host) Tune(key string, value int) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.wait()
	s := h.open
	if s == nil {
		return errNoGame
	}
	if s.retry {
		return errors.New("a turn is tried again under its own rules: tune them in the sandbox of the title screen")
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

// Untuned returns, for each figure that Tune has changed, the value that the files give it.
func (h *Host) Untuned() map[string]int {
	h.mu.Lock()
	defer h.mu.Unlock()
	usual := map[string]int{}
	if h.open == nil || len(h.open.tuned) == 0 {
		return usual
	}
	if c, err := h.load(h.open.dirs); err == nil {
		for _, t := range slices.Concat(content.Tunables(c), content.BoonTunables(c)) {
			if _, tuned := h.open.tuned[t.Key]; tuned {
				usual[t.Key] = t.Value
			}
		}
	}
	return usual
}

// Reload reads the open game's mods again if their files have changed. After a
// broken edit it returns the error, once, and the game keeps the last good content.
func (h *Host) Reload() (changed bool, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.wait()
	s := h.open
	if s == nil || len(s.dirs) == 0 || h.Remote() {
		return false, nil
	}
	stamp := content.Stamp(s.dirs...)
	if stamp == s.stamp {
		return false, nil
	}
	s.stamp = stamp
	c, err := h.load(s.dirs)
	if err == nil {
		c, err = retune(c, s.tuned)
	}
	if err != nil {
		return false, err
	}
	if err = h.swap(c); err != nil && s.sandbox { // the board itself has changed
		err = s.try(c, h.trial)
	}
	return err == nil, err
}

func retune(c *def.Content, tuned map[string]int) (_ *def.Content, err error) {
	// A figure may be bounded by another, so one that is refused is tried again after the rest.
	keys := slices.Sorted(maps.Keys(tuned))
	for range 2 {
		err = nil
		for _, key := range keys {
			if next, refusal := content.Tune(c, key, tuned[key]); refusal == nil {
				c = next
			} else {
				err = refusal
			}
		}
	}
	return c, err
}

// markAssisted marks the run, if there is one, as helped by the developer tools.
func (h *Host) markAssisted() {
	if h.open != nil {
		h.open.game.Assist()
		h.save()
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

// Sandbox opens one battle to try things out in. While a mod has a mistake it
// plays the last good content. Tuning carries over from one sandbox to the next.
func (h *Host) Sandbox(trial game.Trial) error {
	trial.Seed = cmp.Or(trial.Seed, h.newSeed())
	s := &session{sandbox: true}
	h.mu.Lock()
	if h.open != nil && h.open.sandbox {
		s.tuned = h.open.tuned
	}
	h.mu.Unlock()
	return h.begin(func() (*session, error) {
		s.dirs, s.setup = h.chosenDirs(), game.Setup{Player: h.player, Headless: h.opts.Headless}
		c, err := h.load(s.dirs)
		if err == nil {
			s.stamp = h.modded.stamp
		} else if c = h.modded.content; c == nil { // with no stamp, Reload tells of the mistake
			return nil, err
		}
		if c, err = retune(c, s.tuned); err != nil {
			return nil, err
		}
		h.trial = trial
		return s, s.try(c, trial)
	})
}

// Trial returns what the last sandbox was set up with. Before the first, it has only a seed.
func (h *Host) Trial() game.Trial {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.trial.Seed = cmp.Or(h.trial.Seed, h.newSeed())
	return h.trial
}

// try puts a new sandbox in the session.
func (s *session) try(c *def.Content, trial game.Trial) error {
	setup := s.setup
	setup.Content = c
	g, err := game.Sandbox(setup, trial)
	if err == nil {
		s.game, s.setup = g, setup
	}
	return err
}
