package tuitest

import (
	"slices"
	"strings"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/term"
)

// Epoch is when every game starts.
var Epoch = time.Date(2030, time.March, 14, 12, 0, 0, 0, time.UTC)

// clock is a [tui.Time] that stands still until it is moved.
type clock struct {
	mu     sync.Mutex // the host reads the time as it saves
	now    time.Time
	alarms []alarm
}

type alarm struct {
	at  time.Time
	msg tea.Msg
}

func (c *clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.now
}

func (c *clock) set(now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.now = now
}

func (c *clock) After(wait time.Duration, msg tea.Msg) tea.Cmd {
	c.alarms = append(c.alarms, alarm{c.Now().Add(wait), msg})
	slices.SortStableFunc(c.alarms, func(a, b alarm) int { return a.at.Compare(b.at) })
	return nil
}

// Wait lets time pass, with every frame and timer that falls due in it.
func (g *Game) Wait(length time.Duration) {
	g.tb.Helper()
	c := g.clock
	end := c.Now().Add(length)
	for len(c.alarms) > 0 && !c.alarms[0].at.After(end) && !g.Done() {
		due := c.alarms[0]
		c.alarms = c.alarms[1:]
		c.set(due.at)
		g.Must(g.Send(due.msg))
	}
	c.set(end)
}

// Idle reports whether the model waits for nothing but the player.
func (g *Game) Idle() bool { return len(g.clock.alarms) == 0 }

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
