package host

import (
	"fmt"
	"slices"
	"strings"

	"lodefall/saves"
)

// A slot is played with the mods that it names and no others. The library's
// mods are added to an older slot only by [Host.AddMods].

// Lacking returns the open slot's name, and the mods of the library that it is played without.
func (h *Host) Lacking() (slot string, mods []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := h.open
	if s == nil || s.slot == nil || s.slot.IsDaily() {
		return "", nil
	}
	return s.slot.Name(), h.lacking(s.game.Content().Mods)
}

func (h *Host) lacking(has []string) (mods []string) {
	for _, mod := range h.opts.Library.mods() {
		if !slices.Contains(has, mod.Name) {
			mods = append(mods, mod.Name)
		}
	}
	return mods
}

// AddMods opens a slot, and gives it for good the library's mods that it lacks.
// Call it only once the player has seen [Host.AddModsWarning] and agreed.
func (h *Host) AddMods(name string) error {
	return h.inSlot(name, func(slot *saves.Slot) (*session, error) {
		stored, err := slot.Load()
		if err != nil {
			return nil, err
		}
		stored.Mods = append(stored.Mods, h.lacking(stored.Mods)...)
		s, err := h.resumeFrom(slot, stored)
		if err == nil {
			s.moves++
		}
		return s, err
	})
}

// AddModsWarning says what adding mods to a slot means.
func (h *Host) AddModsWarning(slot string, mods []string) string {
	needs := "it will open only with " + modNames(mods) + " at hand"
	if h.Remote() {
		needs = "it will open only while this server has " + modNames(mods)
	}
	return fmt.Sprintf("Adding a mod to %s cannot be undone: %s, and its achievements and best times will be counted apart.", slot, needs)
}

// NewSlotMods says which of the library's mods a new slot would get and need, or is "".
func (h *Host) NewSlotMods() string {
	if mods := h.lacking(nil); len(mods) > 0 {
		return "A new slot gets " + modNames(mods) + ", and will not open without."
	}
	return ""
}

// TakeModNotice says which of the library's mods are used or left out by the slot that has just
// been opened. It is "" if there is nothing to say, and after the first call.
func (h *Host) TakeModNotice() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := h.open
	if s == nil || s.slot == nil || s.slot.IsDaily() || s.noticed {
		return ""
	}
	s.noticed = true
	if mods := h.lacking(s.game.Content().Mods); len(mods) > 0 {
		return fmt.Sprintf("%s is played without %s. To add a mod to it, go to Slots.", s.slot.Name(), modNames(mods))
	}
	if mods := h.lacking(nil); s.created && len(mods) > 0 {
		return fmt.Sprintf("%s is played with %s, and will not open without.", s.slot.Name(), modNames(mods))
	}
	return ""
}

func modNames(mods []string) string {
	if len(mods) == 1 {
		return "the mod " + mods[0]
	}
	return "the mods " + strings.Join(mods, ", ")
}
