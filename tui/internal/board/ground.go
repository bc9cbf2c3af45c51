package board

import (
	"cmp"
	"math/rand/v2"
	"unicode/utf8"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// floorStyle returns the style of the bare floor on a tile.
func (p *painter) floorStyle(at def.Pos) theme.Style {
	if (at.X+at.Y)%2 == 1 {
		return p.biome.GroundAlt
	}
	return p.biome.Ground
}

// floorMark is in the middle of each bare tile.
const floorMark = '·'

func (p *painter) ground() {
	x, y := p.middle()
	for at := range p.tiles {
		c, style := p.cell(at), p.floorStyle(at)
		c.Fill(' ', style)
		if p.tile.large() && p.th.Rich() && !p.th.ASCII {
			p.speckle(c, at, style)
		}
		c.Set(x, y, floorMark, style)
		c.Zone(tileTag(at), "")
	}
}

// specks are the small marks on some of the large tiles.
var specks = [...]rune{',', '˙', '`', '\'', '"'}

// speckle puts a speck on a tile, the same for as long as the floor lasts.
func (p *painter) speckle(c canvas.Canvas, at def.Pos, style theme.Style) {
	dice := rand.NewPCG(uint64(at.X)<<8|uint64(at.Y), uint64(len(p.shown.Name)))
	if n := int(dice.Uint64() >> 40); n%3 == 0 {
		c.Set(n/3%c.W(), c.H()-1-n/97%(c.H()-1), specks[n/1009%len(specks)], style)
	}
}

// bare reports whether nothing but floor has been drawn in the middle of a tile.
func (p *painter) bare(at def.Pos) bool {
	glyph, _ := p.cell(at).Cell(p.middle())
	return glyph == floorMark || glyph == theme.Fold(floorMark) || glyph == wakeMark || glyph == theme.Fold(wakeMark)
}

// dot draws one glyph in the middle of a tile.
func (p *painter) dot(at def.Pos, glyph rune, style theme.Style) {
	x, y := p.middle()
	p.cell(at).Set(x, y, glyph, style)
}

// glyph returns the one character that content gave a thing.
func glyph(th *theme.Theme, look view.Look, name string) rune {
	text := cmp.Or(look.Glyph, name, "?")
	if th.ASCII {
		text = cmp.Or(look.Letter, text)
	}
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func (p *painter) terrain() {
	for _, t := range p.shown.Terrain {
		style := p.biome.Rock
		if t.Hurts {
			style = p.th.Warning
		}
		style = p.th.Ink(string(t.Look.Colour), style)
		mark := glyph(p.th, t.Look, t.Name)
		for _, at := range t.Tiles {
			c := p.cell(at)
			switch {
			case t.Solid && t.Opaque && (mark == '█' || mark == '#'):
				p.wall(c)
			case t.Solid:
				c.Clear(theme.Style{})
				c.Fill(mark, p.th.Fade(style, 0.25))
			default:
				p.scatter(c, mark, p.th.Fade(style, 0.35))
			}
		}
	}
}

// wall draws a block of rock, lit from the upper left.
func (p *painter) wall(c canvas.Canvas) {
	c.Fill('█', p.biome.Rock)
	c.Row(0).Fill('▇', p.biome.Rock)
	_, side := c.SplitX(-1)
	side.Restyle(func(s theme.Style) theme.Style { return p.biome.RockShade.On(s) })
	if p.tile.large() && p.th.Rich() {
		c.Row(c.H()-1).Fill('▀', theme.Style{Fg: p.biome.Rock.Fg, Bg: p.biome.RockShade.Fg})
		side.Row(c.H()-1).Fill('█', p.biome.RockShade)
	}
}

// scatter repeats a glyph over ground that can be walked on.
func (p *painter) scatter(c canvas.Canvas, mark rune, style theme.Style) {
	x, y := p.middle()
	for row := range c.H() {
		for column := range c.W() - 1 {
			if !p.tile.large() || (column+row+x+y)%2 == 0 && column > 0 {
				c.Set(column, row, mark, style)
			} else {
				c.Set(column, row, ' ', style)
			}
		}
	}
}
