package tuitest

import (
	"strings"
	"time"

	"lodefall/tui/term"
)

// Tap plays a line of keys or a click as one read of a live terminal, which the
// root may take for a repeat, and then waits. It needs [Setup.Live].
func (g *Game) Tap(line string, wait time.Duration) {
	g.tb.Helper()
	if g.Done() {
		return
	}
	g.Must(g.Send(term.InputMsg{At: g.clock.Now(), Count: len(strings.Fields(line))}))
	g.Play(line)
	g.Wait(wait)
}

// Hold holds a key down until it has repeated so many times: first after delay, and then at every interval.
func (g *Game) Hold(key string, delay, interval time.Duration, repeats int) {
	g.tb.Helper()
	g.Tap(key, delay)
	for range repeats {
		g.Tap(key, interval)
	}
}
