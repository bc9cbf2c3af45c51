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
		return s.offer(err)
	}
	whole := doc
	whole.Tapes = slices.Clone(doc.Tapes)
	for i := range whole.Tapes {
		s.store.Ghosts().rewind(&whole.Tapes[i])
	}
	if data, err := current.encode(&whole); err == nil && readable(data) == nil { // or else the playthrough goes without
		doc = whole
	}
	store, file := beside(path)
	if (&Slot{store: store, file: file}).Exists() {
		return fmt.Errorf("%s already exists: choose another name", path)
	}
	return store.overwrite(file, &doc)
}

// rewind puts back on a tape the steps that it has handed over, if they can be read.
func (g Ghosts) rewind(tape *snapshot.Tape) {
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
	store, file := beside(path)
	return &Slot{store, file, file}
}

// beside returns a store on the folder of a file that is not in the data folder, and the file's name there.
func beside(path string) (*Store, string) {
	return &Store{Files: Folder(filepath.Dir(path))}, filepath.Base(path)
}
