package widget

import (
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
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

// CountAt returns what a number counting from one value to another shows at progress t.
func CountAt(from, to int, t float64) int {
	if t >= 1 {
		return to
	}
	return from + int(float64(to-from)*EaseOut(t))
}

// Particles is a flight of triangles, diamonds and six-pointed stars, which
// stand in for the hexagon that common monospace fonts lack. The same Seed and
// progress always give the same picture, and the game's own rolls are untouched.
type Particles struct {
	Seed   uint64
	Count  int
	Colors theme.Gradient
}

// Burst throws the particles out from (x, y), as far as radius rows, while t
// goes from 0 to 1.
func (p Particles) Burst(c canvas.Canvas, x, y, radius int, t float64) {
	p.fly(c, t, func(i int, roll func() float64) (px, py, age float64) {
		angle := 2 * math.Pi * (float64(i) + roll()) / float64(p.Count)
		reach := float64(radius) * (0.45 + 0.55*roll()) * EaseOut(t)
		// A cell is about twice as tall as it is wide.
		return float64(x) + 2*reach*math.Cos(angle), float64(y) + reach*math.Sin(angle) + t*t, t / (0.7 + 0.3*roll())
	})
}

// Shower rains the particles down all of c while t goes from 0 to 1.
func (p Particles) Shower(c canvas.Canvas, t float64) {
	p.fly(c, t, func(_ int, roll func() float64) (px, py, age float64) {
		age = (t - 0.45*roll()) / (0.4 + 0.15*roll())
		px = roll()*float64(c.W()) + 2*math.Sin(6*(age+roll()))
		return px, float64(c.H()) * age * (0.5 + 0.5*age), age
	})
}

// fly draws each particle where place puts it, if its age is between 0 and 1.
func (p Particles) fly(c canvas.Canvas, t float64, place func(i int, roll func() float64) (x, y, age float64)) {
	if t <= 0 || t >= 1 {
		return
	}
	young, old := []rune("▲◆✶▼"), []rune("▴◇✲▾")
	stream := rand.New(rand.NewPCG(p.Seed, uint64(p.Count)))
	for i := range p.Count {
		x, y, age := place(i, stream.Float64)
		style := theme.Style{Fg: p.Colors.At(stream.Float64())}
		if age <= 0 || age >= 1 {
			continue
		}
		shapes := young
		if age > 0.65 {
			shapes = old
		}
		column, row := int(math.Round(x)), int(math.Round(y))
		if showsAt(c, column, row) {
			c.Set(column, row, shapes[i%len(shapes)], c.Theme().Fade(style, 0.7*age*age*age))
		}
	}
}

// showsAt reports whether a particle shows at a cell. It passes behind whatever is
// there to be read, and the spaces between words.
func showsAt(c canvas.Canvas, x, y int) bool {
	blank := func(x int) bool {
		glyph, _ := c.Cell(x, y)
		return strings.ContainsRune(" .·", glyph)
	}
	return blank(x) && (blank(x-1) || blank(x+1))
}
