package host

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	mathrand "math/rand/v2"
	"strings"

	"lodefall/content"
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/snapshot"
	"lodefall/game/view"
	"lodefall/saves"
)

// Create makes a slot and opens it.
func (h *Host) Create(name string, ironclad bool) error {
	return h.inSlot(name, func(slot *saves.Slot) (*session, error) { return h.create(slot, ironclad) })
}

// Open opens a slot where it was left, with its own mods and no others.
func (h *Host) Open(name string) error { return h.inSlot(name, h.resume) }

// OpenOrCreate opens a slot, which is made if it is absent, but not if it cannot be read.
func (h *Host) OpenOrCreate(name string) error {
	return h.inSlot(name, func(slot *saves.Slot) (*session, error) {
		if slot.Exists() {
			return h.resume(slot)
		}
		return h.create(slot, false)
	})
}

func (h *Host) inSlot(name string, start func(*saves.Slot) (*session, error)) error {
	return h.begin(func() (*session, error) {
		slot, err := h.store.Slot(name)
		if err != nil {
			return nil, err
		}
		return startLocked(slot, func() (*session, error) { return start(slot) })
	})
}

func (h *Host) create(slot *saves.Slot, ironclad bool) (*session, error) {
	if err := slot.Taken(); err != nil {
		return nil, err
	}
	if err := h.roomForSlot(); err != nil {
		return nil, err
	}
	h.seeded = true
	s, err := h.start(h.chosenDirs(), true, func(setup game.Setup) (*game.Game, error) {
		return game.StartPlaythrough(setup, game.Slot{ID: newID(), Name: slot.Name(), Ironclad: ironclad, Seed: h.newSeed()})
	})
	if err == nil {
		s.created = true
	}
	return s, err
}

func (h *Host) roomForSlot() error {
	if limits := h.opts.Limits; limits != nil && limits.Slots > 0 {
		slots, err := h.store.Slots()
		if err != nil {
			return err
		}
		if len(slots) >= limits.Slots {
			return fmt.Errorf("all %d of your slots are taken: delete one first", limits.Slots)
		}
	}
	return h.store.RoomForSlot()
}

func newID() string {
	const length = 12 // 60 bits
	return strings.ToLower(rand.Text()[:length])
}

func (h *Host) newSeed() string { return cmp.Or(h.opts.Seed, game.SeedFrom(mathrand.Uint64())) }

func (h *Host) resume(slot *saves.Slot) (*session, error) {
	stored, err := slot.Load()
	if err != nil {
		return nil, err
	}
	return h.resumeFrom(slot, stored)
}

func (h *Host) resumeFrom(slot *saves.Slot, stored snapshot.Playthrough) (*session, error) {
	s, err := h.restore(slot, stored, h.player)
	if err != nil {
		return nil, err
	}
	if stored.Diving() { // what was held up has resolved, and may have failed
		h.logFault(s.game)
	}
	err = s.game.Rename(slot.Name()) // the file may have been copied or renamed
	if err == nil && h.opts.Seed != "" && !h.seeded {
		h.seeded, err = true, s.game.SetSeed(h.opts.Seed)
	}
	return s, err
}

// restore brings back what a slot holds, for a player, or for nobody if it is only being tried.
func (h *Host) restore(slot *saves.Slot, stored snapshot.Playthrough, player *game.Player) (*session, error) {
	if len(stored.Moves) > mostMoves {
		return nil, slot.Fault(saves.Damaged, fmt.Errorf("it has more than %d moves to make", mostMoves))
	}
	dirs, err := h.modDirs(h.withNeeds(stored.Mods))
	if err != nil {
		return nil, slot.Fault(saves.NeedsMod, err)
	}
	s, err := h.start(dirs, true, func(setup game.Setup) (*game.Game, error) {
		latest, err := afterMoves(setup, stored)
		if err != nil {
			return nil, err
		}
		setup.Player = player
		return game.Restore(setup, latest)
	})
	_, missing := errors.AsType[*snapshot.MissingError](err)
	_, invalid := errors.AsType[*snapshot.InvalidError](err)
	_, broken := errors.AsType[content.Problems](err)
	switch {
	case (missing || broken) && len(stored.Mods) > 0:
		return nil, slot.Fault(saves.NeedsMod, err)
	case missing || invalid: // no id of the shipped content is ever removed without a successor
		return nil, slot.Fault(saves.Damaged, err)
	}
	return s, err
}

// Tutorial opens the lessons.
func (h *Host) Tutorial() error {
	return h.begin(func() (*session, error) { return h.start(h.opts.Library.dirs, false, game.Tutorial) })
}

// Newcomer reports whether the player has no playthrough yet.
func (h *Host) Newcomer() bool {
	slots, err := h.Slots()
	return err == nil && len(slots) == 0
}

// FirstDive makes a slot, and leads past its camp and its first path into the first fight.
func (h *Host) FirstDive() error {
	if err := h.Create(h.FreeName(), false); err != nil {
		return err
	}
	if _, err := h.Apply(command.Command{Do: command.Dive}); err != nil || h.Screen() != view.ScreenPath {
		return err
	}
	if _, err := h.Apply(command.Command{Do: command.Choose}); err != nil {
		return err
	}
	_, err := h.Apply(command.Command{Do: command.Confirm})
	return err
}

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

// Resume opens a scored try in its last hour, or else the game that was bookmarked, once. If
// there is none, or it does not open, no game is open, and the title says what can be done.
func (h *Host) Resume() {
	const longest = 256
	if h.settleDaily(); h.resumeOvertime() {
		_ = h.store.Files.Remove(bookmarkFile) // there may be none
		return
	}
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
