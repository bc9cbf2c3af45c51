//go:build unix

package term

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	xterm "golang.org/x/term"
)

// stopWait is how long a stop may take to happen. Where no shell could
// continue the process, the system discards the signal and it never does.
const stopWait = 200 * time.Millisecond

// console is the process's terminal, and how it was set before the game.
type console struct{ before *xterm.State }

func (c *console) take() error {
	before, err := xterm.MakeRaw(int(os.Stdin.Fd()))
	if err == nil {
		c.before = before
	}
	return err
}

func (c *console) release() {
	_ = xterm.Restore(int(os.Stdin.Fd()), c.before) // fails only if it is gone
}

func (c *console) input() io.Reader { return os.Stdin }

// suspender returns what Ctrl+Z does.
func (c *console) suspender() func() (Size, error) {
	return func() (Size, error) {
		c.release()
		continued := make(chan os.Signal, 1)
		signal.Notify(continued, syscall.SIGCONT)
		defer signal.Stop(continued)
		// The whole group, as the terminal would: `go run` must stop too.
		if syscall.Kill(0, syscall.SIGTSTP) == nil {
			select {
			case <-continued:
			case <-time.After(stopWait):
			}
		}
		err := c.take()
		return localSize(), err
	}
}

// watchSize reports the window's size whenever it changes, until ctx is done.
func watchSize(ctx context.Context) <-chan Size {
	changed := make(chan os.Signal, 1)
	signal.Notify(changed, syscall.SIGWINCH)
	sizes := make(chan Size)
	go func() {
		defer signal.Stop(changed)
		for {
			select {
			case <-changed:
			case <-ctx.Done():
				return
			}
			select {
			case sizes <- localSize():
			case <-ctx.Done():
			}
		}
	}()
	return sizes
}
