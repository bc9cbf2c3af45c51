package board

import (
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/internal/theme"
)

// Tints vanish where there are few colours, so each area has a glyph too.
const (
	wakeMark  = '∴'
	reachMark = '+'
	litMark   = '◦'
	hatch     = '╱'
)

var arrows = [...]rune{def.Up: '↑', def.Right: '→', def.Down: '↓', def.Left: '←'}

// fate returns what ending the turn would do to a unit.
func fate(b *view.Battle, id event.UnitID) view.Fate {
	if b.Forecast != nil {
		for _, f := range b.Forecast.Fates {
			if f.Unit == id {
				return f
			}
		}
	}
	return view.Fate{}
}

// UnitAt returns the unit on a tile, or nil.
func UnitAt(b *view.Battle, at def.Pos) *view.Unit {
	if i := slices.IndexFunc(b.Units, func(u view.Unit) bool { return u.At == at }); i >= 0 {
		return &b.Units[i]
	}
	return nil
}

func unitByID(b *view.Battle, id event.UnitID) *view.Unit {
	if i := slices.IndexFunc(b.Units, func(u view.Unit) bool { return u.ID == id }); i >= 0 {
		return &b.Units[i]
	}
	return nil
}

// Wakes returns a sleeper or a rival that the diver would rouse on a tile, or nil.
func Wakes(b *view.Battle, at def.Pos) *view.Unit {
	for i := range b.Units {
		if u := &b.Units[i]; u.Asleep && slices.Contains(u.Alarm, at) {
			return u
		}
	}
	return nil
}

func (p *painter) wakeRanges() {
	for i := range p.shown.Units {
		if u := &p.shown.Units[i]; u.Asleep {
			style := p.th.Fade(unitStyle(p.th, u), 0.3)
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
	u := UnitAt(p.shown, *p.Cursor)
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
		f := fate(p.shown, u.ID)
		for _, at := range u.Intent.Tiles {
			c := p.cell(at)
			if f.Dies && len(f.Shot) == 0 {
				if p.bare(at) {
					p.dot(at, hatch, p.th.Fade(p.th.Danger, 0.5))
				}
				continue
			}
			if p.bare(at) || TerrainAt(p.shown, at) == nil {
				c.Fill(hatch, p.th.Fade(p.th.Danger, 0.35))
			}
			c.Tint(p.th.Threat)
		}
	}
}

func (p *painter) lit() {
	for _, at := range p.Lit {
		c := p.cell(at)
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
		shot := fate(p.shown, u.ID).Shot
		if u.Tower == nil || !straight(u.At, shot) {
			continue
		}
		for _, at := range shot {
			if TerrainAt(p.shown, at) == nil {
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

// pathStyle is that of where a unit has yet to go.
func (p *painter) pathStyle(u *view.Unit) theme.Style {
	return p.th.Fade(theme.Style{Fg: unitStyle(p.th, u).Fg}, 0.25)
}

// paths draws the way that each enemy will go.
func (p *painter) paths() {
	x, y := p.middle()
	for i := range p.shown.Units {
		u := &p.shown.Units[i]
		path := fate(p.shown, u.ID).Path
		style, from := p.pathStyle(u), u.At
		for step, at := range path {
			dir := from.Toward(at)
			if step+1 < len(path) {
				dir = at.Toward(path[step+1])
			}
			p.cell(at).Set(x, y, arrows[dir], style)
			from = at
		}
	}
}

// arrivals draws each enemy's shape where it will stop: after its last arrow,
// or inside the sign that has covered that.
func (p *painter) arrivals() {
	for i := range p.shown.Units {
		u := &p.shown.Units[i]
		path := fate(p.shown, u.ID).Path
		if len(path) == 0 {
			continue
		}
		c := p.cell(path[len(path)-1])
		x, y := p.middle()
		if before, _ := c.Cell(x-1, y); !strings.ContainsRune("[(»", before) {
			x++
		}
		c.Set(x, y, unitGlyph(p.th, u), p.pathStyle(u))
	}
}

// ghosts marks where units stand that the aimed command would move or destroy.
func (p *painter) ghosts() {
	if p.Preview == nil {
		return
	}
	for i := range p.View.Battle.Units {
		u := &p.View.Battle.Units[i]
		switch after := unitByID(p.Preview, u.ID); {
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
	c := p.cell(*p.Cursor)
	mid, _ := p.middle()
	x, y := p.centre(*p.Cursor)
	start, end := x-mid-1, x-mid+p.tile.w-1
	// A bracket never covers anything: that may be a neighbour's mark.
	bracket := func(x int, glyph rune, style theme.Style) bool {
		under, _ := p.field.Cell(x, y)
		if under == ' ' {
			p.field.Set(x, y, glyph, style)
		}
		return under == ' '
	}
	if p.th.Rich() && !p.tile.large() {
		block := theme.Style{Fg: p.th.Background, Bg: p.th.Key.Fg}
		c.Restyle(func(theme.Style) theme.Style { return block })
		if !bracket(end, right, block) {
			bracket(start, left, block)
		}
		return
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

// TerrainAt returns what a tile is, or nil for bare floor.
func TerrainAt(b *view.Battle, at def.Pos) *view.Terrain {
	for i := range b.Terrain {
		if slices.Contains(b.Terrain[i].Tiles, at) {
			return &b.Terrain[i]
		}
	}
	return nil
}
