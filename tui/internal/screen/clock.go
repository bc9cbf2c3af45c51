package screen

import (
	"time"

	"lodefall/tui/internal/widget"
)

// Clock is the time that animations run on. A screen starts a [Timer] in Update
// and reads it in Draw; the root redraws for as long as any timer runs, and
// never otherwise. The zero Clock is off: its timers end as they start.
type Clock struct {
	// Speed is how fast it runs, 1 being real time. At zero it is off.
	Speed float64

	now, moving, held time.Duration
}

// On reports whether there is any animation.
func (c *Clock) On() bool { return c.Speed > 0 }

// Start starts a timer that holds up nothing.
func (c *Clock) Start(length time.Duration) Timer {
	if !c.On() {
		return Timer{length: length}
	}
	c.moving = max(c.moving, c.now+length)
	return Timer{clock: c, start: c.now, length: length}
}

// Hold starts the timer of a playback, which the root waits for.
func (c *Clock) Hold(length time.Duration) Timer {
	if c.On() {
		c.held = max(c.held, c.now+length)
	}
	return c.Start(length)
}

// Moving reports whether any timer is running.
func (c *Clock) Moving() bool { return c.now < c.moving }

// Held reports whether a playback is running.
func (c *Clock) Held() bool { return c.now < c.held }

// Advance lets some real time pass.
func (c *Clock) Advance(passed time.Duration) {
	c.now += time.Duration(float64(max(passed, 0)) * c.Speed)
}

// Skip ends every timer.
func (c *Clock) Skip() { c.now = max(c.now, c.moving) }

// Timer is one animation's stretch of time. The zero Timer has ended.
type Timer struct {
	clock         *Clock
	start, length time.Duration
}

// Elapsed returns how long the timer has run, at most its length.
func (t Timer) Elapsed() time.Duration {
	if t.clock == nil {
		return t.length
	}
	return min(t.clock.now-t.start, t.length)
}

// Progress returns how far the timer has run, from 0 to 1.
func (t Timer) Progress() float64 { return widget.Progress(t.Elapsed(), t.length) }

// Running reports whether the timer has yet to end.
func (t Timer) Running() bool { return t.Elapsed() < t.length }

// Pulse swells from 0 to 1 and back while the timer runs, and is 0 afterwards.
// Its length should be [widget.PulseLength].
func (t Timer) Pulse() float64 {
	if !t.Running() {
		return 0
	}
	return widget.Pulse(t.Elapsed())
}
