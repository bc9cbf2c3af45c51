package saves

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"time"

	"lodefall/game"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Slot is the file of one playthrough, which need not exist. It is a
// [game.PlaythroughStore]. Whoever changes it must hold its lock.
type Slot struct {
	store      *Store
	name, file string
}

type slotDocument struct {
	header
	Saved time.Time `json:"saved"`
	snapshot.Playthrough
}

func (*slotDocument) kind() kind { return slotKind }

// Slot returns the slot of a name. That is the file which the name leads to,
// unless there is only one that was copied or renamed to have the name as its id.
func (s *Store) Slot(name string) (*Slot, error) {
	if err := game.CheckName(name); err != nil {
		return nil, err
	}
	entries, err := s.list(".")
	if err != nil {
		return nil, err
	}
	has := func(file string) bool {
		return slices.ContainsFunc(entries, func(e Entry) bool { return e.Name == file })
	}
	slot := &Slot{s, strings.TrimSpace(name), slotFile(name)}
	if byID := slotPrefix + slot.name + slotSuffix; !has(slot.file) && has(byID) {
		slot.file = byID
	}
	return slot, nil
}

const dailyFile = "daily.json"

// Daily returns the slot of the daily dive, which is not listed.
func (s *Store) Daily() *Slot { return &Slot{s, "Daily dive", dailyFile} }

// IsDaily reports whether the slot is that of the daily dive.
func (s *Slot) IsDaily() bool { return s.file == dailyFile }

// Name returns the name that leads to the slot.
func (s *Slot) Name() string { return s.name }

// Lock keeps every other game out of the slot until it is closed.
func (s *Slot) Lock() (io.Closer, error) {
	const patience = 100 * time.Millisecond // whoever lists the slots tries each lock
	lock, err := s.store.lock(s.file, patience)
	if err != nil {
		return nil, err
	}
	return slotLock{s, lock}, nil
}

type slotLock struct {
	slot *Slot
	held io.Closer
}

// Close leaves no lock file behind for a slot that is gone.
func (l slotLock) Close() error {
	if !l.slot.Exists() {
		_ = l.slot.store.remove(lockName(l.slot.file)) // it is empty, and harmless if it stays
	}
	return l.held.Close()
}

// Busy returns an error if a game has the slot open.
func (s *Slot) Busy() error {
	lock, err := s.store.lock(s.file, 0)
	if err == nil {
		return lock.Close()
	} else if FaultOf(err) == InUse {
		return err
	}
	return nil
}

// Exists reports whether the slot may have a file, readable or not.
func (s *Slot) Exists() bool {
	file, err := s.store.Files.Open(s.file)
	if err == nil {
		_ = file.Close() // nothing was read
	}
	return !errors.Is(err, fs.ErrNotExist)
}

// Load implements [game.PlaythroughStore].
func (s *Slot) Load() (snapshot.Playthrough, error) {
	doc, err := s.read(s.file)
	return doc.Playthrough, s.offer(err)
}

// Previous returns the copy from before the last save.
func (s *Slot) Previous() (snapshot.Playthrough, error) {
	doc, err := s.read(s.file + previousSuffix)
	return doc.Playthrough, err
}

func (s *Slot) read(file string) (doc slotDocument, err error) {
	if err = s.store.load(file, &doc); err == nil && doc.ID == "" {
		err = s.store.fault(Damaged, file, errors.New("it holds no playthrough"))
	}
	if err != nil {
		return slotDocument{}, err
	}
	return doc, nil
}

func (s *Slot) offer(err error) error {
	return offering(err, func() error {
		_, err := s.Previous()
		return err
	})
}

// Fault returns the error for something that the game found wrong with what the slot holds.
func (s *Slot) Fault(fault Fault, cause error) error {
	return s.offer(s.store.fault(fault, s.file, cause))
}

// Save implements [game.PlaythroughStore].
func (s *Slot) Save(p snapshot.Playthrough) error { return s.store.save(s.file, s.document(p)) }

// Restore saves a playthrough in the place of a damaged file, which is kept beside it.
func (s *Slot) Restore(p snapshot.Playthrough) error {
	return s.store.replaceDamaged(s.file, s.document(p))
}

// SetAside empties the slot, and keeps its damaged file beside it.
func (s *Slot) SetAside() error {
	if err := s.store.keepDamaged(s.file); err != nil {
		return err
	}
	return s.store.remove(s.file)
}

func (s *Slot) document(p snapshot.Playthrough) *slotDocument {
	return &slotDocument{Saved: s.store.now().UTC(), Playthrough: p}
}

// Delete removes the slot, its previous copy, and the recording of a run that it leaves unfinished.
func (s *Slot) Delete() error {
	files := []string{s.file + previousSuffix, s.file + oldSuffix, s.file + newSuffix, s.file}
	if p, err := s.Load(); err == nil && p.Diving() {
		if file, err := recordingFile(view.RunID{Playthrough: p.ID, Number: p.Runs}); err == nil {
			files = append(files, file)
		}
	}
	return s.store.remove(files...)
}

// MoveTo gives the playthrough the name of an empty slot. The file moves first
// and in one step, so that the playthrough is never in both slots, or in neither.
func (s *Slot) MoveTo(to *Slot) error {
	doc, err := s.read(s.file)
	if err != nil {
		return s.offer(err)
	}
	if to.Exists() {
		return fmt.Errorf("there is already a slot named %s", to.name)
	}
	if err := s.store.Files.Rename(s.file, to.file); err != nil {
		return s.store.fault(Unwritable, to.file, err)
	}
	doc.Name = to.name
	return errors.Join(s.store.save(to.file, &doc), s.Delete())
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
			slots = append(slots, (&Slot{s, id, e.Name}).listing())
		}
	}
	slices.SortStableFunc(slots, func(a, b Listing) int { return b.Saved.Compare(a.Saved) })
	return slots, err
}

// listing reads a slot that is known only by its id. The previous copy tells a damaged one's name and date.
func (s *Slot) listing() Listing {
	doc, err := s.read(s.file)
	listing := Listing{Slot: s, Playthrough: doc.Playthrough, Err: s.offer(err)}
	if err != nil {
		doc, _ = s.read(s.file + previousSuffix) // without one, the id must do
	}
	if listing.Saved = doc.Saved; game.CheckName(doc.Name) == nil && slotFile(doc.Name) == s.file {
		s.name = doc.Name
	}
	return listing
}
