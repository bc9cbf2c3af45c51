package hosting

import (
	"context"
	"time"

	"lodefall/saves"
)

// Expire removes at most so many players who have been away for so long and have
// never finished a floor, the longest away first. It stops early if ctx is done.
func Expire(ctx context.Context, store Store, age time.Duration, most int) (removed []string, _ error) {
	const batch = 100
	for {
		away, err := store.Away(age, batch)
		if len(away) == 0 || err != nil {
			return removed, err
		}
		for _, id := range away {
			gone, err := expireOrKeep(store, id, age)
			if gone {
				removed = append(removed, id)
			}
			if err != nil || len(removed) == most || ctx.Err() != nil {
				return removed, err
			}
		}
	}
}

func expireOrKeep(store Store, id string, age time.Duration) (removed bool, _ error) {
	switch progress, err := (&saves.Store{Files: store.Saves(id)}).HasProgress(); {
	case err != nil:
		return false, err
	case progress:
		return false, store.Keep(id)
	}
	return store.Expire(id, age)
}
