package saves

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"lodefall/game/snapshot"
	"lodefall/game/view"
)

const (
	recordingsDir = "recordings"
	// keptRecordings is how many of the latest runs can be watched, besides the ghosts.
	keptRecordings = 50
)

// stepsDocument is one line of a recording. Each has its own version, as a run may outlast a release.
type stepsDocument struct {
	header
	Steps []snapshot.Step `json:"steps"`
}

func (*stepsDocument) kind() kind { return stepsKind }

func recordingFile(id view.RunID) (string, error) {
	if strings.Trim(id.Playthrough, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return "", fmt.Errorf("%.50q is not the id of a playthrough", id.Playthrough)
	}
	return fmt.Sprintf("%s/%s_%d.jsonl", recordingsDir, id.Playthrough, id.Number), nil
}

// Append implements [game.GhostStore].
func (g Ghosts) Append(id view.RunID, steps []snapshot.Step) error {
	file, err := recordingFile(id)
	if err != nil {
		return err
	}
	line, err := current.encode(&stepsDocument{Steps: steps})
	if err == nil {
		err = inTurn(
			func() error { return g.store.Room(int64(len(line))) },
			func() error { return g.store.Files.Append(file, line) },
			func() error { return g.store.Files.Sync(file) },
		)
	}
	if err != nil {
		return g.store.fault(Unwritable, file, err)
	}
	return nil
}

// Steps implements [game.GhostStore].
func (g Ghosts) Steps(id view.RunID) ([]snapshot.Step, error) {
	file, err := recordingFile(id)
	if err != nil {
		return nil, err
	}
	return g.store.steps(file)
}

// ReadRecording returns the steps of the recording in any file.
func ReadRecording(path string) ([]snapshot.Step, error) {
	store, file := beside(path)
	return store.steps(file)
}

// steps reads a recording. A line that a crash has torn is left out: its steps
// were still in the slot, so they were written again.
func (s *Store) steps(file string) ([]snapshot.Step, error) {
	const mostTorn = 1000
	data, err := s.read(file, maxRecording)
	if err != nil {
		return nil, err
	}
	var steps []snapshot.Step
	for torn := 0; len(data) > 0; {
		line, rest := nextLine(data)
		if data = rest; line == nil {
			if torn++; torn > mostTorn {
				return nil, s.fault(Damaged, file, errors.New("too many of its lines are not JSON"))
			}
			continue
		}
		var doc stepsDocument
		if fault, err := current.decode(line, &doc); err != nil {
			return nil, s.fault(fault, file, err)
		}
		steps = append(steps, doc.Steps...)
	}
	if len(steps) == 0 {
		return nil, s.fault(Damaged, file, errors.New("it holds no recording"))
	}
	return steps, nil
}

// nextLine returns the first JSON value and what follows it, or for a torn one, nil and the next line.
func nextLine(data []byte) (line json.RawMessage, rest []byte) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if decoder.Decode(&line) == nil {
		return line, bytes.TrimSpace(data[decoder.InputOffset():])
	}
	if next := bytes.Index(data[1:], []byte(`{"version":`)); next >= 0 {
		return nil, data[1+next:]
	}
	return nil, nil
}

// prune removes the recordings of finished runs, but for the ghosts and the latest few.
func (g Ghosts) prune() error {
	entries, err := g.store.list(recordingsDir)
	if err != nil || len(entries) <= keptRecordings && g.store.Quota == 0 {
		return err
	}
	profile, unread := g.store.Profile().Load()
	latest, unlisted := g.History(keptRecordings)
	if unread != nil || unlisted != nil {
		return nil //nolint:nilerr // What must be kept is not known, so all is; whoever reads those files says why.
	}
	sizes := map[view.RunID]int64{}
	for _, e := range entries {
		if id, ok := recordingID(e.Name); ok {
			sizes[id] = e.Size
		}
	}
	for _, best := range profile.BestTimes {
		delete(sizes, best.Run)
	}
	var total int64
	for i, run := range latest {
		if total += sizes[run.Run]; i == 0 || g.store.Quota == 0 || total <= g.store.Quota/2 {
			delete(sizes, run.Run)
		}
	}
	for id := range sizes {
		if file, invalid := recordingFile(id); invalid == nil && id.Number <= profile.Settled[id.Playthrough] {
			err = errors.Join(err, g.store.remove(file))
		}
	}
	return err
}

func recordingID(name string) (id view.RunID, ok bool) {
	playthrough, rest, _ := strings.Cut(name, "_")
	_, err := fmt.Sscanf(rest, "%d.jsonl", &id.Number)
	id.Playthrough = playthrough
	return id, err == nil
}
