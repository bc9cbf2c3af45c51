package host

import (
	"errors"
	"fmt"

	"lodefall/saves"
)

// managing locks a slot while do works on its file. If it is the open one, that is left first.
func (h *Host) managing(name string, do func(*saves.Slot) error) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.wait()
	slot, err := h.store.Slot(name)
	if err == nil && h.isOpen(slot) {
		err = h.leave()
	}
	if err != nil {
		return err
	}
	return holding(slot, func() error { return do(slot) })
}

func holding(slot *saves.Slot, do func() error) error {
	lock, err := slot.Lock()
	if err != nil {
		return err
	}
	return errors.Join(do(), lock.Close())
}

// Rename gives a slot another name.
func (h *Host) Rename(name, newName string) error {
	return h.managing(name, func(from *saves.Slot) error {
		to, err := h.store.Slot(newName)
		if err != nil || to.Name() == from.Name() {
			return err
		}
		if err := to.Taken(); err != nil { // before its lock, which would only say that it is in use
			return err
		}
		return holding(to, func() error { return from.MoveTo(to) })
	})
}

// Delete removes a slot for good. Its runs stay in the history and the profile.
func (h *Host) Delete(name string) error {
	return h.managing(name, func(slot *saves.Slot) error {
		if stored, err := slot.Load(); err == nil && len(stored.Pending) > 0 {
			if s, err := h.restore(slot, stored, h.player); err == nil {
				_ = s.game.Save(h.stores(nil)) // a full disk must not stop the player from making room
			}
		}
		return slot.Delete()
	})
}

// Restorable reports whether an error is that of a damaged file whose previous copy can be read.
func Restorable(err error) bool {
	e, ok := errors.AsType[*saves.Error](err)
	return ok && e.Restorable
}

// Restore puts a damaged slot's previous good copy in its place, and keeps the damaged file beside it.
func (h *Host) Restore(name string) error {
	return h.managing(name, func(slot *saves.Slot) error {
		stored, err := slot.Load()
		if err == nil {
			_, err = h.restore(slot, stored, nil)
		}
		if err == nil {
			return fmt.Errorf("%s is not damaged", slot.Name())
		} else if saves.FaultOf(err) != saves.Damaged {
			return err
		}
		if stored, err = slot.Previous(); err != nil {
			return err
		}
		if _, err := h.restore(slot, stored, nil); saves.FaultOf(err) == saves.Damaged {
			return fmt.Errorf("the previous copy of %s is damaged too: %w", slot.Name(), errors.Unwrap(err))
		}
		stored.Name = slot.Name()
		return slot.Restore(stored)
	})
}
