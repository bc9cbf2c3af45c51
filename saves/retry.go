package saves

import (
	"errors"
	"runtime"
	"syscall"
	"time"
)

// patiently repeats an operation for up to two seconds while another program
// holds its file, as virus scanners and indexers do to a new one on Windows.
func patiently(op func() error) error { return retry(op, runtime.GOOS, time.Sleep) }

func retry(op func() error, system string, sleep func(time.Duration)) error {
	const accessDenied, sharingViolation, lockViolation = syscall.Errno(5), syscall.Errno(32), syscall.Errno(33)
	for pause := time.Millisecond; ; pause *= 2 {
		err := op()
		held := system == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation) || errors.Is(err, lockViolation))
		if !held || pause > 1024*time.Millisecond {
			return err
		}
		sleep(pause)
	}
}
