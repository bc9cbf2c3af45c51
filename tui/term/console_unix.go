//go:build unix

package term

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/sys/unix"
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

// stopWait is how long a stop may take to happen.
const stopWait = 200 * time.Millisecond

// jobs returns nil where the process's group is the session's own, as no shell is there to continue it.
func (c *console) jobs() jobControl {
	if session, err := unix.Getsid(0); err != nil || session == syscall.Getpgrp() {
		return nil
	}
	// Caught from here on, so that a stop sent just after the first frame restores the terminal too.
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, syscall.SIGTSTP, syscall.SIGCONT)
	return shellJobs{c, signals}
}

type shellJobs struct {
	*console
	signals chan os.Signal
}

func (j shellJobs) watch(ctx context.Context, send func(tea.Msg)) {
	defer signal.Stop(j.signals)
	for {
		select {
		case <-ctx.Done():
			return
		case got := <-j.signals:
			if got == syscall.SIGTSTP {
				send(stopMsg{})
			} else {
				send(continuedMsg{})
			}
		}
	}
}

// suspend uses SIGSTOP, as Go never gives SIGTSTP its default back once it has been caught.
func (c *console) suspend(group bool) {
	c.release()
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	pid := os.Getpid()
	if group {
		pid = 0
	}
	if syscall.Kill(pid, syscall.SIGSTOP) == nil {
		select {
		case <-continued:
		case <-time.After(stopWait):
		}
	}
}

func (c *console) resume() (Size, error) {
	err := c.take()
	return localSize(), err
}
