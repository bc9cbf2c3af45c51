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
	case th.ASCII || !th.Rich() || th.HighContrast:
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

// noise wanders smoothly between 0 and 1 along t, in its own way for each strand.
func noise(strand int, t float64) float64 {
	whole := math.Floor(t)
	from, to := hash(strand, int(whole)), hash(strand, int(whole)+1)
	return from + (to-from)*(t-whole)
}

// hash returns a number from 0 to 1 that looks random but depends only on a and b.
func hash(a, b int) float64 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h>>8) / (1 << 24)
}

// Cavern draws a small view into a biome over all of c: a cavern, lit from its
// far end. Each variant has other rocks.
func Cavern(c canvas.Canvas, biome theme.Biome, variant int) {
	th := c.Theme()
	// rock returns the nearest layer that covers a pixel, from 0, or the last if it is open air.
	rock := func(x, y int) int {
		h, across := float64(2*c.H()), math.Abs(2*(float64(x)+0.5)/float64(c.W())-1)
		for layer := range shaftLayers - 1 {
			strand, spike := 4*variant+2*layer, float64(1-(x+layer)%2) // only every other column hangs down
			roof := h * (0.05 + 0.1*float64(layer) + 0.35*spike*hash(strand, x)*(0.4+across))
			floor := h * (0.05 + 0.14*float64(layer) + 0.22*noise(strand+1, float64(x)/2))
			if float64(y) < roof || h-float64(y) <= floor+1 {
				return layer
			}
		}
		return shaftLayers - 1
	}
	if th.ASCII || !th.Rich() {
		for i := range c.W() * c.H() {
			x, y := i%c.W(), i/c.W()
			c.Set(x, y, []rune("▒· ")[rock(x, 2*y+y%2)], biome.Accent)
		}
		return
	}
	paint(c, c.Bounds(), func(x, y int) theme.Color {
		air := th.Background.Blend(biome.Accent.Fg, 0.25+0.95*float64(min(y, 3*c.H()/2))/float64(2*c.H()))
		stone := th.Background.Blend(biome.Rock.Fg, 0.2)
		if y > c.H() {
			stone = biome.Ground.Bg.Blend(biome.Ground.Fg, 0.6)
		}
		return stone.Blend(air, [shaftLayers]float64{0, 0.45, 1}[rock(x, y)])
	})
}
