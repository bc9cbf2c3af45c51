package art

import (
	"math"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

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
	if !th.Pictorial() {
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
