package art

import (
	"math"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// shaftLayers is how many walls of rock stand one behind another.
const shaftLayers = 3

// Shaft draws a backdrop over all of c: walls of a biome's rock, veined with
// ore, on both sides of at least gap clear columns. Scroll is how many rows
// down the view has gone; the nearer walls pass faster.
func Shaft(c canvas.Canvas, biome theme.Biome, scroll float64, gap int) {
	th := c.Theme()
	s := shaft{th: th, biome: biome, w: c.W(), h: 2 * c.H(), side: (c.W() - gap) / 2, scroll: 2 * scroll}
	switch {
	case s.side <= 0:
	case !th.Pictorial() || th.HighContrast:
		s.drawGlyphs(c)
	default:
		paint(c, c.Bounds(), s.pixel)
	}
}

// shaft is measured in pixels.
type shaft struct {
	th         *theme.Theme
	biome      theme.Biome
	w, h, side int
	scroll     float64
}

// rock returns the nearest wall that covers a pixel, from 0, how far in from
// that wall's face it lies, and the pixel's row on that wall.
func (s shaft) rock(x, y int) (layer int, inside float64, row int, ok bool) {
	fromEdge, wall := x, 0
	if x >= s.w/2 {
		fromEdge, wall = s.w-1-x, shaftLayers
	}
	if fromEdge >= s.side {
		return 0, 0, 0, false
	}
	// The walls close in towards the bottom, as if seen from above.
	taper := 0.5 + 0.5*float64(y)/float64(s.h)
	for layer = range shaftLayers {
		row = y + int(s.scroll/float64(1+layer))
		rough := 0.7*noise(wall+layer, float64(row)/9) + 0.3*noise(wall+layer+20, float64(row)/2.5)
		face := float64(s.side) * taper * (0.25*float64(layer+1) - 0.05 + 0.3*rough)
		if inside = face - float64(fromEdge); inside > 0 {
			return layer, inside, row, true
		}
	}
	return 0, 0, 0, false
}

func (s shaft) pixel(x, y int) theme.Color {
	layer, inside, row, ok := s.rock(x, y)
	if !ok {
		return 0
	}
	down := float64(y) / float64(s.h)
	stone := s.biome.Rock.Fg.Blend(s.th.Deep.At(1), 0.45*down*down)
	strength := [shaftLayers]float64{0.62, 0.33, 0.14}[layer]
	stratum := float64(row) + 5*noise(40+layer, float64(x)/7)
	veined := shaftLayers - 1
	if s.th.Profile == theme.Color256 {
		stone, veined = stone.Grey(), 1 // its only dark shades are greys
	}
	switch {
	case layer < veined && ore(x, stratum):
		stone, strength = s.th.Lode.At(0.2+0.5*hash(x, row)), 0.9-0.55*float64(layer)
	case inside < 1:
		stone, strength = stone.Blend(s.biome.Accent.Fg, 0.2), strength*1.3
	default:
		strength *= 0.7 + 0.3*hash(layer, int(math.Floor(stratum/3)))
	}
	return s.th.Background.Blend(stone, strength)
}

// ore reports whether a vein runs through column x of a stratum.
func ore(x int, stratum float64) bool {
	seam := int(math.Floor(stratum))
	return seam%11 == 0 && noise(seam, float64(x)/3) > 0.45
}

// drawGlyphs draws the walls in glyphs, a cell at a time.
func (s shaft) drawGlyphs(c canvas.Canvas) {
	for y := range c.H() {
		for x := range c.W() {
			layer, _, row, ok := s.rock(x, 2*y)
			switch {
			case !ok:
			case layer == 0 && hash(x, row/2) > 0.95:
				c.Set(x, y, '◆', s.th.Gold)
			default:
				c.Set(x, y, [shaftLayers]rune{'▒', '░', '·'}[layer], s.th.Fade(s.biome.Rock, 0.3))
			}
		}
	}
}
