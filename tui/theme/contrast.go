package theme

import "math"

// The least contrast that text, and text that is meant to be dim, may have.
const (
	textContrast = 4.5
	dimContrast  = 3
	// highContrastGain multiplies both in high contrast.
	highContrastGain = 1.6
)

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

// readable moves c towards white or black until, as the terminal will show
// it, it has the given contrast with ground.
func (t *Theme) readable(c, ground Color, contrast float64) Color {
	if !t.Rich() {
		return c
	}
	if t.HighContrast {
		contrast *= highContrastGain
	}
	const steps = 25
	pole := RGB(pick(t, uint32(0xffffff), 0x000000))
	for step := range steps {
		if moved := c.Blend(pole, float64(step)/steps); Contrast(t.shown(moved), t.shown(ground)) >= contrast {
			return moved
		}
	}
	return pole
}

// shown returns c as the terminal will show it.
func (t *Theme) shown(c Color) Color {
	if t.Profile == Color256 {
		return FromIndex(c.Indexed())
	}
	return c
}

// Sharpen returns s with its text moved as far as its own background needs:
// what can be read as text on the theme's background stays so, and all else
// is at least dim. Solid text is left alone.
func (t *Theme) Sharpen(s Style) Style {
	if Contrast(t.shown(s.Fg), t.shown(t.Background)) < textContrast {
		return t.SharpenMark(s)
	}
	return t.sharpen(s, textContrast)
}

// SharpenMark is Sharpen for what need only be seen, and not read.
func (t *Theme) SharpenMark(s Style) Style { return t.sharpen(s, dimContrast) }

func (t *Theme) sharpen(s Style, contrast float64) Style {
	if !t.Rich() || s.Fg == t.Background || s.Bg == 0 {
		return s
	}
	moved := t.readable(s.Fg, s.Bg, contrast)
	// If it must change anyway, it may as well become a colour that is short to send.
	if near := moved.snapped(); moved != s.Fg && t.readable(near, s.Bg, contrast) == near {
		moved = near
	}
	s.Fg = moved
	return s
}
