package board

import (
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/theme"
)

// Tints vanish where there are few colours, so each area has a glyph too.
const (
	wakeMark  = '∴'
	reachMark = '+'
	litMark   = '◦'
	hatch     = '╱'
)

var arrows = [...]rune{def.Up: '↑', def.Right: '→', def.Down: '↓', def.Left: '←'}

func (p *painter) wakeRanges() {
	for i := range p.shown.Units {
		if u := &p.shown.Units[i]; u.Asleep {
			style := p.trace(unitStyle(p.th, u), 0.15)
			for _, at := range u.Alarm {
				p.dot(at, wakeMark, style)
			}
		}
	}
}

// reach shows what the tower under the cursor can hit. Its tint gives way to that of the lit tiles.
func (p *painter) reach() {
	if p.Cursor == nil {
		return
	}
	u := p.shown.UnitAt(*p.Cursor)
	if u == nil || u.Tower == nil {
		return
	}
	for _, at := range u.Tower.Reach {
		if p.bare(at) {
			p.dot(at, reachMark, theme.Style{Fg: p.th.Tower.Fg})
		}
		if p.Lit == nil {
			p.cell(at).Tint(p.th.Reach)
		}
	}
}

// threats hatches the tiles that enemies have locked. Those of one that will
// not live to fire are left faint.
func (p *painter) threats() {
	for _, u := range p.shown.Units {
		if u.Intent == nil {
			continue
		}
		f := p.shown.Fate(u.ID)
		for _, at := range u.Intent.Tiles {
			c := p.cell(at)
			if f.Dies && len(f.Shot) == 0 {
				if p.bare(at) {
					p.dot(at, hatch, p.th.Fade(p.th.Danger, 0.5))
				}
				continue
			}
			if p.bare(at) || p.shown.TerrainAt(at) == nil {
				c.Fill(hatch, p.th.Fade(p.th.Danger, 0.35))
			}
			c.Tint(p.th.Threat)
		}
	}
}

func (p *painter) lit() {
	for _, at := range p.Lit {
		c := p.whole(at)
		if p.bare(at) {
			p.dot(at, litMark, theme.Style{Fg: p.th.Tower.Fg})
		}
		c.Tint(p.th.Legal)
	}
}

// shots draws the lines along which the towers will fire. A shot that fills an
// area shows only in the marks of those that it hits.
func (p *painter) shots() {
	for _, u := range p.shown.Units {
		shot := p.shown.Fate(u.ID).Shot
		if u.Tower == nil || !straight(u.At, shot) {
			continue
		}
		for _, at := range shot {
			if p.shown.TerrainAt(at) == nil {
				p.ray(u.At, at, theme.Style{Fg: p.th.Tower.Fg}, false)
			}
		}
	}
}

// straight reports whether tiles lie on lines from a tile that are all level or all slanted.
func straight(from def.Pos, tiles []def.Pos) bool {
	level, slanted := true, true
	for _, at := range tiles {
		dx, dy := from.Delta(at)
		level, slanted = level && dx*dy == 0, slanted && dx*dx == dy*dy
	}
	return level || slanted
}

// ray draws the part of a shot that crosses a tile.
func (p *painter) ray(from, at def.Pos, style theme.Style, heavy bool) {
	across, down := '─', '│'
	if heavy {
		across, down = '═', '║'
	}
	c := p.cell(at)
	x, y := p.middle()
	switch dx, dy := from.Delta(at); {
	case dy == 0:
		c.Row(y).Fill(across, style)
	case dx == 0:
		for row := range c.H() {
			c.Set(x, row, down, style)
		}
	case dx == dy:
		c.Set(x, y, '╲', style)
	case dx == -dy:
		c.Set(x, y, '╱', style)
	default:
		c.Set(x, y, reachMark, style)
	}
}

// trace returns a style faded for marks on the floor. Most keys move some of
// those, so it takes a colour that is short to send.
func (p *painter) trace(style theme.Style, fade float64) theme.Style {
	style = p.th.Fade(style, fade)
	style.Fg = style.Fg.Cubed()
	p.traces = append(p.traces, style.Fg)
	return style
}

// pathStyle is that of where a unit has yet to go.
func (p *painter) pathStyle(u *view.Unit) theme.Style {
	return p.trace(theme.Style{Fg: unitStyle(p.th, u).Fg}, 0.25)
}

// paths draws the way that each enemy will go.
func (p *painter) paths() {
	x, y := p.middle()
	for i := range p.shown.Units {
		u := &p.shown.Units[i]
		path := p.shown.Fate(u.ID).Path
		style, from := p.pathStyle(u), u.At
		for step, at := range path {
			dir := from.Toward(at)
			if step+1 < len(path) {
				dir = at.Toward(path[step+1])
			}
			p.cell(leadingTile(at, from.Toward(at), u.Size)).Set(x, y, arrows[dir], style)
			from = at
		}
	}
}

// leadingTile returns a tile that a unit newly covers, when a step has taken its top left to at.
func leadingTile(at def.Pos, dir def.Dir, size int) def.Pos {
	for ; size > 1 && (dir == def.Right || dir == def.Down); size-- {
		at = at.Step(dir)
	}
	return at
}

// destinations draws each enemy's shape on the tiles where it will stop: after its last arrow,
// or inside the sign that has covered that.
func (p *painter) destinations() {
	for i := range p.shown.Units {
		u := &p.shown.Units[i]
		path := p.shown.Fate(u.ID).Path
		if len(path) == 0 {
			continue
		}
		end := path[len(path)-1]
		for n := range u.Size * u.Size {
			c := p.cell(def.Pos{X: end.X + int8(n%u.Size), Y: end.Y + int8(n/u.Size)})
			x, y := p.middle()
			if before, _ := c.Cell(x-1, y); !strings.ContainsRune("[(»", before) {
				x++
			}
			c.Set(x, y, unitGlyph(p.th, u), p.pathStyle(u))
		}
	}
}

// ghosts marks where units stand that the aimed command would move or destroy.
func (p *painter) ghosts() {
	if p.Preview == nil {
		return
	}
	for i := range p.View.Battle.Units {
		u := &p.View.Battle.Units[i]
		switch after := p.Preview.Unit(u.ID); {
		case after == nil:
			p.sign(u.At, string(unitGlyph(p.th, u))+theme.GlyphFailed+" ", "dies", p.th.Good.Bold())
		case after.At != u.At:
			p.sign(u.At, string(unitGlyph(p.th, u))+string(arrows[u.At.Toward(after.At)])+" ", "", p.th.Dim)
		}
	}
}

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
