package board

import (
	"strings"
	"unicode"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

var (
	arrows   = [...]rune{def.Up: '↑', def.Right: '→', def.Down: '↓', def.Left: '←'}
	pointers = [...]rune{def.Up: '▴', def.Right: '▸', def.Down: '▾', def.Left: '◂'}
	// joints holds the line that leaves a tile by some of its sides, a bit for each [def.Dir].
	joints = []rune(" │─╰││╭├─╯─┴╮┤┬┼")
)

// trace returns a style faded for marks on the floor. Most keys move some of
// those, so it takes a colour that is short to send.
func (p *painter) trace(style theme.Style, fade float64) theme.Style {
	style = p.th.Fade(style, fade)
	style.Fg = style.Fg.Cubed()
	p.traces = append(p.traces, style.Fg)
	return style
}

// plans draws the towers' shots, and the way of each enemy that is about to hurt or is selected.
func (p *painter) plans() {
	var harmless, harmful []*view.Unit
	for i := range p.shown.Units {
		u := &p.shown.Units[i]
		switch f := p.shown.Fate(u.ID); {
		case u.Tower != nil:
			p.shot(u, f)
		case f.Deals > 0 || len(f.Hits) > 0:
			harmful = append(harmful, u)
		case u.Role != view.RoleDiver && len(f.Path) > 0 && (p.AllPlans || p.selected(u)):
			harmless = append(harmless, u)
		}
	}
	p.ways(harmless, theme.Style{Fg: p.th.Dim.Fg, Attr: p.th.Dim.Attr})
	p.ways(harmful, theme.Style{Fg: p.th.Danger.Fg})
}

// shot draws a tower's line of fire, as far as the last that it hits. One that fills an area shows only in their tags.
func (p *painter) shot(tower *view.Unit, f view.Fate) {
	reach := 0
	for _, at := range f.Shot {
		if u := p.shown.UnitAt(at); u != nil && u.Side == view.SideEnemy {
			reach = max(reach, tower.At.Distance(at))
		}
	}
	if !straight(tower.At, f.Shot) {
		return
	}
	for _, at := range f.Shot {
		if p.bare(at) && tower.At.Distance(at) < reach {
			p.ray(tower.At, at, theme.Style{Fg: p.th.Tower.Fg}, false)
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
	across, down := '╌', '╎'
	if heavy {
		across, down = '═', '║'
	}
	c := p.cell(at)
	x, y := p.middle()
	switch dx, dy := from.Delta(at); {
	case dy == 0:
		c.Row(y).Fill(across, style)
	case dx == 0:
		c.Sub(canvas.At(x, 0, 1, c.H())).Fill(down, style)
	case dx == dy:
		c.Set(x, y, '╲', style)
	case dx == -dy:
		c.Set(x, y, '╱', style)
	default:
		c.Set(x, y, reachMark, style)
	}
}

// ways draws a thin line from each unit to where it will stop. There stands its letter, with an arrow if it strikes.
func (p *painter) ways(units []*view.Unit, style theme.Style) {
	if len(units) == 0 {
		return
	}
	line := p.trace(style, 0.2)
	var sides [def.MaxHeight][def.MaxWidth]uint8
	for _, u := range units {
		from := u.At
		for _, at := range p.shown.Fate(u.ID).Path {
			if dir := from.Toward(at); u.Size == 1 && from.Distance(at) == 1 && onBoard(from) && onBoard(at) {
				sides[from.Y][from.X] |= 1 << dir
				sides[at.Y][at.X] |= 1 << dir.Opposite()
			}
			from = at
		}
	}
	for at := range p.tiles {
		if set := sides[at.Y][at.X]; set != 0 && !p.taken.has(at) {
			p.joint(at, set, line)
		}
	}
	for _, u := range units {
		p.stop(u, line)
	}
}

// joint draws the lines from the middle of a tile to some of its sides. They pass behind whatever else is there.
func (p *painter) joint(at def.Pos, sides uint8, style theme.Style) {
	c := p.cell(at)
	x, y := p.middle()
	if !p.bare(at) {
		return
	}
	for dir, arm := range [...]canvas.Rect{
		def.Up: canvas.At(x, 0, 1, y), def.Right: canvas.At(x+1, y, c.W(), 1), def.Down: canvas.At(x, y+1, 1, c.H()), def.Left: canvas.At(0, y, x, 1),
	} {
		if sides>>dir&1 != 0 {
			c.Sub(arm).Fill(joints[1<<dir], style)
		}
	}
	c.Set(x, y, joints[sides], style)
}

// stop marks where a unit's way ends.
func (p *painter) stop(u *view.Unit, style theme.Style) {
	f := p.shown.Fate(u.ID)
	if len(f.Path) == 0 {
		return
	}
	end := f.Path[len(f.Path)-1]
	if u.Size > 1 {
		p.square(end, u.Size).Box(canvas.Dashed, style)
		return
	}
	if p.taken.has(end) {
		return
	}
	x, y := p.middle()
	c := p.cell(end)
	c.Text(x, y, strings.TrimSpace(letter(u)), style)
	if victim := p.shown.Victim(f); victim != nil && len(f.Shot) == 0 {
		dir := end.Toward(victim.At)
		if dir == def.Left {
			x -= 2
		}
		c.Set(x+1, y, arrows[dir], style)
	}
}

// facings puts a pointer in front of each enemy that is awake, where there is room.
func (p *painter) facings() {
	for i := range p.shown.Units {
		u := &p.shown.Units[i]
		if u.Side != view.SideEnemy || u.Asleep || u.After == 0 {
			continue
		}
		// In half tiles, so that a large unit looks from its middle.
		dir := def.Pos{X: 2*u.At.X + int8(u.Size-1), Y: 2*u.At.Y + int8(u.Size-1)}.Toward(def.Pos{X: 2 * u.Faces.X, Y: 2 * u.Faces.Y})
		x, y := p.origin(u.At)
		w, h := u.Size*p.tile.w, u.Size*p.tile.h
		mx, my := x+(w-1)/2, y+(h-1)/2
		at := [...]canvas.Rect{
			def.Up: canvas.At(mx, y-1, 1, 1), def.Right: canvas.At(x+w, my, 1, 1), def.Down: canvas.At(mx, y+h, 1, 1), def.Left: canvas.At(x-1, my, 1, 1),
		}[dir]
		under, _ := p.field.Cell(at.X, at.Y)
		if tile, _ := p.tileAt(at.X, at.Y); p.free(at) && p.bare(tile) && !unicode.IsLetter(under) {
			p.field.Set(at.X, at.Y, pointers[dir], unitStyle(p.th, u))
		}
	}
}
