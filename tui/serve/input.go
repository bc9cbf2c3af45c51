package serve

import (
	"bytes"
	"io"
	"sync"
)

// maxBacklog is how many bytes of input may wait for their turn.
const maxBacklog = 64 << 10

// inputBuffer holds a client's input between its arrival and the game, which takes it at a limited rate.
type inputBuffer struct {
	mu      sync.Mutex
	arrived sync.Cond
	waiting bytes.Buffer
	ended   bool
}

func newInputBuffer() *inputBuffer {
	b := new(inputBuffer)
	b.arrived.L = &b.mu
	return b
}

// fill reads until in ends, and calls heard for all that arrives. It returns
// false at once if more is waiting than a person could have typed.
func (b *inputBuffer) fill(in io.Reader, heard func()) bool {
	buf := make([]byte, 1024)
	for {
		n, err := in.Read(buf)
		heard()
		b.mu.Lock()
		b.waiting.Write(buf[:n])
		flooded := b.waiting.Len() > maxBacklog
		if flooded {
			b.waiting = bytes.Buffer{}
		}
		b.ended = b.ended || err != nil
		b.arrived.Signal()
		b.mu.Unlock()
		if err != nil || flooded {
			return !flooded
		}
	}
}

// Read waits for input, until the client's has ended or the buffer is closed.
func (b *inputBuffer) Read(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for b.waiting.Len() == 0 && !b.ended {
		b.arrived.Wait()
	}
	return b.waiting.Read(p)
}

// close ends the reading, and reports whether the client had ended its input first.
func (b *inputBuffer) close() (wasEnded bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	wasEnded, b.ended = b.ended, true
	b.arrived.Signal()
	return wasEnded
}
