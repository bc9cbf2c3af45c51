package render

import (
	"cmp"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// RelicStyle returns a relic's own colour, or else its rarity's.
func RelicStyle(th *theme.Theme, relic view.Relic) theme.Style {
	return th.Ink(string(relic.Look.Colour), Rarity(th, relic.Rarity))
}

// RelicGlyph returns the one cell that stands for a relic.
func RelicGlyph(th *theme.Theme, relic view.Relic) theme.Span {
	glyph := relic.Look.Glyph
	if th.ASCII {
		glyph = cmp.Or(relic.Look.Letter, glyph)
	}
	return RelicStyle(th, relic).Bold().Span(glyph)
}

// RelicHeight is the rows that [DrawRelic] needs.
const RelicHeight = 5

// DrawRelic draws a relic in its setting, in the middle of c.
func DrawRelic(c canvas.Canvas, relic view.Relic) {
	th := c.Theme()
	hue := RelicStyle(th, relic)
	c = c.Centered(13, RelicHeight)
	for y, line := range [RelicHeight]string{"·   ╲ │ ╱   ·", "   ╔═════╗   ", "─ ─╣     ╠─ ─", "   ╚═════╝   ", "·   ╱ │ ╲   ·"} {
		for x, r := range []rune(line) {
			if frame := y > 0 && y < RelicHeight-1 && x > 2 && x < 10; frame {
				c.Set(x, y, r, hue.On(th.Wash(hue, 0.25)))
			} else if r != ' ' {
				c.Set(x, y, r, th.Fade(hue, 0.45))
			}
		}
	}
	glyph := RelicGlyph(th, relic)
	c.Text(6, 2, glyph.Text, glyph.Style.On(th.Wash(hue, 0.25)))
}
