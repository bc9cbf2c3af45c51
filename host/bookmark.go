package host

import (
	"errors"
	"io"
)

// bookmarkFile holds the name of the slot that was open, or nothing for the daily dive.
const bookmarkFile = "bookmark"

// Bookmark notes which game is open, for a player who has been cut off: see [Host.Resume].
func (h *Host) Bookmark() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch s := h.open.own(); {
	case s == nil || s.slot == nil:
		return nil
	case s.slot.IsDaily():
		return h.store.Files.Write(bookmarkFile, nil)
	default:
		return h.store.Files.Write(bookmarkFile, []byte(s.slot.Name()))
	}
}

// Resume opens the game that was bookmarked, once. If there is none, or it does
// not open, no game is open, and the title says what can be done.
func (h *Host) Resume() {
	const longest = 256
	file, err := h.store.Files.Open(bookmarkFile)
	if err != nil {
		return
	}
	name, err := io.ReadAll(io.LimitReader(file, longest))
	switch {
	case errors.Join(err, file.Close(), h.store.Files.Remove(bookmarkFile)) != nil:
	case len(name) > 0:
		_ = h.Open(string(name))
	case h.Today().Resumable:
		_ = h.Daily()
	}
}
