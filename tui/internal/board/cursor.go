package board

import "lodefall/tui/theme"

// cursor picks the chosen tile out.
func (p *painter) cursor() {
	if p.Cursor == nil {
		return
	}
	left, right := '▸', '◂'
	if p.th.ASCII {
		left, right = '{', '}'
	}
	c := p.whole(*p.Cursor)
	x, y := p.centre(*p.Cursor)
	start := x - (c.W()-1)/2 - 1
	end := start + c.W()
	// A bracket never covers anything: that may be a neighbour's mark.
	bracket := func(x int, glyph rune, style theme.Style) bool {
		under, _ := p.field.Cell(x, y)
		if under == ' ' {
			p.field.Set(x, y, glyph, style)
		}
		return under == ' '
	}
	if p.th.Rich() && !p.tile.large() {
		// Reversed, the block needs no background but the floor's, which saves bytes.
		block := theme.Style{Fg: p.th.Key.Fg, Bg: p.biome.GroundAlt.Bg, Attr: theme.Reverse}
		c.Restyle(func(theme.Style) theme.Style { return block })
		if !bracket(end, right, block) {
			bracket(start, left, block)
		}
		return
	}
	if glyph, _ := c.Cell(p.middle()); glyph == floorMark && p.th.Rich() {
		p.dot(*p.Cursor, floorMark, p.th.Key) // in its own colour it would vanish in the tint
	}
	c.Restyle(func(s theme.Style) theme.Style {
		if p.th.Rich() && s.Fg == p.th.Background {
			return s // solid text would vanish
		}
		return s.On(p.th.Cursor)
	})
	bracket(start, left, p.th.Key)
	if !bracket(end, right, p.th.Key) {
		bracket(end+1, right, p.th.Key)
	}
}
