package widget

import (
	"math"
	"time"
)

// Progress returns how much of length has elapsed, from 0 to 1.
func Progress(elapsed, length time.Duration) float64 {
	if elapsed >= length {
		return 1
	}
	return clamp01(float64(elapsed) / float64(length))
}

func clamp01(t float64) float64 { return min(max(t, 0), 1) }

// EaseOut bends a progress so that it starts fast and lands softly.
func EaseOut(t float64) float64 {
	left := 1 - clamp01(t)
	return 1 - left*left*left
}

// EaseInOut bends a progress so that it starts and lands softly.
func EaseInOut(t float64) float64 {
	t = clamp01(t)
	return t * t * (3 - 2*t)
}

// PulseLength is how long a pulse lasts before it rests.
const PulseLength = 3 * pulseBeat

const pulseBeat = 1200 * time.Millisecond

// Pulse swells from 0 to 1 and back a few times, and stays 0 from PulseLength on.
func Pulse(elapsed time.Duration) float64 {
	if elapsed <= 0 || elapsed >= PulseLength {
		return 0
	}
	return (1 - math.Cos(2*math.Pi*float64(elapsed)/float64(pulseBeat))) / 2
}

// Shake returns the sideways offset of a shake at progress t; it dies away to 0.
func Shake(t float64) int {
	t = clamp01(t)
	return int(math.Round(2.4 * (1 - t) * math.Sin(7*math.Pi*t)))
}

// Counting returns what a number counting from one value to another shows at progress t.
func Counting(from, to int, t float64) int {
	if t >= 1 {
		return to
	}
	return from + int(float64(to-from)*EaseOut(t))
}
