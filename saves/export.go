package saves

import (
	"fmt"
	"path/filepath"
	"slices"

	"lodefall/game/snapshot"
)

// Export writes the slot to a new file anywhere, with the recording so far of its run.
func (s *Slot) Export(path string) error {
	doc, err := s.read(s.file)
	if err != nil {
		return s.markRestorable(err)
	}
	whole := doc
	whole.Tapes = slices.Clone(doc.Tapes)
	for i := range whole.Tapes {
		s.store.Ghosts().prependStored(&whole.Tapes[i])
	}
	if data, err := current.encode(&whole); err == nil && readable(data) == nil { // or else the playthrough goes without
		doc = whole
	}
	store, file := storeOfFile(path)
	if (&Slot{store: store, file: file}).Exists() {
		return fmt.Errorf("%s already exists: choose another name", path)
	}
	return store.overwrite(file, &doc)
}

// prependStored puts the steps that are already in the recording's file back at the start of a tape, if they can be read.
func (g Ghosts) prependStored(tape *snapshot.Tape) {
	stored, _ := g.Steps(tape.Run) // the playthrough is worth exporting without them
	first := tape.Next - len(tape.Steps)
	var earlier []snapshot.Step
	for _, step := range slices.Backward(stored) {
		if step.N < first {
			earlier, first = append(earlier, step), step.N
		}
	}
	slices.Reverse(earlier)
	tape.Steps = append(earlier, tape.Steps...)
}

// Exported returns the slot that is a file anywhere: an export, or a copy of a slot's own file.
func Exported(path string) *Slot {
	store, file := storeOfFile(path)
	return &Slot{store: store, name: file, file: file}
}

// storeOfFile returns a store on the folder of a file that is not in the data folder, and the file's name there.
func storeOfFile(path string) (*Store, string) {
	return &Store{Files: Folder(filepath.Dir(path))}, filepath.Base(path)
}
