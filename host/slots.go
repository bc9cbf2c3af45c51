package host

import (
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
		s.Level, s.Floor = whereabouts(p.Run)
	}
	if s.Err == nil && !h.isOpen(l.Slot) {
		s.Err = l.Busy()
	}
	if _, err := h.modDirs(p.Mods); s.Err == nil && err != nil {
		s.Err = l.Fault(saves.NeedsMod, err)
	}
	return s
}

// whereabouts makes a level's name from its id, which does not wait for the content.
func whereabouts(run *snapshot.Run) (level string, floor int) {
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
