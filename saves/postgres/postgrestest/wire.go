package postgrestest

import (
	"net"
	"net/url"
	"sync"
	"testing"
)

// Wire is a network between one process and the database, which can hold up all that it carries.
type Wire struct {
	// URL leads to the database through the wire.
	URL string

	mu      sync.Mutex
	flowing sync.Cond
	stalled bool
}

// NewWire lays one to the database at a URL.
func NewWire(tb testing.TB, database string) *Wire {
	tb.Helper()
	u, err := url.Parse(database)
	if err != nil {
		tb.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	target := u.Host
	u.Host = listener.Addr().String()
	w := &Wire{URL: u.String()}
	w.flowing.L = &w.mu
	tb.Cleanup(func() {
		_ = listener.Close() // Accept tells of it
		w.Stall(false)
	})
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("tcp", target); err != nil {
				_ = near.Close() // as the database has refused
			} else {
				go w.carry(near, far)
				go w.carry(far, near)
			}
		}
	}()
	return w
}

// Stall holds up what is sent either way, or lets it arrive after all.
func (w *Wire) Stall(stalled bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.stalled = stalled
	w.flowing.Broadcast()
}

func (w *Wire) carry(from, to net.Conn) {
	defer to.Close() //nolint:errcheck // the other direction may have been first
	data := make([]byte, 32<<10)
	for {
		n, err := from.Read(data)
		w.mu.Lock()
		for w.stalled {
			w.flowing.Wait()
		}
		w.mu.Unlock()
		if _, unsent := to.Write(data[:n]); err != nil || unsent != nil {
			return
		}
	}
}
