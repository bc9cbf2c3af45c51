package serve

import (
	"errors"
	"runtime"
	"sync/atomic"
	"time"

	"lodefall/game/view"
	"lodefall/host"
)

// mostReplays is how many of the scoreboard's recordings a server holds at once. Each takes megabytes, and any guest can open one.
const mostReplays = 32

// recording returns the run behind a score.
func (s *Server) recording(id string, run view.RunID) (view.Recording, error) {
	done := func(replays *atomic.Int32) { replays.Add(-1) }
	if s.replays.Add(1) > mostReplays {
		done(&s.replays)
		return view.Recording{}, errors.New("too many are watching recordings just now: try again in a few minutes")
	}
	rec, err := host.ReadStored(s.store.Saves(id), time.Now()).Recording(run)
	if err != nil {
		done(&s.replays)
	} else {
		runtime.AddCleanup(&rec.Frames[0], done, &s.replays) // a screen is not told that it has closed
	}
	return rec, err
}
