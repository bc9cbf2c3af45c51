package board

import (
	"strconv"
	"strings"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
	"lodefall/tui/widget"
)

// The marks beside a unit.
const (
	markDies   = theme.GlyphFailed
	markCrit   = "✶"
	markPinned = "‡"
	markHit    = "!"
	markAsleep = "z"
)

func unitStyle(th *theme.Theme, u *view.Unit) theme.Style {
	switch {
	case u.Role == view.RoleDiver:
		return th.Diver
	case u.Role == view.RoleTower:
		return th.Tower
	case u.Role == view.RoleRival:
		return th.Rival
	case u.Asleep:
		return th.Sleeper
	}
	return th.Ink(string(u.Look.Colour), th.Enemy)
}

func unitGlyph(th *theme.Theme, u *view.Unit) rune {
	switch {
	case u.Role == view.RoleDiver:
		return '@'
	case u.Tower != nil:
		return rune('1' + u.Tower.Design)
	}
	return glyph(th, u.Look, u.Name)
}

// mark returns the one sign of what is about to happen to a unit.
func mark(th *theme.Theme, u *view.Unit, f view.Fate) theme.Span {
	harm := th.Danger.Bold()
	if u.Role.Enemy() {
		harm = th.Good.Bold()
	}
	switch {
	case f.Dies:
		return harm.Span(markDies)
	case f.Crit:
		return th.Gold.Bold().Span(markCrit)
	case u.Pinned || f.Pinned:
		return th.Gold.Span(markPinned)
	case f.Damage > 0 && !u.Role.Enemy():
		return harm.Span(markHit)
	case u.Asleep && u.Role != view.RoleRival:
		return th.Sleeper.Span(markAsleep)
	case u.Tower != nil && u.Tower.Level > 1:
		return th.Tower.Span("+")
	}
	return theme.Span{}
}

// figure writes health in at most three cells.
func figure(n int) string {
	switch {
	case n < 1000:
		return strconv.Itoa(n)
	case n < 100_000:
		return strconv.Itoa(n/1000) + "k"
	}
	return "+++"
}

func (p *painter) units() {
	for i := range p.shown.Units {
		u := &p.shown.Units[i]
		c, f := p.cell(u.At), fate(p.shown, u.ID)
		c.Fill(' ', p.th.Text)
		if u.Role == view.RoleBoss {
			c.Tint(p.th.Wash(p.th.Floor.Boss, 0.3))
		}
		if p.tile.large() {
			p.picture(c, u, f)
		} else {
			p.token(c, u, f)
		}
	}
}

// token draws a unit on one row.
func (p *painter) token(c canvas.Canvas, u *view.Unit, f view.Fate) {
	th, style := p.th, unitStyle(p.th, u)
	shape := string(unitGlyph(th, u))
	x, _ := p.middle()
	switch u.Role {
	case view.RoleDiver:
		c.Spans(x-1, 0, th.Solid(style).Span(" @ "), mark(th, u, f))
	case view.RoleTower:
		c.Spans(x-1, 0, style.Span("╡"), th.Solid(style).Span(shape), style.Span("╞"), mark(th, u, f))
	default:
		number := th.Bright
		if u.Asleep {
			number = th.Dim
		}
		c.Spans(x-1, 0, style.Bold().Span(shape), number.Span(figure(u.Health)), mark(th, u, f))
	}
}

// spriteWidth is the columns of a unit's picture.
const spriteWidth = 5

func sprite(th *theme.Theme, u *view.Unit) (top, bottom string) {
	shape := string(unitGlyph(th, u))
	switch {
	case u.Role == view.RoleDiver && th.ASCII:
		return " (@)", " /|\\"
	case u.Role == view.RoleDiver:
		return " ▐@▌", " ▞▀▚"
	case u.Role == view.RoleTower && th.ASCII:
		return " [" + shape + "]", "/###\\"
	case u.Role == view.RoleTower:
		return "═▐" + shape + "▌═", "▗▟█▙▖"
	case u.Look.Sprite == "" || th.ASCII:
		return " /" + shape + "\\", " \\_/"
	}
	top, bottom, _ = strings.Cut(strings.Trim(u.Look.Sprite, "\r\n"), "\n")
	return top, bottom
}

// picture draws a unit on a large tile: its sprite, its health and a bar.
func (p *painter) picture(c canvas.Canvas, u *view.Unit, f view.Fate) {
	th, style := p.th, unitStyle(p.th, u)
	top, bottom := sprite(th, u)
	x, y := 0, 0
	if c.H() > 2 {
		x, y = (c.W()-spriteWidth)/2, c.H()-3
	}
	if !u.Role.Enemy() {
		x = (c.W() - spriteWidth - 1) / 2
	}
	c.Text(x, y, top, style)
	c.Text(x, y+1, bottom, style)
	if !u.Role.Enemy() {
		c.Set(x+spriteWidth/2, y, unitGlyph(th, u), th.Solid(style))
	}

	health, number := figure(u.Health), th.Bright
	if u.Asleep {
		number = th.Dim
	}
	bar := widget.Meter{Value: u.Health, Max: u.MaxHealth, Loss: f.Damage, Style: th.Good}
	if u.Role.Enemy() {
		bar.Style = th.Health
	}
	sign := mark(th, u, f)
	if c.H() > 2 {
		row := c.Row(y + 2)
		_, rest := row.SplitX(row.Text(0, 0, health, number))
		rest, _ = rest.SplitX(-1)
		bar.Draw(rest)
		c.Spans(c.W()-1, y, sign)
		return
	}
	c.Text(c.W()-max(len(health), 2), 0, health, number)
	_, side := c.Row(1).SplitX(spriteWidth)
	bar.Draw(side)
	if sign.Text != "" {
		side.Spans(0, 0, sign)
	}
}
