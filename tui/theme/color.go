package theme

import (
	"fmt"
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

// parseHex reads a colour written as "#rrggbb".
func parseHex(text string) (Color, error) {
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
