package board

import (
	"slices"
	"strconv"
	"strings"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// The marks of what is about to happen to a unit.
const (
	markDies   = theme.GlyphFailed
	markCrit   = "✶"
	markPinned = "‡"
)

// tag returns what ending the turn would do to a unit, as in "-8✶". Its sign sets it apart from health.
func tag(th *theme.Theme, u *view.Unit, f view.Fate) theme.Span {
	text, style := "", th.Tower
	if f.Damage > 0 {
		text = "-" + strconv.Itoa(f.Damage)
	}
	switch {
	case f.Crit:
		text, style = text+markCrit, th.Gold.Bold()
	case (u.Pinned || f.Pinned) && !f.Dies:
		text, style = text+markPinned, th.Gold.Bold()
	}
	if f.Dies {
		text += markDies
	}
	switch {
	case u.Side == view.SideEnemy:
	case th.Rich():
		style = th.Solid(th.Danger)
	default: // a block would pass for a plate
		style = th.Danger.With(theme.Underline)
	}
	return style.Span(text)
}

// tags pins each unit's tag after its health or, where that is taken, near it and with
// its letter, lest it pass for a neighbour's. The diver has first choice.
func (p *painter) tags() {
	var pinned []canvas.Rect
	for i := range p.shown.Units {
		u := &p.shown.Units[i]
		text := tag(p.th, u, p.shown.Fate(u.ID))
		if text.Text == "" {
			continue
		}
		whose := strings.TrimSpace(letter(u))
		if whose == "" {
			whose = string(unitGlyph(p.th, u))
		}
		best, least := canvas.Rect{}, 0
		for n, spot := range p.spots(u, canvas.Width(text.Text)) {
			overlaps := func(r canvas.Rect) bool { return r.Y == spot.Y && r.X <= spot.X+spot.W && spot.X <= r.X+r.W }
			if !p.free(spot) || slices.ContainsFunc(pinned, overlaps) {
				continue
			}
			if cost := 1 + 4*min(n, 1) + p.clutter(u, spot); least == 0 || cost < least {
				best, least = spot, cost
			}
		}
		if best.W > canvas.Width(text.Text) {
			text.Text = whose + text.Text
		}
		if least > 0 {
			p.field.Spans(best.X, best.Y, text)
			pinned = append(pinned, best)
		}
	}
}

// spots returns where a tag of some width may go: after a unit's health or, with a cell more, over, under or before the unit.
func (p *painter) spots(u *view.Unit, width int) [4]canvas.Rect {
	x, y := p.origin(u.At)
	w, h := u.Size*p.tile.w, u.Size*p.tile.h
	after, wide := x+w, width+1
	if u.Size == 1 && u.Health < 10 && p.tile.h < 3 && (u.Role != view.RoleDiver || p.tile.large()) {
		after--
	}
	flush := x + max(w-wide, 0)
	return [...]canvas.Rect{
		canvas.At(after, y+h-1, width, 1), canvas.At(flush, y-1, wide, 1), canvas.At(flush, y+h, wide, 1), canvas.At(x-wide, y+h-1, wide, 1),
	}
}

// clutter measures what a tag on a spot would hide, and whether it might pass for another unit's.
func (p *painter) clutter(u *view.Unit, spot canvas.Rect) (cost int) {
	for x := spot.X; x < spot.X+spot.W; x++ {
		switch under, _ := p.field.Cell(x, spot.Y); under {
		case ' ', floorMark, '.', hatch, '/', '▃', '▅':
		default:
			cost += 2
		}
	}
	for _, cell := range [...][2]int{{spot.X - 1, spot.Y}, {spot.X + spot.W, spot.Y}, {spot.X + spot.W - 1, spot.Y - 1}, {spot.X + spot.W - 1, spot.Y + 1}} {
		if at, ok := p.tileAt(cell[0], cell[1]); ok && !u.Covers(at) && p.shown.UnitAt(at) != nil {
			cost++
		}
	}
	return cost
}
