package saves

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"lodefall/game"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Slot is the file of one playthrough, which need not exist. It is a
// [game.PlaythroughStore]. Whoever changes it must hold its lock.
type Slot struct {
	store      *Store
	name, file string
	journal    journalState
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
	slot := &Slot{store: s, name: strings.TrimSpace(name), file: slotFile(name)}
	if byID := slotPrefix + slot.name + slotSuffix; !has(slot.file) && has(byID) {
		slot.file = byID
	}
	return slot, nil
}

const dailyFile = "daily.json"

// Daily returns the slot of the daily dive, which is not listed.
func (s *Store) Daily() *Slot { return &Slot{store: s, name: "Daily dive", file: dailyFile} }

// IsDaily reports whether the slot is that of the daily dive.
func (s *Slot) IsDaily() bool { return s.file == dailyFile }

// Name returns the name that leads to the slot.
func (s *Slot) Name() string { return s.name }

// Exists reports whether the slot may have a file, readable or not.
func (s *Slot) Exists() bool {
	file, err := s.store.Files.Open(s.file)
	if err == nil {
		_ = file.Close() // nothing was read
	}
	return !errors.Is(err, fs.ErrNotExist)
}

// Taken returns an error if the slot exists, for whoever would put a playthrough in it.
func (s *Slot) Taken() error {
	if s.Exists() {
		return fmt.Errorf("there is already a slot named %s", s.name)
	}
	return nil
}

// Load implements [game.PlaythroughStore].
func (s *Slot) Load() (snapshot.Playthrough, error) {
	doc, err := s.read(s.file)
	return doc.Playthrough, s.markRestorable(err)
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
	moves, err := s.readJournal(doc.Saved)
	doc.Moves = append(doc.Moves, moves...)
	return doc, err
}

func (s *Slot) markRestorable(err error) error {
	return markRestorable(err, func() error {
		_, err := s.Previous()
		return err
	})
}

// Fault returns the error for something that the game found wrong with what the slot holds.
func (s *Slot) Fault(fault Fault, cause error) error {
	return s.markRestorable(s.store.fault(fault, s.file, cause))
}

// Save implements [game.PlaythroughStore].
func (s *Slot) Save(p snapshot.Playthrough) error {
	doc := s.document(p)
	err := s.store.save(s.file, doc)
	if err == nil {
		s.endJournal(doc.Saved)
	}
	return err
}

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
	p, unread := s.Load()
	if err := s.store.remove(s.file+previousSuffix, s.file+oldSuffix, s.file+newSuffix, s.file, s.journalFile()); err != nil {
		return err
	}
	if r, invalid := s.store.Ghosts().recording(view.RunID{Playthrough: p.ID, Number: p.Runs}); unread == nil && invalid == nil && p.Diving() {
		return r.remove()
	}
	return nil
}

// MoveTo gives the playthrough the name of an empty slot. The file moves first
// and in one step, so that the playthrough is never in both slots, or in neither.
func (s *Slot) MoveTo(to *Slot) error {
	doc, err := s.read(s.file)
	if err != nil {
		return s.markRestorable(err)
	}
	if err := to.Taken(); err != nil {
		return err
	}
	if len(doc.Moves) > 0 { // the journal stays behind
		if err := s.Save(doc.Playthrough); err != nil {
			return err
		}
	}
	if err := s.store.Files.Rename(s.file, to.file); err != nil {
		return s.store.fault(Unwritable, to.file, err)
	}
	doc.Name = to.name
	return errors.Join(s.store.save(to.file, &doc), s.Delete())
}

const slotPrefix, slotSuffix = "playthrough_", ".json"

// slotFile returns the file that a slot's name leads to. A name that is safe on
// every system is used as it is. Any other gives its letters, to be recognised
// by, and a hash, to be told apart by.
func slotFile(name string) string {
	const mostLetters = 24
	name = norm.NFC.String(strings.TrimSpace(name))
	id := strings.Map(func(r rune) rune {
		switch r = unicode.ToLower(r); {
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9', r == '-', r == '_':
			return r
		case r == ' ':
			return '-'
		}
		return -1
	}, norm.NFD.String(name))
	if id != name {
		sum := sha256.Sum256([]byte(name))
		id = fmt.Sprintf("%.*s.%x", mostLetters, id, sum[:6])
	}
	return slotPrefix + id + slotSuffix
}

// slotID returns what is between a slot file's prefix and suffix.
func slotID(file string) (id string, ok bool) {
	id, starts := strings.CutPrefix(file, slotPrefix)
	id, ends := strings.CutSuffix(id, slotSuffix)
	return id, starts && ends
}
