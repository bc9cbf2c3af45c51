// Package saves keeps one player's slots, profile, history and recordings as
// JSON files in a folder. It is the real side of the game's store ports.
//
// A file is replaced whole or not at all, and the copy before it is kept. One
// that cannot be read is never overwritten: see [Error]. docs/saves.md has the format.
package saves

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"time"
)

// Store is one player's folder. Any number of goroutines and processes may share it.
type Store struct {
	Files Files
	// Now dates saves and runs; nil is the system's clock.
	Now func() time.Time
	// Quota is how many bytes the folder may hold; zero is no limit. Old
	// recordings and pages of history make way, and new recordings stop at the
	// limit. A slot is always saved.
	Quota int64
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

// read returns a file's text, as UTF-8.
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
	return cleanText(data), nil
}

func tooLarge(limit int64) error { return fmt.Errorf("it is over the limit of %d MiB", limit>>20) }

// load reads a document.
func (s *Store) load(name string, into document) error {
	data, err := s.read(name, maxDocument)
	if err != nil {
		return err
	}
	if fault, err := current.decode(data, into); err != nil {
		return s.fault(fault, name, err)
	}
	return nil
}

// save writes a document, and keeps the one that it replaces.
func (s *Store) save(name string, doc document) error {
	return s.write(name, doc, func() error { return s.rotate(name) })
}

// overwrite writes a document, and leaves the previous copy as it is.
func (s *Store) overwrite(name string, doc document) error {
	return s.write(name, doc, func() error { return s.Files.Rename(name+newSuffix, name) })
}

func (s *Store) write(name string, doc document, install func() error) error {
	data, err := current.encode(doc)
	if err == nil && len(data) > maxDocument {
		err = tooLarge(maxDocument) // it could not be read back
	}
	if err == nil {
		err = inTurn(
			func() error { return s.Files.Write(name+newSuffix, data) },
			func() error { return s.Files.Sync(name + newSuffix) },
			install,
			func() error { return s.Files.Sync(path.Dir(name)) },
		)
	}
	if err != nil {
		_ = s.Files.Remove(name + newSuffix) // only to give the space back
		return s.fault(Unwritable, name, err)
	}
	return nil
}

// rotate makes the new file the current one, and the current one the previous
// copy. Going by a second name means that neither is missing at any moment.
func (s *Store) rotate(name string) error {
	err := s.Files.Link(name, name+oldSuffix)
	if errors.Is(err, fs.ErrExist) { // left by a save that was cut short
		if err = s.Files.Remove(name + oldSuffix); err == nil {
			err = s.Files.Link(name, name+oldSuffix)
		}
	}
	install := func() error { return s.Files.Rename(name+newSuffix, name) }
	if errors.Is(err, fs.ErrNotExist) {
		return install()
	} else if err != nil {
		return err
	}
	return inTurn(install, func() error { return s.Files.Rename(name+oldSuffix, name+previousSuffix) })
}

// keepDamaged gives a file that is about to be replaced a name of its own.
func (s *Store) keepDamaged(name string) error {
	for n := 1; ; n++ {
		kept := name + damagedSuffix
		if n > 1 {
			kept += fmt.Sprint("-", n)
		}
		switch err := s.Files.Link(name, kept); {
		case err == nil, errors.Is(err, fs.ErrNotExist):
			return nil
		case !errors.Is(err, fs.ErrExist):
			return s.fault(Unwritable, kept, err)
		}
	}
}

// replaceDamaged writes a document in the place of a file that is kept aside.
func (s *Store) replaceDamaged(name string, doc document) error {
	if err := s.keepDamaged(name); err != nil {
		return err
	}
	return s.overwrite(name, doc)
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

func lockName(name string) string { return "locks/" + name + ".lock" }

// lock takes a file's lock, waiting at most so long for it.
func (s *Store) lock(name string, patience time.Duration) (io.Closer, error) {
	const pause = 2 * time.Millisecond
	for deadline := time.Now().Add(patience); ; time.Sleep(pause) {
		switch lock, err := s.Files.Lock(lockName(name)); {
		case err == nil:
			return lock, nil
		case !errors.Is(err, ErrLocked):
			return nil, s.fault(Unwritable, name, err)
		case !time.Now().Before(deadline):
			return nil, s.fault(InUse, name, nil)
		}
	}
}

// updating holds the lock of a file that all of a player's games share, while update runs.
func (s *Store) updating(name string, update func() error) error {
	const patience = 10 * time.Second
	lock, err := s.lock(name, patience)
	if err != nil {
		return err
	}
	return errors.Join(update(), lock.Close())
}

// Room returns an error unless the quota leaves room for so many more bytes.
func (s *Store) Room(bytes int64) error {
	if s.Quota == 0 {
		return nil
	}
	for _, dir := range []string{".", historyDir, recordingsDir} {
		entries, err := s.list(dir)
		if err != nil {
			return err
		}
		for _, e := range entries {
			bytes += e.Size
		}
	}
	if bytes > s.Quota {
		return fmt.Errorf("your saves have reached their limit of %d KiB: delete a slot to make room", s.Quota>>10)
	}
	return nil
}

// inTurn takes steps until one fails.
func inTurn(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}
