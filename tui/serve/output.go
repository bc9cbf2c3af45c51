package serve

import (
	"context"
	"io"
	"slices"
	"sync/atomic"
	"time"
)

// output is the way to a client's terminal.
type output struct {
	to io.Writer
	// started and ended count the writes.
	started, ended atomic.Int64
}

// Write cuts up what is written, as the SSH library keeps two buffers of the largest packet that a connection has sent.
func (o *output) Write(p []byte) (written int, _ error) {
	const largest = 3 << 10
	o.started.Add(1)
	defer o.ended.Add(1)
	for packet := range slices.Chunk(p, largest) {
		n, err := o.to.Write(packet)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

// unstick calls hangUp if a write lasts too long once ctx is done, as nothing else ends one to a client that has stopped reading.
func (o *output) unstick(ctx context.Context, patience time.Duration, hangUp func()) (stop func()) {
	stopped := make(chan struct{})
	cancel := context.AfterFunc(ctx, func() {
		for {
			started := o.started.Load()
			select {
			case <-stopped:
				return
			case <-time.After(patience):
			}
			if o.ended.Load() < started {
				hangUp()
				return
			}
		}
	})
	return func() {
		cancel()
		close(stopped)
	}
}
