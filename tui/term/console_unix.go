//go:build unix

package term

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"

	xterm "golang.org/x/term"
)

// console is the process's terminal, and how it was set before the game.
type console struct{ before *xterm.State }

func (c *console) take() error {
	before, err := xterm.MakeRaw(int(os.Stdin.Fd()))
	if c.before == nil {
		c.before = before
	}
	return err
}

func (c *console) release() {
	_ = xterm.Restore(int(os.Stdin.Fd()), c.before) // fails only if it is gone
}

func (c *console) input() io.Reader { return os.Stdin }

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
