package art

import (
	"math"
	"unicode"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// Glow lights what has been drawn on c, round (x, y) and out to radius rows. At
// its centre the background moves the share strength towards the light's colour.
// It needs true colour, and is left out in high contrast.
func Glow(c canvas.Canvas, x, y, radius int, light theme.Style, strength float64) {
	const steps = 12 // neighbouring cells then share a colour, which is sent once
	th := c.Theme()
	if th.Wash(light, strength) == (theme.Style{}) {
		return
	}
	for row := max(y-radius, 0); row < min(y+radius+1, c.H()); row++ {
		for column := max(x-2*radius, 0); column < min(x+2*radius+1, c.W()); column++ {
			near := 1 - math.Hypot(float64(column-x)/2, float64(row-y))/float64(radius)
			share := strength * math.Round(near*near*steps) / steps
			if near <= 0 || share == 0 {
				continue
			}
			glyph, _ := c.Cell(column, row)
			c.Sub(canvas.At(column, row, 1, 1)).Restyle(func(s theme.Style) theme.Style {
				if s.Bg = s.Bg.Blend(light.Fg, share); glyph == '▀' || glyph == '▄' || glyph == '█' {
					s.Fg = s.Fg.Blend(light.Fg, share)
				} else if unicode.IsLetter(glyph) || unicode.IsDigit(glyph) {
					s = th.Sharpen(s)
				}
				return s
			})
		}
	}
}
