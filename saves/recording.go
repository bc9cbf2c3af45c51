package saves

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"lodefall/game/snapshot"
	"lodefall/game/view"
	"lodefall/saves/textfile"
)

const (
	recordingsDir = "recordings"
	// packedSuffix follows the name that a recording has as plain text, which is how format 1 kept it.
	packedSuffix = ".zst"
)

// recording is a run's file, known by the name that it has as plain text.
type recording struct {
	store *Store
	plain string
}

func (g Ghosts) recording(id view.RunID) (recording, error) {
	if strings.Trim(id.Playthrough, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return recording{}, fmt.Errorf("%.50q is not the id of a playthrough", id.Playthrough)
	}
	return recording{g.store, fmt.Sprintf("%s/%s_%d.jsonl", recordingsDir, id.Playthrough, id.Number)}, nil
}

func recordingID(name string) (id view.RunID, ok bool) {
	playthrough, rest, _ := strings.Cut(name, "_")
	_, err := fmt.Sscanf(rest, "%d.jsonl", &id.Number)
	id.Playthrough = playthrough
	return id, err == nil
}

func (r recording) packed() string { return r.plain + packedSuffix }

// data returns the recording compressed, whichever way it is stored.
func (r recording) data() ([]byte, error) {
	data, err := r.store.read(r.packed(), maxRecording)
	if FaultOf(err) != Absent {
		return data, err
	}
	if data, err = r.store.read(r.plain, maxRecording); err != nil {
		return nil, err
	}
	return pack(textfile.FromUTF16(data)), nil
}

// replace writes compressed data, after which the plain file is not needed.
func (r recording) replace(data []byte) error {
	if err := Replace(r.store.Files, r.packed(), data); err != nil {
		return r.store.fault(Unwritable, r.packed(), err)
	}
	return r.store.remove(r.plain)
}

func (r recording) remove() error { return r.store.remove(r.plain, r.packed(), r.packed()+newSuffix) }

// Append implements [game.GhostStore]. A run for which there is no room under the quota is not recorded.
func (g Ghosts) Append(id view.RunID, steps []snapshot.Step) error {
	r, err := g.recording(id)
	if err != nil || g.store.Unrecorded {
		return err
	}
	before, err := r.data()
	switch FaultOf(err) {
	case NoFault:
	case Absent:
		if room, err := g.roomToRecord(); !room {
			return err
		}
	case Damaged: // it is too large to go on with, and no reason to stop saving
		return nil
	default:
		return err
	}
	text, err := encodeSteps(steps)
	if err != nil {
		return g.store.fault(Unwritable, r.packed(), err)
	}
	data := appendFrame(before, text)
	ended := slices.ContainsFunc(steps, func(s snapshot.Step) bool { return s.End != nil })
	if ended || len(data)/recordingSize > len(before)/recordingSize {
		if text, err := unpack(data); err == nil { // or else it is left for its reader to be told
			data = fit(text)
		}
	}
	return r.replace(data)
}

// Steps implements [game.GhostStore].
func (g Ghosts) Steps(id view.RunID) ([]snapshot.Step, error) {
	r, err := g.recording(id)
	if err != nil {
		return nil, err
	}
	steps, err := g.store.steps(r.packed())
	if FaultOf(err) == Absent {
		return g.store.steps(r.plain)
	}
	return steps, err
}

// ReadRecording returns the steps of the recording in any file, compressed or not.
func ReadRecording(path string) ([]snapshot.Step, error) {
	store, file := storeOfFile(path)
	return store.steps(file)
}

func (s *Store) steps(file string) ([]snapshot.Step, error) {
	data, err := s.read(file, maxRecording)
	if err != nil {
		return nil, err
	}
	if data, err = unpack(data); err != nil {
		return nil, s.fault(Damaged, file, err)
	}
	steps, fault, err := decodeSteps(textfile.FromUTF16(data))
	if err != nil {
		return nil, s.fault(fault, file, err)
	}
	return steps, nil
}

// stepsDocument is one line of a recording. Each has its own version, as a run may outlast a release.
type stepsDocument struct {
	header
	Steps []snapshot.Step `json:"steps"`
}

func (*stepsDocument) kind() kind { return stepsKind }

// encodeSteps returns steps as lines that are short enough to be read back, however many there are.
func encodeSteps(steps []snapshot.Step) (text []byte, err error) {
	const perLine = 64
	for chunk := range slices.Chunk(steps, perLine) {
		line, err := current.encode(&stepsDocument{Steps: chunk})
		if err != nil {
			return nil, err
		}
		text = append(text, line...)
	}
	return text, nil
}

// decodeSteps reads a recording's text. A line that a crash has torn is left
// out: its steps were still in the slot, so they were written again.
func decodeSteps(text []byte) (steps []snapshot.Step, _ Fault, _ error) {
	weight := 0
	for piece := range splitDocuments(text) {
		l, err := weigh(piece)
		if weight += max(l.weight, documentWeight); err != nil || weight > maxRecordingWeight {
			return nil, Damaged, cmp.Or(err, errTooHeavy)
		}
	}
	for piece := range splitDocuments(text) {
		for {
			var line json.RawMessage
			decoder := json.NewDecoder(bytes.NewReader(piece[:min(len(piece), maxDocument)]))
			if err := decoder.Decode(&line); errors.Is(err, io.ErrUnexpectedEOF) && len(piece) > maxDocument {
				return nil, Damaged, errTooHeavy
			} else if err != nil {
				break
			}
			var doc stepsDocument
			if fault, err := current.decode(line, &doc); err != nil {
				return nil, fault, err
			}
			steps, piece = append(steps, doc.Steps...), piece[decoder.InputOffset():]
		}
	}
	if len(steps) == 0 {
		return nil, Damaged, cmp.Or(textfile.Check(text), errors.New("it holds no recording"))
	}
	return steps, NoFault, nil
}

// splitDocuments cuts text where the game began a line, which after a torn one is not
// at a line end. In a file that was reformatted, a piece may hold many lines.
func splitDocuments(text []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for rest := text; len(rest) > 0; {
			end := 1 + bytes.Index(rest[1:], []byte(`{"version":`))
			if end == 0 {
				end = len(rest)
			}
			if !yield(rest[:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}
