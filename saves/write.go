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
	if err == nil {
		err = readable(data)
	}
	if err == nil {
		err = put(s.Files, name, data, install)
	}
	if err != nil {
		return s.fault(Unwritable, name, err)
	}
	return nil
}

// readable says why a document could not be read back.
func readable(data []byte) error {
	if len(data) > maxDocument {
		return tooLarge(maxDocument)
	}
	return checkWeight(data)
}

// Replace writes a file whole or not at all, and returns once it would survive a power cut.
func Replace(files Files, name string, data []byte) error {
	return put(files, name, data, func() error { return files.Rename(name+newSuffix, name) })
}

// put writes data beside a file, and has install move it into place.
func put(files Files, name string, data []byte, install func() error) error {
	if atOnce, ok := files.(Replacer); ok {
		return atOnce.Replace(name, data)
	}
	err := runSteps(
		func() error { return files.Write(name+newSuffix, data) },
		func() error { return files.Sync(name + newSuffix) },
		install,
		func() error { return files.Sync(path.Dir(name)) },
	)
	if err != nil {
		_ = files.Remove(name + newSuffix) // only to give the space back
	}
	return err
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
	return runSteps(install, func() error { return s.Files.Rename(name+oldSuffix, name+previousSuffix) })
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

// runSteps takes steps until one fails.
func runSteps(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}
