package saves

import (
	"errors"

	"lodefall/game/view"
)

// keptRecordings is how many of the latest runs can be watched, besides the ghosts.
const keptRecordings = 50

// prune removes the recordings of finished runs, but for the ghosts and the
// latest few: under a quota, as many as leave room to record the next run.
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
		total += spare[best.Run]
		delete(spare, best.Run)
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
