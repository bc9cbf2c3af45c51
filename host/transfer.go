package host

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"lodefall/game/snapshot"
	"lodefall/saves"
)

// Export writes a slot to a new file.
func (h *Host) Export(name, path string) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.wait()
	path, err := h.expandPath(path)
	if err != nil {
		return err
	}
	slot, err := h.store.Slot(name)
	if err != nil {
		return err
	}
	return slot.Export(path)
}

// Import copies an exported slot into a new one, and returns that one's name.
func (h *Host) Import(path string) (name string, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.wait()
	if path, err = h.expandPath(path); err != nil {
		return "", err
	}
	from := saves.Exported(path)
	stored, err := from.Load()
	if err != nil {
		return "", err
	}
	if _, err := h.restore(from, stored, nil); err != nil && saves.FaultOf(err) != saves.NeedsMod {
		return "", err
	}
	if stored.Day != "" {
		return "", fmt.Errorf("%s holds a daily dive, which is not a slot", path)
	}
	slot, err := h.freeSlot(stored.Name)
	if err != nil {
		return "", err
	}
	return slot.Name(), withLock(slot, func() error {
		if err := slot.Taken(); err != nil {
			return err
		}
		return slot.Save(asCopy(stored, slot.Name()))
	})
}

// asCopy makes a playthrough one of its own, whose runs are counted apart from those of the original.
func asCopy(p snapshot.Playthrough, name string) snapshot.Playthrough {
	p.ID, p.Name = newID(), name
	for i := range p.Tapes {
		if tape := &p.Tapes[i]; p.Diving() && tape.Run.Number == p.Runs {
			tape.Run.Playthrough = p.ID
		}
	}
	return p
}

// expandPath returns a path as a shell would have passed it on: typed with ~, or pasted in quotes.
func (h *Host) expandPath(path string) (string, error) {
	if h.Remote() {
		return "", errRemote
	}
	if path = strings.Trim(strings.TrimSpace(path), `"'`); path == "" {
		return "", errors.New("give the name of a file")
	}
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path), "~/"); ok {
		home, err := os.UserHomeDir()
		return filepath.Join(home, rest), err
	}
	return path, nil
}
