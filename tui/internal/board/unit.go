package board

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

const (
	plateWidth  = 2
	spriteWidth = 5
)

func unitStyle(th *theme.Theme, u *view.Unit) theme.Style {
	switch {
	case u.Role == view.RoleDiver:
		return th.Ink(string(u.Look.Colour), th.Diver)
	case u.Side == view.SideDiver:
		return th.Tower
	case u.Role == view.RoleRival:
		return th.Rival
	case u.Asleep:
		return th.Sleeper
	}
	style := th.Ink(string(u.Look.Colour), th.Enemy)
	style.Fg = th.Brief(style.Fg)
	return style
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

func unitGlyph(th *theme.Theme, u *view.Unit) rune {
	switch {
	case u.Role == view.RoleDiver:
		return glyph(th, u.Look, "@")
	case u.Tower != nil:
		return glyph(th, view.Look{Glyph: theme.GlyphTower, Letter: "T"}, "")
	case th.ASCII:
		return unicode.ToUpper(glyph(th, u.Look, u.Name)) // its letter is a small one
	}
	return glyph(th, u.Look, u.Name)
}

// letter tells a unit from its like: a small one for an enemy or an ally, and for a tower the capital of its name.
func letter(u *view.Unit) string {
	switch {
	case u.Role == view.RoleDiver || u.Role == view.RoleBoss:
		return " "
	case u.Tower != nil:
		first, _ := utf8.DecodeRuneInString(u.Name)
		return string(unicode.ToUpper(theme.Fold(first)))
	}
	text, round := present.Letter(u.ID)
	if round%2 == 1 {
		return strings.ToUpper(text)
	}
	return text
}

// Plate returns a unit's shape and letter on a block of its colour. It stands for the unit wherever that is named.
func Plate(th *theme.Theme, u *view.Unit) theme.Span {
	shape := string(unitGlyph(th, u))
	if u.Asleep && u.Role != view.RoleRival {
		return th.Sleeper.Span(shape + " ")
	}
	return th.Solid(unitStyle(th, u)).Span(shape + letter(u))
}

// vitals returns what stands beside a unit's plate, in so many cells: its health, or that it sleeps.
func vitals(th *theme.Theme, u *view.Unit, cells int) theme.Span {
	text := strconv.Itoa(max(u.Health, 0))
	switch {
	case u.Asleep && u.Role != view.RoleRival:
		return th.Sleeper.Span("zz")
	case len(text) > cells: // the list of enemies has it whole
		text = strings.Repeat("+", cells)
	}
	return th.Bright.Span(text)
}

func (p *painter) units() {
	for i := range p.shown.Units {
		u := &p.shown.Units[i]
		c := p.square(u.At, u.Size)
		c.Fill(' ', p.th.Text)
		switch {
		case u.Size > 1:
			p.giant(c, u)
		case p.tile.large():
			p.picture(c, u)
		default:
			p.token(c, u)
		}
	}
}

// token draws a unit on one row. The diver is one solid block, to be found at once.
func (p *painter) token(c canvas.Canvas, u *view.Unit) {
	plate, health := Plate(p.th, u), vitals(p.th, u, c.W()-plateWidth)
	if u.Role == view.RoleDiver {
		c.Fill(' ', plate.Style)
		c.Spans(0, 0, plate)
		c.Line(0, canvas.Right, plate.Style.Span(vitals(p.th, u, c.W()-1).Text))
		return
	}
	c.Spans(0, 0, plate, health)
}

// towerSprites gives each design a shape of its own.
var towerSprites = [...][]string{{"▝▙█▟▘", "▗▟█▙▖"}, {"▐▄█▄▌", " ███"}, {" ▟█▄▖", "▗███▖"}, {" ▙▄▟", " ▟█▙"}}

// sprite returns the lines of a unit's picture.
func sprite(th *theme.Theme, u *view.Unit) []string {
	shape := string(unitGlyph(th, u))
	switch {
	case u.Role == view.RoleDiver && th.ASCII:
		return []string{" (" + shape + ")", " /|\\"}
	case u.Tower != nil && th.ASCII:
		return []string{"|-|-|", " |_|"}
	case u.Tower != nil:
		return towerSprites[u.Tower.Design%len(towerSprites)]
	case u.Look.Sprite != "" && !th.ASCII:
		return pictureLines(u.Look.Sprite)
	case u.Role == view.RoleDiver:
		return []string{" ▐" + shape + "▌", "▗▛█▜▖"}
	case th.ASCII:
		return []string{" /" + shape + "\\", " \\_/"}
	}
	return []string{"▗█" + shape + "█▖", "▝▛▀▜▘"}
}

func pictureLines(picture string) []string {
	return strings.Split(strings.Trim(picture, "\r\n"), "\n")
}

// drawSprite draws lines from (x, y), leaving their spaces clear. The unit's own glyph, after a block, is cut out of one.
func drawSprite(c canvas.Canvas, x, y int, lines []string, u *view.Unit, shade func(row int) theme.Style) {
	th := c.Theme()
	eye := unitGlyph(th, u)
	for row, line := range lines {
		style := shade(row)
		runes := []rune(line)
		for column, r := range runes {
			switch {
			case r == eye && !isBlock(r) && column > 0 && isBlock(runes[column-1]):
				c.Set(x+column, y+row, r, th.Solid(style))
			case r != ' ':
				c.Set(x+column, y+row, r, style)
			}
		}
	}
}

func isBlock(r rune) bool { return r >= '▀' && r <= '▟' }

// picture draws a unit on a large tile: its sprite, with its plate and its
// health beside it or, where there is a row to spare, under it with a bar.
func (p *painter) picture(c canvas.Canvas, u *view.Unit) {
	th, style := p.th, unitStyle(p.th, u)
	lines, width := sprite(th, u), 0
	for _, line := range lines {
		width = max(width, canvas.Width(line))
	}
	x, y := max(spriteWidth-width, 0), 0
	if c.H() > 2 {
		x, y = (c.W()-width)/2, c.H()-3
	}
	drawSprite(c, x, y, lines, u, func(row int) theme.Style {
		switch {
		case u.Asleep && u.Role != view.RoleRival:
			return p.trace(style, 0.35)
		case row == 0 && u.Role == view.RoleDiver && u.Look.Colour == "":
			return th.Gold.Bold() // a brass helmet
		}
		return style
	})
	if u.Tower != nil && u.Tower.Level > 1 {
		c.Text(x+1, y+1, strings.Repeat("+", min(u.Tower.Level-1, 3)), th.Solid(style))
	}
	plate := Plate(th, u)
	if c.H() > 2 {
		row := c.Row(y + 2)
		_, bar := row.SplitX(row.Spans(0, 0, plate, vitals(th, u, row.W()-plateWidth-1)))
		bar, _ = bar.SplitX(-1)
		p.meter(u).Draw(bar)
		return
	}
	switch corner, _ := c.Cell(spriteWidth-1, 0); {
	case u.Role == view.RoleDiver && corner == ' ':
		c.Text(spriteWidth-1, 0, "you", th.Bright)
	case !u.Asleep || u.Role == view.RoleRival:
		c.Spans(spriteWidth, 0, plate)
	}
	health := vitals(th, u, 3)
	c.Spans(min(spriteWidth, c.W()-len(health.Text)), 1, health)
}

// meter returns a unit's health bar, with what it is about to lose.
func (p *painter) meter(u *view.Unit) widget.Meter {
	bar := widget.Meter{Value: u.Health, Max: u.MaxHealth, Loss: p.shown.Fate(u.ID).Damage, Style: p.th.Good}
	if u.Side == view.SideEnemy {
		bar.Style = p.th.Health
	}
	return bar
}
