package saves

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"slices"

	"lodefall/game/snapshot"
	"lodefall/saves/textfile"
)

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
	for piece := range pieces(text) {
		l, err := weigh(piece)
		if weight += max(l.weight, documentWeight); err != nil || weight > maxRecordingWeight {
			return nil, Damaged, cmp.Or(err, errAbsurd)
		}
	}
	for piece := range pieces(text) {
		for {
			var line json.RawMessage
			decoder := json.NewDecoder(bytes.NewReader(piece[:min(len(piece), maxDocument)]))
			if err := decoder.Decode(&line); errors.Is(err, io.ErrUnexpectedEOF) && len(piece) > maxDocument {
				return nil, Damaged, errAbsurd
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
	return steps, Sound, nil
}

// pieces cuts text where the game began a line, which after a torn one is not
// at a line end. In a file that was reformatted, a piece may hold many lines.
func pieces(text []byte) iter.Seq[[]byte] {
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
