package saves

import (
	"os"
	"syscall"
	"testing"
	"time"
)

func TestAFileThatAScannerHoldsIsTriedAgain(t *testing.T) {
	const accessDenied, sharingViolation, diskFull = 5, 32, 112
	for _, c := range []struct {
		system       string
		errno        syscall.Errno
		holds, tries int
	}{
		{"windows", sharingViolation, 3, 4},
		{"windows", accessDenied, 1, 2},
		{"windows", sharingViolation, 100, 12},
		{"windows", diskFull, 3, 1},
		{"linux", sharingViolation, 3, 1},
	} {
		tries, waited := 0, time.Duration(0)
		err := retry(func() error {
			if tries++; tries > c.holds {
				return nil
			}
			return &os.LinkError{Op: "rename", Err: c.errno}
		}, c.system, func(pause time.Duration) { waited += pause })
		if tries != c.tries || (err == nil) != (c.tries > c.holds) || waited > 2100*time.Millisecond {
			t.Errorf("%+v: %d tries in %v, and %v", c, tries, waited, err)
		}
	}
}
