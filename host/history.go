package host

import (
	"errors"

	"lodefall/game"
	"lodefall/game/snapshot"
	"lodefall/game/view"
	"lodefall/saves"
)

// History returns at most so many runs, the latest first.
func (h *Host) History(most int) ([]view.Record, error) {
	runs, err := h.store.Ghosts().History(most)
	for i := range runs {
		h.hideSeed(&runs[i])
	}
	return runs, err
}

// Recording returns a run to watch. The latest runs and the ghosts are kept.
func (h *Host) Recording(id view.RunID) (view.Recording, error) {
	steps, err := recorded(h.store, id)
	if err != nil {
		return view.Recording{}, err
	}
	rec, err := game.Watch(steps)
	h.hideSeeds(&rec)
	return rec, err
}

func recorded(store *saves.Store, id view.RunID) ([]snapshot.Step, error) {
	steps, err := store.Ghosts().Steps(id)
	if errors.Is(err, game.ErrAbsent) {
		return nil, errors.New("the recording of that run is no longer kept")
	}
	return steps, err
}
