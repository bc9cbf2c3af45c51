package term

import (
	"context"
	"io"

	tea "github.com/charmbracelet/bubbletea"
)

// Remote is a terminal at the far end of a connection, already in raw mode.
type Remote struct {
	In      io.Reader
	Out     io.Writer
	Size    Size        // the first size; 80×24 if zero
	Resizes <-chan Size // may be nil, and may be closed
	// Erases is that of the terminal's [Caps].
	Erases bool
	// Pace, if set, holds up each key, mouse report and resize for as long as it waits.
	Pace func(context.Context)
	// Busy, if set, reports whether frames are to be written the quickest way, and not the shortest.
	Busy func() bool
}

// RunRemote runs m on a remote terminal, and returns its last state. The error
// is nil if m quit or the input ended, a [*PanicError] if m panicked, and
// otherwise that of a failed write or the cause of ctx.
//
// If the client has stopped reading, it returns only once the connection is
// closed. Close it afterwards in any case: that ends the read that is under way.
func RunRemote(ctx context.Context, m tea.Model, r Remote) (tea.Model, error) {
	s := &session{model: m, pace: r.Pace, escWait: remoteEscWait, screen: screen{out: r.Out, erases: r.Erases, busy: r.Busy}}
	err := s.run(ctx, r.In, r.Size, r.Resizes)
	return s.model, err
}
