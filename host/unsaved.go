package host

import (
	"errors"
	"time"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/saves"
)

// UnsavedError says that the open game has moves that could not be written. It
// stays open, and is tried again, until they are or [Host.Discard] drops them.
type UnsavedError struct{ Cause error }

func (e *UnsavedError) Error() string { return "your last moves are not saved: " + e.Cause.Error() }

func (e *UnsavedError) Unwrap() error { return e.Cause }

// Unsaved tries to write the open game, and returns an [*UnsavedError] if closing it would lose moves.
func (h *Host) Unsaved() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.checkSaved()
}

func (h *Host) checkSaved() error {
	if err := h.flush(); err != nil && h.open != nil && h.open.slot != nil && h.open.written < h.open.moves {
		return &UnsavedError{err}
	}
	return nil
}

// checkClosing refuses a command that would close a game with unsaved moves.
func (h *Host) checkClosing(cmd command.Command) error {
	if screen := h.Screen(); cmd.Do != command.Leave || screen != view.ScreenResult && screen != view.ScreenGameOver {
		return nil
	}
	if fork := h.Fork(); fork.Advance(cmd) != nil || !fork.Closed() {
		return nil //nolint:nilerr // The game itself gives the refusal.
	}
	return h.Unsaved()
}

// Discard closes the open game, saved or not. Call it only once the player has agreed.
func (h *Host) Discard() {
	h.mu.Lock()
	defer h.mu.Unlock()
	_ = h.flush() // the player has been told
	_ = h.drop()
}

// Retrying reports whether a write has failed that the host will try again by itself.
func (h *Host) Retrying() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return temporary(h.writer.err)
}

// temporary reports whether a write may work later without a change to the game: the disk or the database failed, or the file was in use.
func temporary(err error) bool {
	fault := saves.FaultOf(err)
	return (fault == saves.Unwritable || fault == saves.InUse || errors.Is(err, saves.ErrUnavailable)) && !errors.Is(err, saves.ErrTakenOver)
}

// The wait before a failed write is tried again doubles from the first to the longest.
const firstRetry, longestRetry = 250 * time.Millisecond, 4 * time.Second

// planRetry sets the time of the next try, or cancels it.
func (h *Host) planRetry() {
	w := &h.writer
	if w.retry != nil {
		w.retry.Stop()
	}
	if h.closed || !temporary(w.err) {
		w.retry, w.pause = nil, 0
		return
	}
	w.pause = min(max(2*w.pause, firstRetry), longestRetry)
	w.retry = time.AfterFunc(w.pause, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if !h.closed && temporary(w.err) {
			h.save()
		}
	})
}
