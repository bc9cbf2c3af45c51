package term

import (
	"context"
	"io"
	"os"
	"time"

	"golang.org/x/sys/windows"
)

// sizePoll is how often the size is looked at: Windows has no signal for it.
const sizePoll = 200 * time.Millisecond

// console is the process's console, and how it was set before the game.
type console struct{ inMode, outMode uint32 }

func newConsole(context.Context) *console { return &console{} }

// take makes the console speak the escape sequences of other terminals. Quick
// Edit, which would keep the mouse for itself, goes off with the other flags.
func (c *console) take() error {
	if err := windows.GetConsoleMode(windows.Stdin, &c.inMode); err != nil {
		return err
	}
	if err := windows.GetConsoleMode(windows.Stdout, &c.outMode); err != nil {
		return err
	}
	const (
		in  = windows.ENABLE_VIRTUAL_TERMINAL_INPUT | windows.ENABLE_MOUSE_INPUT | windows.ENABLE_EXTENDED_FLAGS
		out = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING | windows.DISABLE_NEWLINE_AUTO_RETURN
	)
	err := windows.SetConsoleMode(windows.Stdout, c.outMode|out)
	if err == nil {
		err = windows.SetConsoleMode(windows.Stdin, in)
	}
	if err != nil {
		c.release()
	}
	return err
}

func (c *console) release() {
	_ = windows.SetConsoleMode(windows.Stdin, c.inMode) // fails only if it is gone
	_ = windows.SetConsoleMode(windows.Stdout, c.outMode)
}

func (c *console) input() io.Reader { return consoleReader{} }

// jobs returns nil: Windows has no job control.
func (c *console) jobs() jobControl { return nil }

// consoleReader reads the console as UTF-8, whatever its code page.
type consoleReader struct{}

func (consoleReader) Read(p []byte) (int, error) {
	n, err := os.Stdin.Read(p)
	if err == io.EOF { // which is how package os reports Ctrl+Z
		return n, nil
	}
	return n, err
}

// watchSize reports the window's size whenever it changes, until ctx is done.
func watchSize(ctx context.Context) <-chan Size {
	sizes := make(chan Size)
	last := localSize()
	go func() {
		for {
			select {
			case <-time.After(sizePoll):
			case <-ctx.Done():
				return
			}
			if size := localSize(); size != last {
				last = size
				select {
				case sizes <- size:
				case <-ctx.Done():
				}
			}
		}
	}()
	return sizes
}
