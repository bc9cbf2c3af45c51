package widget

import (
	"strings"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// Meter is a bar that shows Value out of Max.
type Meter struct {
	Value, Max int
	// Loss is the part of Value that is about to go, which is hatched.
	Loss  int
	Style theme.Style
}

// Draw fills the first row of c. The bar is empty only at nothing, and full
// only at the maximum.
func (m Meter) Draw(c canvas.Canvas) {
	th := c.Theme()
	full, empty, lost := '━', '─', '╍'
	if th.ASCII {
		lost = 'x'
	}
	filled, kept := m.cells(m.Value, c.W()), m.cells(m.Value-m.Loss, c.W())
	if m.Loss > 0 {
		kept = min(kept, filled-1)
	}
	for x := range c.W() {
		switch {
		case x < kept:
			c.Set(x, 0, full, m.Style)
		case x < filled:
			c.Set(x, 0, lost, th.Warning)
		default:
			c.Set(x, 0, empty, th.Frame)
		}
	}
}

func (m Meter) cells(value, width int) int {
	switch {
	case value <= 0 || m.Max <= 0:
		return 0
	case value >= m.Max:
		return width
	}
	return max(int(float64(value)/float64(m.Max)*float64(width)), 1)
}

// maxPips is as many pips as can be counted at a glance.
const maxPips = 9

// Pips returns have full pips and then empty ones up to total, as for energy.
func Pips(have, total int) string {
	have = min(max(have, 0), maxPips)
	spent := max(min(total, maxPips)-have, 0)
	return strings.Repeat(theme.GlyphEnergy, have) + strings.Repeat(theme.GlyphEnergySpent, spent)
}
