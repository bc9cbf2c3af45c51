package screen

import (
	"time"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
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

// Access is what the player's settings ask of effects. Under reduced motion
// all are set, and the clock is off.
type Access struct {
	// SoftFlash turns a flash and shake into a slower fade.
	SoftFlash bool
	// FewParticles cuts particles to a quarter.
	FewParticles bool
	// Steady turns a pulse into a steady highlight.
	Steady bool
}

// Particles returns how many particles to throw, of the n that an effect has.
func (a Access) Particles(n int) int {
	if a.FewParticles {
		return (n + 3) / 4
	}
	return n
}

// FlashLength returns how long [Access.Flash] takes.
func (a Access) FlashLength() time.Duration {
	if a.SoftFlash {
		return 500 * time.Millisecond
	}
	return 300 * time.Millisecond
}

// Flash flashes and shakes what has been drawn on c, at progress t.
func (a Access) Flash(c canvas.Canvas, style theme.Style, t float64) {
	switch {
	case t >= 1:
	case a.SoftFlash:
		c.Flash(style, 0.4*min(t, 1-t))
	default:
		c.Flash(style, 0.55*(1-t))
		c.Shift(widget.Shake(t), 0)
	}
}
