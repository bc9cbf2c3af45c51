package host

import (
	"errors"
	"io"
	"math"
	"slices"
	"time"

	"lodefall/game"
	"lodefall/game/view"
	"lodefall/saves"
)

// Stored reads the saves of a server's player, who may be playing meanwhile.
// It gives away nothing of a daily dive that can still be scored.
type Stored struct {
	store *saves.Store
	now   time.Time
}

// ReadStored returns a player's saves, with what is secret at that time hidden.
func ReadStored(files saves.Files, now time.Time) Stored {
	// With a quota, a history may lack its oldest pages.
	return Stored{&saves.Store{Files: files, Pathless: true, Quota: math.MaxInt64}, now}
}

func (s Stored) withheld(id view.RunID) bool { return game.DayOf(id) > LastClosed(s.now) }

func (s Stored) hide(r *view.Record) { hideSeed(r, s.now) }

// Archive writes a zip file that unpacks to a data folder.
func (s Stored) Archive(w io.Writer) error {
	return s.store.Archive(w, saves.Secrets{Withheld: s.withheld, Hide: s.hide})
}

// Runs returns the finished runs, the oldest first. With an error it returns those that came after the fault.
func (s Stored) Runs() ([]view.Record, error) {
	runs, err := s.store.Ghosts().History(math.MaxInt)
	for i := range runs {
		s.hide(&runs[i])
	}
	slices.Reverse(runs)
	return runs, err
}

// Recording returns a run to watch.
func (s Stored) Recording(id view.RunID) (view.Recording, error) {
	if s.withheld(id) {
		return view.Recording{}, errors.New("a daily dive can be watched once its day is over, from 01:00 UTC")
	}
	steps, err := recorded(s.store, id)
	if err != nil {
		return view.Recording{}, err
	}
	return game.Watch(steps)
}
