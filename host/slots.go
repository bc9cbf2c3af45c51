package host

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"lodefall/game/snapshot"
	"lodefall/saves"
)

// Slot is what the slot picker shows of a playthrough.
type Slot struct {
	Name                       string
	Ironclad, Over, Diving     bool
	Lives, Bank, Runs, Cleared int
	// Level and Floor are those of the run in progress.
	Level string
	Floor int
	// Mods are those that it is played with, and Lacks those of the library that it is not.
	Mods, Lacks []string
	// Played is when it was last saved.
	Played time.Time
	// Err says why the slot would not open: see [saves.FaultOf].
	Err error
}

// Slots lists the slots, the last one played first. It needs no content.
func (h *Host) Slots() ([]Slot, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.wait()
	listed, err := h.store.Slots()
	slots := make([]Slot, len(listed))
	for i := range listed {
		slots[i] = h.summary(&listed[i])
	}
	return slots, err
}

func (h *Host) summary(l *saves.Listing) Slot {
	p := &l.Playthrough
	s := Slot{
		Name: l.Name(), Ironclad: p.Ironclad, Over: p.Over(), Diving: p.Diving(), Lives: p.Lives,
		Bank: p.Bank.Int(), Runs: p.Runs, Cleared: len(p.Cleared), Mods: p.Mods, Played: l.Saved, Err: l.Err,
	}
	if l.Err == nil {
		s.Lacks = h.lacking(p.Mods)
	}
	if s.Diving && p.Run.Plan.Level != nil {
		s.Level, s.Floor = levelAndFloor(p.Run)
	}
	if s.Err == nil && !h.isOpen(l.Slot) {
		s.Err = l.Busy()
	}
	if _, err := h.modDirs(p.Mods); s.Err == nil && err != nil {
		s.Err = l.Fault(saves.NeedsMod, err)
	}
	return s
}

// levelAndFloor makes a level's name from its id, which does not wait for the content.
func levelAndFloor(run *snapshot.Run) (level string, floor int) {
	words := strings.FieldsFunc(string(run.Plan.Level.ID), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " "), run.Floor
}

func (h *Host) isOpen(slot *saves.Slot) bool {
	return h.open != nil && h.open.slot != nil && h.open.slot.Name() == slot.Name()
}

// LastSlot returns the slot that was last played, if there is one.
func (h *Host) LastSlot() (Slot, bool) {
	slots, _ := h.Slots() // Slots says why there are none
	if len(slots) == 0 {
		return Slot{}, false
	}
	return slots[0], true
}

// FreeName returns a name for a new slot.
func (h *Host) FreeName() string {
	const name = "Diver"
	h.mu.Lock()
	defer h.mu.Unlock()
	h.wait()
	if slot, err := h.freeSlot(name); err == nil {
		return slot.Name()
	}
	return name
}

// freeSlot returns the slot of a name or, if that is taken, of the name and a number.
func (h *Host) freeSlot(name string) (*saves.Slot, error) {
	const mostTries = 1000
	slot, err := h.store.Slot(name)
	for n := 2; err == nil && slot.Exists(); n++ {
		if n > mostTries {
			return nil, fmt.Errorf("too many slots are named %s", name)
		}
		slot, err = h.store.Slot(fmt.Sprintf("%.35s %d", name, n))
	}
	return slot, err
}

// withSlot locks a slot while do works on its file. If it is the open one, that is left first.
func (h *Host) withSlot(name string, do func(*saves.Slot) error) error {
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
	return withLock(slot, func() error { return do(slot) })
}

func withLock(slot *saves.Slot, do func() error) error {
	lock, err := slot.Lock()
	if err != nil {
		return err
	}
	return errors.Join(do(), lock.Close())
}

// Rename gives a slot another name.
func (h *Host) Rename(name, newName string) error {
	return h.withSlot(name, func(from *saves.Slot) error {
		to, err := h.store.Slot(newName)
		if err != nil || to.Name() == from.Name() {
			return err
		}
		if err := to.Taken(); err != nil { // before its lock, which would only say that it is in use
			return err
		}
		return withLock(to, func() error { return from.MoveTo(to) })
	})
}

// Delete removes a slot for good. Its runs stay in the history and the profile.
func (h *Host) Delete(name string) error {
	return h.withSlot(name, func(slot *saves.Slot) error {
		if stored, err := slot.Load(); err == nil && len(stored.Pending) > 0 {
			if s, err := h.restore(slot, stored, h.player); err == nil {
				_ = s.game.Save(h.stores(nil, s)) // a full disk must not stop the player from making room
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
	return h.withSlot(name, func(slot *saves.Slot) error {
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
