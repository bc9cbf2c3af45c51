package host

import (
	"cmp"

	"lodefall/game"
	"lodefall/game/def"
)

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
