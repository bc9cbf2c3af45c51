package board

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// Tints vanish where there are few colours, so each area has a glyph too.
const (
	wakeMark  = 'z'
	auraMark  = '°'
	reachMark = '+'
	litMark   = '◦'
	hatch     = '╱'
)

// selected reports whether the cursor is on a unit.
func (p *painter) selected(u *view.Unit) bool { return p.Cursor != nil && u.Covers(*p.Cursor) }

// wakeRanges marks where a sleeper would wake: by a tint where there can be one, and else by a glyph.
func (p *painter) wakeRanges() {
	for i := range p.shown.Units {
		u := &p.shown.Units[i]
		if !u.Asleep {
			continue
		}
		style, tint := p.trace(unitStyle(p.th, u), 0.45), p.th.Wash(p.th.Sleeper, 0.12)
		for _, at := range u.Alarm {
			if !p.lighted() || p.shown.Calm || p.AllPlans || p.selected(u) {
				p.dot(at, wakeMark, style)
			}
			if p.bare(at) {
				p.cell(at).Tint(tint)
			}
		}
	}
}

// auras marks the tiles on which an enemy changes others.
func (p *painter) auras() {
	for i := range p.shown.Units {
		u := &p.shown.Units[i]
		if u.Asleep || len(u.Aura) == 0 {
			continue
		}
		style := p.trace(theme.Style{Fg: unitStyle(p.th, u).Fg}, 0.3)
		for _, at := range u.Aura {
			if p.dot(at, auraMark, style); p.bare(at) || p.taken.has(at) {
				p.cell(at).Tint(p.th.Wash(style, 0.2))
			}
		}
	}
}

// reach shows what the tower under the cursor can hit. Its tint gives way to that of the lit tiles.
func (p *painter) reach() {
	for i := range p.shown.Units {
		u := &p.shown.Units[i]
		if u.Tower == nil || !p.selected(u) {
			continue
		}
		for _, at := range u.Tower.Reach {
			if p.dot(at, reachMark, theme.Style{Fg: p.th.Tower.Fg}); p.Lit == nil {
				p.cell(at).Tint(p.th.Reach)
			}
		}
	}
}

// threats hatches the tiles that enemies have locked, and those that the lode will fall on.
// Those of an enemy that will not live to fire are left clear.
func (p *painter) threats() {
	for _, u := range p.shown.Units {
		if f := p.shown.Fate(u.ID); u.Intent != nil && (!f.Dies || len(f.Shot) > 0) {
			p.threaten(u.Intent.Tiles)
		}
	}
	if l := p.shown.Lode; l != nil {
		p.threaten(l.Falls)
	}
}

func (p *painter) threaten(tiles []def.Pos) {
	if len(tiles) == 0 {
		return
	}
	style := p.trace(theme.Style{Fg: p.th.Danger.Fg}, 0.35)
	for _, at := range tiles {
		c := p.cell(at)
		if p.bare(at) {
			c.Fill(hatch, style)
		} else if !p.lighted() {
			c.Set(c.W()-1, c.H()-1, hatch, style)
		}
		c.Tint(p.th.Threat)
	}
}

// lit marks the tiles that may be chosen.
func (p *painter) lit() {
	for _, at := range p.Lit {
		switch {
		case slices.Contains(p.Behind, at):
			if p.bare(at) {
				p.sign(at, markCrit, "behind", p.th.Gold)
			}
			p.covered.add(at)
		case !p.th.Rich():
			p.dot(at, litMark, theme.Style{Fg: p.th.Tower.Fg})
		}
		p.whole(at).Tint(p.th.Legal)
	}
}

// ghosts marks the units that the aimed command would destroy.
func (p *painter) ghosts() {
	if p.Preview == nil {
		return
	}
	for i := range p.View.Battle.Units {
		if u := &p.View.Battle.Units[i]; p.Preview.Unit(u.ID) == nil && p.shown.UnitAt(u.At) == nil {
			p.cell(u.At).Fill(' ', p.th.Text)
			p.sign(u.At, Plate(p.th, u).Text+markDies, "dies", p.th.Good.Bold())
			p.taken.add(u.At)
		}
	}
}

// cursor picks the chosen tile out: by its colour, which takes the fewest bytes, or else between two bars, which cover no unit.
func (p *painter) cursor() {
	if p.Cursor == nil {
		return
	}
	corner, size := p.extent(*p.Cursor)
	c := p.square(corner, size)
	if p.th.Rich() && size == 1 && !p.tile.large() {
		// Reversed, the block needs no background but the floor's.
		block := theme.Style{Fg: p.th.Key.Fg, Bg: p.biome.GroundAlt.Bg, Attr: theme.Reverse}
		c.Restyle(func(theme.Style) theme.Style { return block })
		return
	}
	if p.th.Rich() && !p.taken.has(corner) {
		c.Tint(p.th.Cursor)
		return
	}
	left, right := '▐', '▌'
	if !p.th.Pictorial() {
		left, right = '{', '}'
	}
	x, y := p.origin(corner)
	open := 0
	for row := range c.H() {
		for _, bar := range [...]struct {
			x     int
			glyph rune
		}{{x - 1, left}, {x + c.W(), right}} {
			at, _ := p.tileAt(bar.x, y+row)
			if under, _ := p.field.Cell(bar.x, y+row); under == ' ' || !p.taken.has(at) {
				p.field.Set(bar.x, y+row, bar.glyph, p.th.Key)
				open++
			}
		}
	}
	if open == 0 { // hemmed in
		c.Restyle(func(s theme.Style) theme.Style { return s.With(theme.Underline) })
	}
}

// free reports whether cells of a row of the board may be written on: they hold no part of any thing.
func (p *painter) free(cells canvas.Rect) bool {
	for x := cells.X; x < cells.X+cells.W; x++ {
		at, ok := p.tileAt(x, cells.Y)
		under, style := p.field.Cell(x, cells.Y)
		if !ok || p.taken.has(at) && (under != ' ' || style.Fg == p.th.Background || style.Attr&theme.Reverse != 0) {
			return false
		}
	}
	return true
}
