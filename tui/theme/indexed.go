package theme

import "github.com/charmbracelet/x/ansi"

// Indexed returns the nearest of the 256 colours, leaving out the first 16,
// which each terminal defines for itself.
func (c Color) Indexed() uint8 {
	r, g, b := c.Channels()
	cube := c.cubeIndex()
	grey := 232 + uint8(min(max((int(r)+int(g)+int(b))/3-3, 0)/10, 23))
	if c.distance(FromIndex(grey)) < c.distance(FromIndex(cube)) {
		return grey
	}
	return cube
}

// FromIndex returns one of the 256 terminal colours.
func FromIndex(index uint8) Color {
	r, g, b, _ := ansi.IndexedColor(index).RGBA()
	c := RGB(r>>8<<16 | g>>8<<8 | b>>8)
	if index < 16 {
		return c.WithBasic(ansi.BasicColor(index))
	}
	return c
}

// InCube reports whether c is exactly one of the 256 colours' cube, so that
// its index says as much as its channels, in half the bytes.
func (c Color) InCube() bool { return c == c.Cubed() }

func (c Color) cubeIndex() uint8 {
	r, g, b := c.Channels()
	return 16 + 36*cubeStep(r) + 6*cubeStep(g) + cubeStep(b)
}

// Cubed returns the nearest colour that is [Color.InCube], with the stand-in of c.
func (c Color) Cubed() Color {
	r, g, b := c.Channels()
	return c&^rgbMask | cubeLevels[cubeStep(r)]<<16 | cubeLevels[cubeStep(g)]<<8 | cubeLevels[cubeStep(b)]
}

// snapped returns the colour of the cube that passes for c, or else c.
func (c Color) snapped() Color {
	const unnoticed = 20 * 20
	if near := c.Cubed(); c.distance(near) <= unnoticed {
		return near
	}
	return c
}

var cubeLevels = [...]Color{0, 95, 135, 175, 215, 255}

// cubeStep finds v among cubeLevels.
func cubeStep(v uint8) uint8 {
	if v < 48 {
		return 0
	}
	return max((v-35)/40, 1)
}

func (c Color) distance(other Color) (sum int) {
	for shift := 0; shift < 24; shift += 8 {
		d := int(uint8(c>>shift)) - int(uint8(other>>shift))
		sum += d * d
	}
	return sum
}

// Brief returns a colour that is short to send in place of c, if one is about as readable, and else c.
// The cube has too few dark hues for a light background.
func (t *Theme) Brief(c Color) Color {
	if near := c.Cubed(); t.Profile == TrueColor && !t.Light && t.readable(near, t.hardest(), textContrast) == near {
		return near
	}
	return c
}
