// Package saves keeps one player's slots, profile, history and recordings as
// JSON files in a folder. It implements the interfaces in [game.Stores].
//
// A file is replaced whole or not at all, and the copy before it is kept. One
// that cannot be read is never overwritten: see [Error]. docs/saves.md has the format.
package saves

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"time"

	"lodefall/game"
	"lodefall/game/snapshot"
	"lodefall/game/view"
	"lodefall/saves/textfile"
)

// Store is one player's folder. Any number of goroutines and processes may share it.
type Store struct {
	Files Files
	// Now dates saves and runs; nil is the system's clock.
	Now func() time.Time
	// Quota is how many bytes the folder may hold; zero is no limit. Old
	// recordings and pages of history are removed to keep to it, but never a ghost. A slot is always saved.
	Quota int64
	// Unrecorded is set if no recordings are kept.
	Unrecorded bool
	// Pathless is set if errors name files without saying where they are.
	Pathless bool
	// Scored, if set, returns the runs on a scoreboard, whose recordings are kept as a ghost's is.
	Scored func() ([]view.RunID, error)
}

// The endings of a file's companions.
const (
	previousSuffix = ".bak"
	damagedSuffix  = ".damaged"
	newSuffix      = ".new"
	oldSuffix      = ".old"
)

func (s *Store) now() time.Time {
	if s.Now == nil {
		return time.Now()
	}
	return s.Now()
}

func (s *Store) read(name string, limit int64) ([]byte, error) {
	file, err := s.Files.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, s.fault(Absent, name, nil)
	} else if err != nil {
		return nil, s.fault(Unreadable, name, err)
	}
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, s.fault(Unreadable, name, err)
	}
	if int64(len(data)) > limit {
		return nil, s.fault(Damaged, name, tooLarge(limit))
	}
	return data, nil
}

func tooLarge(limit int64) error { return fmt.Errorf("it is over the limit of %d MiB", limit>>20) }

// load reads a document.
func (s *Store) load(name string, into document) error {
	data, err := s.read(name, maxDocument)
	if err != nil {
		return err
	}
	if fault, err := current.decode(textfile.FromUTF16(data), into); err != nil {
		return s.fault(fault, name, err)
	}
	return nil
}

// remove removes those of some files that exist.
func (s *Store) remove(names ...string) error {
	for _, name := range names {
		if err := s.Files.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return s.fault(Unwritable, name, err)
		}
	}
	return nil
}

// list is like [Files.List], but a folder that has not been made yet is empty.
func (s *Store) list(dir string) ([]Entry, error) {
	entries, err := s.Files.List(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, s.fault(Unreadable, dir, err)
	}
	return entries, nil
}

// Listing is a slot with what it holds, or with why that cannot be read.
type Listing struct {
	*Slot
	Playthrough snapshot.Playthrough
	Saved       time.Time
	Err         error
}

// Slots returns every slot, the last one saved first.
func (s *Store) Slots() ([]Listing, error) {
	entries, err := s.list(".")
	var slots []Listing
	for _, e := range entries {
		if id, ok := slotID(e.Name); ok && game.CheckName(id) == nil {
			slots = append(slots, (&Slot{store: s, name: id, file: e.Name}).listing())
		}
	}
	slices.SortStableFunc(slots, func(a, b Listing) int { return b.Saved.Compare(a.Saved) })
	return slots, err
}

// listing reads a slot that is known only by its id. The previous copy tells a damaged one's name and date.
func (s *Slot) listing() Listing {
	doc, err := s.read(s.file)
	listing := Listing{Slot: s, Playthrough: doc.Playthrough, Err: s.markRestorable(err)}
	if err != nil {
		doc, _ = s.read(s.file + previousSuffix) // without one, the id must do
	}
	if listing.Saved = doc.Saved; game.CheckName(doc.Name) == nil && slotFile(doc.Name) == s.file {
		s.name = doc.Name
	}
	return listing
}
