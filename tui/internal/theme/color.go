package theme

import (
	"fmt"
	"math"
	"strconv"

	"github.com/charmbracelet/x/ansi"
)

// Color is a 24-bit colour together with the one of the 16 terminal colours
// that stands in for it. The zero Color is no colour: what lies beneath shows.
type Color uint32

const (
	rgbMask    Color = 1<<24 - 1
	basicShift       = 24
	basicMask  Color = 0x1f << basicShift // the stand-in's number plus one; 0 is the terminal's default
	present    Color = 1 << 31
)

// RGB returns the colour 0xRRGGBB. With 16 colours it is the terminal's default.
func RGB(rgb uint32) Color { return Color(rgb)&rgbMask | present }

// ParseHex reads a colour written as "#rrggbb".
func ParseHex(text string) (Color, error) {
	if len(text) == len("#rrggbb") && text[0] == '#' {
		if rgb, err := strconv.ParseUint(text[1:], 16, 24); err == nil {
			return RGB(uint32(rgb)), nil
		}
	}
	return 0, fmt.Errorf("%q is not a colour: write it as #rrggbb", text)
}

// WithBasic returns c with a stand-in for terminals of 16 colours.
func (c Color) WithBasic(basic ansi.BasicColor) Color {
	return c&^basicMask | Color(basic&15+1)<<basicShift
}

// Basic returns c's stand-in for terminals of 16 colours, if it has one.
func (c Color) Basic() (ansi.BasicColor, bool) {
	n := c & basicMask >> basicShift
	return ansi.BasicColor(n - 1), n != 0
}

// Channels returns the red, green and blue of c.
func (c Color) Channels() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Indexed returns the nearest of the 256 colours, leaving out the first 16,
// which each terminal defines for itself.
func (c Color) Indexed() uint8 {
	r, g, b := c.Channels()
	cube := 16 + 36*cubeStep(r) + 6*cubeStep(g) + cubeStep(b)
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

// cubeStep finds v among the colour cube's levels: 0, 95, 135, 175, 215, 255.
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

// Blend returns the colour that lies the share t of the way from c to other.
// It keeps the stand-in of whichever is nearer.
func (c Color) Blend(other Color, t float64) Color {
	switch {
	case other == 0 || !(t > 0):
		return c
	case c == 0 || t >= 1:
		return other
	}
	mixed := c &^ rgbMask
	if t > 0.5 {
		mixed = other &^ rgbMask
	}
	for shift := 0; shift < 24; shift += 8 {
		from, to := float64(uint8(c>>shift)), float64(uint8(other>>shift))
		mixed |= Color(from+(to-from)*t+0.5) << shift
	}
	return mixed
}

// Grey returns c drained of its hue.
func (c Color) Grey() Color {
	if c == 0 {
		return 0
	}
	r, g, b := c.Channels()
	return RGB((299*uint32(r) + 587*uint32(g) + 114*uint32(b)) / 1000 * 0x010101)
}

// Contrast returns the WCAG contrast ratio of two colours, from 1 to 21.
func Contrast(a, b Color) float64 {
	x, y := a.luminance()+0.05, b.luminance()+0.05
	return max(x, y) / min(x, y)
}

func (c Color) luminance() float64 {
	r, g, b := c.Channels()
	return 0.2126*linear[r] + 0.7152*linear[g] + 0.0722*linear[b]
}

// linear holds the light that each value of a channel gives.
var linear = func() (table [256]float64) {
	for i := range table {
		if v := float64(i) / 255; v <= 0.04045 {
			table[i] = v / 12.92
		} else {
			table[i] = math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	return table
}()

// Gradient is a run of evenly spaced colours.
type Gradient []Color

// At returns the colour at t, from 0 to 1.
func (g Gradient) At(t float64) Color {
	if len(g) == 0 {
		return 0
	}
	if !(t > 0) {
		return g[0]
	}
	at := min(t, 1) * float64(len(g)-1)
	i := int(at)
	return g[i].Blend(g[min(i+1, len(g)-1)], at-float64(i))
}
