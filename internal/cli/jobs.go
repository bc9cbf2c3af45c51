package cli

import (
	"cmp"
	"fmt"
	"runtime"
)

// countJobs returns how many games to play at once, for a --jobs that is 0 if it was not given.
func countJobs(flag int) (int, error) {
	const most = 1024
	if flag < 0 || flag > most {
		return 0, fmt.Errorf("--jobs takes 1 to %d", most)
	}
	return cmp.Or(flag, runtime.GOMAXPROCS(0)), nil
}
