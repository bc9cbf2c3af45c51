package saves

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
)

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

// inTurn takes steps until one fails.
func inTurn(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}
