package term

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/cancelreader"
	xterm "golang.org/x/term"
)

// ErrNoTerminal means that there is no terminal to play on.
var ErrNoTerminal = errors.New("this needs a terminal, but its input or output is a pipe or a file")

// Check returns [ErrNoTerminal] unless standard input and output are terminals.
func Check() error {
	if !xterm.IsTerminal(int(os.Stdin.Fd())) || !xterm.IsTerminal(int(os.Stdout.Fd())) {
		return ErrNoTerminal
	}
	return nil
}

// Dumb reports whether the terminal says that it can only print lines.
func Dumb() bool { return os.Getenv("TERM") == "dumb" }

// Run runs m on the process's own terminal, and returns its last state. However
// it ends, the terminal is restored and Run returns, so that the caller can save.
//
// The error is nil if m quit, or on SIGINT, SIGTERM or SIGHUP. It is
// [ErrNoTerminal] without a terminal, and a [*PanicError] if m panicked.
func Run(ctx context.Context, m tea.Model) (tea.Model, error) {
	if err := Check(); err != nil {
		return m, err
	}
	// A closing window sends SIGHUP more than once. It stays caught after Run
	// returns, so that the second cannot cut the caller's save short.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	playing, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	tty := newConsole(playing)
	if err := tty.take(); err != nil {
		return m, fmt.Errorf("setting up the terminal: %w", err)
	}
	defer tty.release()
	in, err := cancelreader.NewReader(tty.input())
	if err != nil {
		return m, fmt.Errorf("reading the terminal: %w", err)
	}
	defer in.Cancel()

	s := &session{model: m, screen: screen{out: os.Stdout, erases: LocalCaps().Erases}, jobs: tty.jobs(), escWait: localEscWait}
	if os.Getenv("SSH_CONNECTION") != "" {
		s.escWait = remoteEscWait
	}
	resizes := watchSize(playing)
	err = s.run(playing, in, localSize(), resizes)
	if _, panicked := errors.AsType[*PanicError](err); !panicked && ctx.Err() == nil {
		if signalled, hungUp := playing.Err() != nil, errors.Is(err, syscall.EIO); signalled || hungUp {
			err = nil
		}
	}
	return s.model, err
}

func localSize() Size {
	width, height, _ := xterm.GetSize(int(os.Stdout.Fd())) // zero if unknown
	return Size{width, height}
}
