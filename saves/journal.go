package saves

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path"
	"time"

	"lodefall/game/snapshot"
)

// A slot's journal lies beside it, and holds the moves that were made since it was saved. Adding
// one costs a twentieth of a save. Reading the slot brings them along, as [snapshot.Playthrough.Moves].
const (
	journalSuffix = ".moves"
	maxJournal    = 1 << 20
)

// journalLine is one move. After is the date of the save that it follows, in nanoseconds, so what an earlier
// save left behind counts for nothing. N is its place, as a database that is asked again may add it twice.
type journalLine struct {
	After int64         `json:"after"`
	N     int           `json:"n"`
	Move  snapshot.Move `json:"move"`
}

// journalState is what a [Slot] knows of the journal that it writes.
type journalState struct {
	after time.Time
	lines int
	// begun is set once the file exists, and listed once its folder has been synced.
	begun, listed bool
}

func (s *Slot) journalFile() string { return s.file + journalSuffix }

// AddMoves adds to the journal of the last [Slot.Save]. Each is a [snapshot.Move] as JSON. They
// then outlast the process, and after [Slot.SyncMoves] a power cut. If either fails, save the slot.
func (s *Slot) AddMoves(moves []json.RawMessage) error {
	var text []byte
	for _, move := range moves {
		text = fmt.Appendf(text, `{"after":%d,"n":%d,"move":%s}`+"\n", s.journal.after.UnixNano(), s.journal.lines, []byte(move))
		s.journal.lines++
	}
	write := s.store.Files.Append
	if !s.journal.begun {
		write, s.journal.begun = s.store.Files.Write, true
	}
	return write(s.journalFile(), text)
}

// SyncMoves returns once the moves that have been added would survive a power cut.
func (s *Slot) SyncMoves() error {
	if err := s.store.Files.Sync(s.journalFile()); err != nil || s.journal.listed {
		return err
	}
	s.journal.listed = true
	return s.store.Files.Sync(path.Dir(s.file))
}

// endJournal follows a save, which has all the moves.
func (s *Slot) endJournal(saved time.Time) {
	if s.journal.begun {
		_ = s.store.remove(s.journalFile()) // if it stays, its lines follow another save
	}
	s.journal = journalState{after: saved}
}

// readJournal returns the moves that follow a save, up to a line that a crash has torn.
func (s *Slot) readJournal(saved time.Time) (moves []snapshot.Move, _ error) {
	text, err := s.store.read(s.journalFile(), maxJournal)
	if FaultOf(err) == Unreadable {
		return nil, err
	}
	s.journal.begun = FaultOf(err) != Absent
	for text := range bytes.Lines(text) {
		var line journalLine
		if json.Unmarshal(replaceControls(text), &line) != nil || line.After != saved.UnixNano() || line.N > len(moves) {
			break
		} else if line.N == len(moves) {
			moves = append(moves, line.Move)
		}
	}
	return moves, nil
}
