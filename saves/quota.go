package saves

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"lodefall/game/view"
)

// Of a quota, recordings get a half and the history a quarter. The rest is for slots.

func (g Ghosts) recordingsShare() int64 { return g.store.Quota / 2 }

// keptPages is how many pages fit the history's share. Without a quota, all are kept.
func (g Ghosts) keptPages() int {
	const pageBytes = 64 << 10
	if g.store.Quota == 0 {
		return math.MaxInt
	}
	return int(max(g.store.Quota/4/pageBytes, 1))
}

// RoomForSlot returns an error if the folder is over its quota, even after old recordings are removed.
func (s *Store) RoomForSlot() error {
	room, err := s.Ghosts().within(s.Quota, ".", historyDir, recordingsDir)
	if err == nil && !room {
		return fmt.Errorf("your saves have reached their limit of %d KiB, so no slot can be added; those that you have are still saved", s.Quota>>10)
	}
	return err
}

func (g Ghosts) roomToRecord() (bool, error) { return g.within(g.recordingsShare(), recordingsDir) }

// within reports whether some folders hold less than a limit, and first frees space if they do not.
func (g Ghosts) within(limit int64, dirs ...string) (bool, error) {
	if g.store.Quota == 0 {
		return true, nil
	}
	used, err := g.store.used(dirs)
	if err == nil && used >= limit {
		if err = g.freeSpace(); err == nil {
			used, err = g.store.used(dirs)
		}
	}
	return err == nil && used < limit, err
}

func (s *Store) used(dirs []string) (bytes int64, _ error) {
	for _, dir := range dirs {
		entries, err := s.list(dir)
		if err != nil {
			return 0, err
		}
		for _, e := range entries {
			bytes += e.Size
		}
	}
	return bytes, nil
}

// freeSpace prunes the recordings. Under a quota it first compresses those that are plain text.
func (g Ghosts) freeSpace() error {
	if g.store.Quota == 0 {
		return g.prune()
	}
	entries, err := g.store.list(recordingsDir)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if !strings.HasSuffix(e.Name, ".jsonl") {
			continue
		}
		r := recording{g.store, recordingsDir + "/" + e.Name}
		if data, unread := r.data(); unread == nil { // or else it stays as it is
			if err := r.replace(data); err != nil {
				return err
			}
		}
	}
	return g.prune()
}

// keptRecordings is how many of the latest runs can be watched, besides the ghosts.
const keptRecordings = 50

// prune removes the recordings of finished runs, but for the ghosts, the scored and the
// latest few: under a quota, as many as leave room to record the next run.
func (g Ghosts) prune() error {
	entries, err := g.store.list(recordingsDir)
	if err != nil || len(entries) <= keptRecordings && g.store.Quota == 0 {
		return err
	}
	profile, unread := g.store.Profile().Load()
	latest, unlisted := g.History(keptRecordings)
	kept, unscored := g.store.scored()
	if unread != nil || unlisted != nil || unscored != nil {
		return nil //nolint:nilerr // What must be kept is not known, so all is; whoever reads those files says why.
	}
	var total int64
	spare := map[view.RunID]int64{}
	for _, e := range entries {
		if id, ok := recordingID(e.Name); ok && id.Number <= profile.Settled[id.Playthrough] {
			spare[id] += e.Size
		} else {
			total += e.Size
		}
	}
	for _, best := range profile.BestTimes {
		kept = append(kept, best.Run)
	}
	for _, id := range kept {
		total += spare[id]
		delete(spare, id)
	}
	for _, run := range latest {
		if total += spare[run.Run]; g.store.Quota == 0 || total < g.recordingsShare() {
			delete(spare, run.Run)
		}
	}
	for id := range spare {
		if r, invalid := g.recording(id); invalid == nil {
			err = errors.Join(err, r.remove())
		}
	}
	return err
}

func (s *Store) scored() ([]view.RunID, error) {
	if s.Scored == nil {
		return nil, nil
	}
	return s.Scored()
}
