package board

import (
	"math"
	"math/rand/v2"
	"strconv"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// floorMark is in the middle of each bare tile, where there is no chequer to count tiles by.
const floorMark = '·'

// lighted reports whether the terminal has the colours for a chequer, and for light to fall on it.
func (p *painter) lighted() bool { return p.th.Profile == theme.TrueColor && !p.th.HighContrast }

// floorStyle returns the style of the bare floor on a tile: darker towards the corners, and warm near an open lode.
func (p *painter) floorStyle(at def.Pos) theme.Style {
	style := p.biome.Ground
	if (at.X+at.Y)%2 == 1 {
		style = p.biome.GroundAlt
	}
	if !p.lighted() {
		return style
	}
	dx, dy := float64(2*int(at.X)+1)/float64(p.shown.Width)-1, float64(2*int(at.Y)+1)/float64(p.shown.Height)-1
	style.Bg = style.Bg.Blend(p.th.Background, 0.1*math.Floor(2*(dx*dx+dy*dy)))
	if lode := p.shown.Lode; lode != nil && glows(lode) {
		x, y := lode.At.Delta(at)
		style.Bg = style.Bg.Blend(p.th.Lode[2], 0.025*max(4-math.Ceil(math.Hypot(float64(x), float64(y))*1.3), 0))
	}
	return style
}

func (p *painter) ground() {
	x, y := p.middle()
	for at := range p.tiles {
		c, style := p.cell(at), p.floorStyle(at)
		c.Fill(' ', style)
		if !p.lighted() {
			c.Set(x, y, floorMark, style)
		} else if n := p.roll(at); p.tile.large() && !p.th.ASCII && n%4 == 0 {
			c.Set(1+n/4%(c.W()-2), c.H()-1, specks[n/64%len(specks)], style)
		}
		c.Zone(tileTag(at), "")
	}
}

// specks are the small marks on some of the large tiles.
var specks = [...]rune{',', '˙', '`', '\'', '"'}

// roll returns a number for a tile's ornament, the same for as long as the floor lasts.
func (p *painter) roll(at def.Pos) int {
	dice := rand.NewPCG(uint64(at.X)<<8|uint64(at.Y), uint64(len(p.shown.Name)))
	return int(dice.Uint64() >> 40)
}

// bare reports whether a tile is floor, with nothing on it.
func (p *painter) bare(at def.Pos) bool { return !p.covered.has(at) }

// dot draws one glyph in the middle of a tile, if that is bare.
func (p *painter) dot(at def.Pos, glyph rune, style theme.Style) {
	if x, y := p.middle(); p.bare(at) {
		p.cell(at).Set(x, y, glyph, style)
	}
}

func (p *painter) terrain() {
	for _, t := range p.shown.Terrain {
		style := p.biome.Rock
		if t.Hurts {
			style = p.th.Warning
		}
		style = p.th.Ink(string(t.Look.Colour), style)
		mark := glyph(p.th, t.Look, t.Name)
		var kin tileSet
		for _, at := range t.Tiles {
			kin.add(at)
		}
		for _, at := range t.Tiles {
			c := p.cell(at)
			switch {
			case t.Solid && t.Opaque && (mark == '█' || mark == '#'):
				p.wall(at, kin.has(at.Step(def.Down)))
			case t.Solid:
				c.Clear(theme.Style{})
				c.Fill(mark, p.th.Fade(style, 0.3))
			default:
				p.scatter(c, mark, p.th.Fade(style, 0.3))
			}
			p.countdown(c, t, style)
		}
	}
}

// countdown says on a large tile how long timed terrain lasts, unless there is so much of it that the words would bury the board.
func (p *painter) countdown(c canvas.Canvas, t view.Terrain, style theme.Style) {
	const most = 5
	if t.Turns > 0 && p.tile.large() && len(t.Tiles) <= most {
		c.Line(c.H()-1, canvas.Center, style.Span(strconv.Itoa(t.Turns)+" left"))
	}
}

// wall draws rock, seen from above and in front. Walls that touch are one mass, and duller than any unit.
func (p *painter) wall(at def.Pos, goesOn bool) {
	c := p.cell(at)
	if !p.th.Pictorial() {
		mark := '▒'
		if p.th.ASCII {
			mark = '#'
		}
		c.Fill(mark, p.biome.Rock)
		return
	}
	top := theme.Style{Fg: p.biome.Rock.Fg, Bg: p.biome.Rock.Fg.Blend(p.th.Background, 0.22)}
	c.Fill(' ', top)
	if n := p.roll(at); p.tile.large() {
		c.Text(n%(c.W()-2), 0, [...]string{"▗▄", "▄▖", "▝▀", "▖", "▘"}[n/16%5], top)
	}
	if face := (theme.Style{Fg: p.biome.RockShade.Fg, Bg: top.Bg}); !goesOn && p.tile.large() {
		c.Row(c.H()-1).Fill('▅', face)
	} else if !goesOn {
		c.Fill('▃', face)
	}
}

// scatter repeats a glyph over ground that can be walked on.
func (p *painter) scatter(c canvas.Canvas, mark rune, style theme.Style) {
	c.Fill(' ', style.On(p.th.Wash(style, 0.22)))
	for row := range c.H() {
		for column := range c.W() {
			if !p.tile.large() && column < c.W()-1 || p.tile.large() && (column+row)%2 == 1 {
				c.Set(column, row, mark, style)
			}
		}
	}
}
