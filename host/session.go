package host

import (
	"cmp"
	"errors"
	"io"

	"lodefall/game"
	"lodefall/saves"
)

// session is an open game. One that is not stored has no slot or lock.
type session struct {
	game  *game.Game
	setup game.Setup
	slot  *saves.Slot
	lock  io.Closer
	// dirs are the folders of its mods, and stamp that of their files when they were last read.
	dirs  []string
	stamp uint64
	// tuned holds the figures that [Host.Tune] has changed.
	tuned   map[string]int
	sandbox bool
	// retry is set in a sandbox that starts in a recorded fight. Under is the game, if any, that waits for it to end.
	retry bool
	under *session
	// created is set if the slot was made for this session, and noticed once the player has heard of its mods.
	created, noticed bool
	// moves counts the changes to the game, and written those that its slot has.
	moves, written int
	// resumable is set if restoring its slot gives the very game that was saved, from which a journal can go on.
	resumable bool
}

// Leave saves the open game and closes it. With an [*UnsavedError] it stays open.
func (h *Host) Leave() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.leave()
}

// Close tries once more to save, and closes the game even if that fails. Then
// no game opens and nothing is left running. See [Host.Unsaved] first.
func (h *Host) Close() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.closed = true
	defer h.planRetry()
	unsaved := h.checkSaved()
	return cmp.Or(unsaved, h.writer.err, h.drop())
}

// leave closes the open game. It fails only if moves would be lost; SaveErr reports any other failure.
func (h *Host) leave() error {
	if err := h.checkSaved(); err != nil {
		return err
	}
	return h.drop()
}

func (h *Host) drop() error {
	s := h.open.own()
	if h.open = nil; s == nil || s.lock == nil {
		return nil
	}
	return s.lock.Close()
}

// begin leaves the open game for the one that start returns.
func (h *Host) begin(start func() (*session, error)) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := h.leave(); err != nil {
		return err
	}
	if h.closed {
		return errClosed
	}
	opened, err := start()
	if err != nil {
		return err
	}
	h.open = opened
	h.save() // dates the slot, and finishes a settlement that was cut short
	return nil
}

// startLocked starts a session in a slot, whose lock it holds from then on.
func startLocked(slot *saves.Slot, start func() (*session, error)) (*session, error) {
	lock, err := slot.Lock()
	if err != nil {
		return nil, err
	}
	s, err := start()
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	s.slot, s.lock = slot, lock
	return s, nil
}

// start makes a session of the game that begin starts with the mods in these folders.
func (h *Host) start(dirs []string, stored bool, begin func(game.Setup) (*game.Game, error)) (*session, error) {
	c, err := h.load(dirs)
	if err != nil {
		return nil, err
	}
	s := &session{dirs: dirs, stamp: h.modded.stamp, setup: game.Setup{Content: c, Player: h.player, Headless: h.opts.Headless, Stored: stored}}
	if h.opts.Rules != nil {
		s.setup.Rules = h.opts.Rules(c)
	}
	if s.game, err = begin(s.setup); err != nil {
		return nil, err
	}
	return s, nil
}
