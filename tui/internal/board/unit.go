package board

import (
	"slices"
	"strconv"
	"strings"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// The marks beside a unit.
const (
	markDies   = theme.GlyphFailed
	markCrit   = "✶"
	markPinned = "‡"
	markHit    = "!"
	markHurt   = "▾"
	markAsleep = "z"
)

func unitStyle(th *theme.Theme, u *view.Unit) theme.Style {
	switch {
	case u.Role == view.RoleDiver:
		return th.Diver
	case u.Side == view.SideDiver:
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
	if u.Side == view.SideEnemy {
		harm = th.Good.Bold()
	}
	switch {
	case f.Dies:
		return harm.Span(markDies)
	case f.Crit:
		return th.Gold.Bold().Span(markCrit)
	case u.Pinned || f.Pinned:
		return th.Gold.Span(markPinned)
	case f.Damage > 0 && u.Side != view.SideEnemy:
		return harm.Span(markHit)
	case f.Damage > 0:
		return theme.Style{Fg: th.Tower.Fg}.Span(markHurt)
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
		c, f := p.square(u.At, u.Size), p.shown.Fate(u.ID)
		c.Fill(' ', p.th.Text)
		if u.Role == view.RoleBoss && !p.marked(c) {
			c.Tint(p.th.Wash(p.th.Floor.Boss, 0.3))
		}
		if u.Size > 1 {
			c.Box(canvas.Heavy, unitStyle(p.th, u))
			c = c.Centered(p.tile.w+2, p.tile.h)
		}
		if p.tile.large() {
			p.picture(c, u, f)
		} else {
			p.token(c, u, f)
		}
	}
}

// marked reports whether a tile has a tint that says something.
func (p *painter) marked(c canvas.Canvas) bool {
	_, style := c.Cell(0, 0)
	return style.Bg != p.biome.Ground.Bg && style.Bg != p.biome.GroundAlt.Bg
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
		spans := []theme.Span{style.Bold().Span(shape), style.Span(letter(th, u)), healthOf(th, u), mark(th, u, f)}
		switch {
		case spans[1].Text == "" || canvas.SpansWidth(spans...) <= c.W():
		case hasTwin(p.shown, u):
			spans[0].Text = "" // the letter leads to its shape, in the intents
		default:
			spans[1].Text = ""
		}
		c.Spans(min(x-1, max(c.W()-canvas.SpansWidth(spans...), 0)), 0, spans...)
	}
}

// sprite returns the two lines of a unit's picture.
func sprite(th *theme.Theme, u *view.Unit) (top, bottom string) {
	shape := string(unitGlyph(th, u))
	switch {
	case u.Role == view.RoleDiver && th.ASCII:
		return "(@)", "/|\\"
	case u.Role == view.RoleDiver:
		return "▟@▙", "▞▀▚"
	case u.Role == view.RoleTower && th.ASCII:
		return "[" + shape + "]", "/#\\"
	case u.Role == view.RoleTower:
		return "╡" + shape + "╞", "▟█▙"
	case u.Look.Sprite == "" || th.ASCII:
		return "/" + shape + "\\", "\\_/"
	}
	top, bottom, _ = strings.Cut(strings.Trim(u.Look.Sprite, "\r\n"), "\n")
	return top, bottom
}

// picture draws a unit on a large tile: its sprite, and its health and bar
// beside it or, where there is a row to spare, under it.
func (p *painter) picture(c canvas.Canvas, u *view.Unit, f view.Fate) {
	const gauge = 3 // columns beside a sprite
	th, style := p.th, unitStyle(p.th, u)
	top, bottom := sprite(th, u)
	width := max(canvas.Width(top), canvas.Width(bottom))
	x, y := max(c.W()-gauge-width, 0), 0
	if c.H() > 2 {
		x, y = (c.W()-width)/2, c.H()-3
	}
	c.Text(x, y, top, style)
	c.Text(x, y+1, bottom, style)
	if u.Side != view.SideEnemy {
		c.Set(x+1, y, unitGlyph(th, u), th.Solid(style))
	} else if letter := letter(th, u); letter != "" {
		c.Text(x+(width-1)/2, y, letter, th.Solid(style))
	}

	health, sign := healthOf(th, u), mark(th, u, f)
	bar := widget.Meter{Value: u.Health, Max: u.MaxHealth, Loss: f.Damage, Style: th.Good}
	if u.Side == view.SideEnemy {
		bar.Style = th.Health
	}
	if c.H() > 2 {
		row := c.Row(y+2).Inset(1, 0)
		_, rest := row.SplitX(row.Spans(0, 0, health))
		bar.Draw(rest)
		c.Spans(c.W()-1, y, sign)
		return
	}
	_, side := c.Row(1).SplitX(x + width)
	if x+width+canvas.SpansWidth(health, sign) <= c.W() {
		c.Spans(x+width, 0, health, sign)
	} else {
		// The sign gives up its place sooner than cover the picture.
		c.Spans(min(x+width, c.W()-canvas.SpansWidth(health)), 0, health)
		_, side = side.SplitX(side.Spans(0, 0, sign))
	}
	bar.Draw(side)
}

func healthOf(th *theme.Theme, u *view.Unit) theme.Span {
	if u.Asleep {
		return th.Dim.Span(figure(u.Health))
	}
	return th.Bright.Span(figure(u.Health))
}

// letter returns that of an awake enemy; a boss needs none. In ASCII the first
// round is in capitals, as the shapes are small letters.
func letter(th *theme.Theme, u *view.Unit) string {
	if u.Side != view.SideEnemy || u.Asleep || u.Role == view.RoleBoss {
		return ""
	}
	text, round := present.Letter(u.ID)
	if th.ASCII == (round%2 == 0) {
		return strings.ToUpper(text)
	}
	return text
}

// hasTwin reports whether another awake enemy has a unit's name and health, so that only letters tell them apart.
func hasTwin(b *view.Battle, u *view.Unit) bool {
	return slices.ContainsFunc(b.Units, func(other view.Unit) bool {
		return other.ID != u.ID && !other.Asleep && other.Name == u.Name && other.Health == u.Health
	})
}
