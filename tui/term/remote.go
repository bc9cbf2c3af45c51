package term

import (
	"bytes"
	"context"
	"io"
	"time"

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
	// Linger is how long a write may still take once the context is done.
	Linger time.Duration
	// Pace, if set, holds up each key, mouse report and resize for as long as it waits.
	Pace func(context.Context)
	// Busy, if set, reports whether frames are to be written the quickest way, and not the shortest.
	Busy func() bool
}

// RunRemote runs m on a remote terminal, and returns its last state. The error
// is nil if m quit or the input ended, a [*PanicError] if m panicked, and
// otherwise that of a failed write or the cause of ctx.
//
// It returns when ctx is done even if the client has stopped reading. Close the
// connection afterwards: that ends any read or write still under way.
func RunRemote(ctx context.Context, m tea.Model, r Remote) (tea.Model, error) {
	out := &lingerWriter{done: ctx.Done(), linger: r.Linger, out: r.Out}
	s := &session{model: m, pace: r.Pace, escWait: remoteEscWait, screen: screen{out: out, erases: r.Erases, busy: r.Busy}}
	err := s.run(ctx, r.In, r.Size, r.Resizes)
	return s.model, err
}

// lingerWriter stops waiting for a blocked write soon after done is closed.
type lingerWriter struct {
	done   <-chan struct{}
	linger time.Duration
	out    io.Writer
	stuck  bool
}

func (w *lingerWriter) Write(p []byte) (int, error) {
	if w.stuck {
		return 0, io.ErrClosedPipe
	}
	data := bytes.Clone(p) // the write may outlive this call
	result := make(chan error, 1)
	go func() {
		_, err := w.out.Write(data)
		result <- err
	}()

	done := w.done
	var late <-chan time.Time
	for {
		select {
		case err := <-result:
			if err != nil {
				return 0, err
			}
			return len(p), nil
		case <-done:
			done, late = nil, time.After(w.linger)
		case <-late:
			w.stuck = true
			return 0, io.ErrClosedPipe
		}
	}
}
