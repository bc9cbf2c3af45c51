package screen

import (
	"time"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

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
