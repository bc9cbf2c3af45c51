package art

import (
	"math"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// Chasm draws a small view into a biome over all of c: a cavern, lit from its
// far end. Each variant has other rocks.
func Chasm(c canvas.Canvas, biome theme.Biome, variant int) {
	th := c.Theme()
	// rock returns the nearest layer that covers a pixel, from 0, or shaftLayers if none does.
	rock := func(x, y int) int {
		across, down := math.Abs(2*(float64(x)+0.5)/float64(c.W())-1), (float64(y)+0.5)/float64(2*c.H())
		for layer := range shaftLayers {
			strand, bulk := 6*variant+2*layer, 0.06+0.07*float64(layer)+0.22*across*across*across
			if down < bulk*1.8*hash(strand, x) || 1-down < bulk*(0.4+1.4*noise(strand+1, float64(x)/2)) {
				return layer
			}
		}
		return shaftLayers
	}
	if th.ASCII || th.Profile != theme.TrueColor {
		for i := range c.W() * c.H() {
			x, y := i%c.W(), i/c.W()
			c.Set(x, y, []rune("▒░· ")[rock(x, 2*y+y%2)], biome.Accent)
		}
		return
	}
	paint(c, c.Bounds(), func(x, y int) theme.Color {
		glow := max(1-math.Hypot(float64(2*x+1-c.W())/float64(c.W()), float64(y-c.H())/float64(2*c.H())), 0)
		air := th.Background.Blend(biome.Accent.Fg, 0.2+0.75*glow)
		return th.Background.Blend(biome.Rock.Fg, 0.2).Blend(air, [...]float64{0, 0.22, 0.5, 1}[rock(x, y)])
	})
}
