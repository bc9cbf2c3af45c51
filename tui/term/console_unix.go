//go:build unix

package term

import (
	"context"
	"errors"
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
type console struct {
	before *xterm.State
	// done is closed when the game is asked to end.
	done <-chan struct{}
}

func newConsole(ctx context.Context) *console { return &console{done: ctx.Done()} }

func (c *console) take() error {
	if !c.awaitForeground() {
		return errInBackground
	}
	before, err := xterm.MakeRaw(int(os.Stdin.Fd()))
	if c.before == nil {
		c.before = before
	}
	return err
}

func (c *console) release() {
	if !inBackground() {
		_ = xterm.Restore(int(os.Stdin.Fd()), c.before) // fails only if it is gone
	}
}

var errInBackground = errors.New("the game was ended in the background")

// inBackground reports whether the terminal is another job's.
func inBackground() bool {
	job, err := unix.IoctlGetInt(int(os.Stdin.Fd()), unix.TIOCGPGRP)
	return err == nil && job != syscall.Getpgrp()
}

// awaitForeground stays stopped while the game is in the background, and reports whether it is to go on.
// Setting the terminal up would stop it too, but before it could heed the SIGTERM of a shell's kill.
func (c *console) awaitForeground() bool {
	for inBackground() {
		select {
		case <-c.done:
			return false
		case <-time.After(stopWait):
		}
		if inBackground() {
			_ = syscall.Kill(0, syscall.SIGTTOU) // its own group is always there
		}
	}
	return true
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

// stopWait is how long a signal may take to act.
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
