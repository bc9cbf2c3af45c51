package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// countJobs returns how many games to play at once, for a --jobs that is 0 if it was not given.
func countJobs(flag int) (int, error) {
	const most = 1024
	if flag < 0 || flag > most {
		return 0, fmt.Errorf("--jobs takes 1 to %d", most)
	}
	return cmp.Or(flag, runtime.GOMAXPROCS(0)), nil
}

// collectSeldom is for while bots play: their heap is small, and collecting it often would cost a fifth of the time.
func collectSeldom() (restore func()) {
	was := debug.SetGCPercent(800)
	return func() { debug.SetGCPercent(was) }
}
