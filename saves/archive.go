package saves

import (
	"archive/zip"
	"encoding/json"
	"io"
	"path"
	"slices"
	"strings"

	"lodefall/game/view"
)

// Secrets say what an archive must not give away.
type Secrets struct {
	// Withheld reports whether a run's recording is left out.
	Withheld func(view.RunID) bool
	// Hide takes out of a line of the history what is secret.
	Hide func(*view.Record)
}

// Archive writes the slots, the profile, the history and the recordings as a zip file, which
// unpacks to a data folder. The daily dive's own file and the log stay out, as both can hold a secret seed.
func (s *Store) Archive(w io.Writer, secrets Secrets) error {
	names, err := s.archived(secrets)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	for _, name := range names {
		data, err := s.readForArchive(name, secrets)
		if fault := FaultOf(err); fault == Absent || fault == Damaged { // just removed, or a history whose seeds cannot be found
			continue
		} else if err != nil {
			return err
		}
		head := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: s.now()}
		if strings.HasSuffix(name, packedSuffix) {
			head.Method = zip.Store
		}
		file, err := archive.CreateHeader(head)
		if err == nil {
			_, err = file.Write(data)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

// archived lists the slots before the profile and the history, which is the order in which a
// run is settled. So one that ends while they are read is in the archive's slot or profile, or both.
func (s *Store) archived(secrets Secrets) (names []string, _ error) {
	add := func(dir, prefix string, wanted func(name string) bool) error {
		entries, err := s.list(dir)
		for _, e := range entries {
			if wanted(e.Name) {
				names = append(names, prefix+e.Name)
			}
		}
		return err
	}
	err := add(".", "", func(name string) bool {
		_, ok := slotID(strings.TrimSuffix(strings.TrimSuffix(name, previousSuffix), journalSuffix))
		return ok
	})
	slices.Reverse(names) // a journal before its slot, which may catch up with it meanwhile
	names = append(names, profileFile, historyFile)
	if err == nil {
		err = add(historyDir, historyDir+"/", func(name string) bool { return strings.HasSuffix(name, ".json") })
	}
	if err == nil {
		err = add(recordingsDir, recordingsDir+"/", func(name string) bool {
			id, ok := recordingID(name)
			return ok && !strings.HasSuffix(name, newSuffix) && !secrets.Withheld(id)
		})
	}
	return names, err
}

func (s *Store) readForArchive(name string, secrets Secrets) ([]byte, error) {
	if name != historyFile && !strings.HasPrefix(name, historyDir+"/") {
		return s.read(name, maxRecording)
	}
	var doc historyDocument
	if err := s.load(name, &doc); err != nil {
		return nil, err
	}
	for i := range doc.Runs {
		secrets.Hide(&doc.Runs[i])
	}
	return current.encode(&doc)
}

// Contents returns the files that hold a player's saves, by name. A previous
// copy is among them only where the file itself cannot be read.
func (s *Store) Contents() (files map[string][]byte, err error) {
	// A game in play removes a file once another holds what it did, and that other may have been read too early.
	const tries = 10
	for range tries {
		if files, err = s.contents(); FaultOf(err) != Absent {
			break
		}
	}
	return files, err
}

func (s *Store) contents() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, dir := range []string{".", historyDir, recordingsDir} {
		entries, err := s.list(dir)
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			name := strings.TrimPrefix(dir+"/"+e.Name, "./")
			if e.Dir || slices.Contains([]string{newSuffix, oldSuffix}, path.Ext(name)) || s.spareCopy(name) {
				continue
			}
			if files[name], err = s.read(name, maxRecording); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

func (s *Store) spareCopy(name string) bool {
	original, isCopy := strings.CutSuffix(name, previousSuffix)
	if !isCopy {
		return false
	}
	data, err := s.read(original, maxDocument)
	return err == nil && json.Valid(data)
}
