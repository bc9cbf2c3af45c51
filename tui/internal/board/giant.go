package board

import (
	"cmp"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/theme"
)

// giant draws a unit that covers several tiles, on a tint that shows which.
func (p *painter) giant(c canvas.Canvas, u *view.Unit) {
	th, style := p.th, unitStyle(p.th, u)
	if _, under := c.Cell(0, 0); under.Bg != th.Legal.Bg && under.Bg != th.Threat.Bg {
		c.Tint(th.Wash(style, 0.2))
	}
	if !p.lighted() && !th.ASCII {
		c.Fill('░', p.trace(theme.Style{Fg: style.Fg}, 0.5))
	}
	lines := p.giantPicture(c, u)
	if lines == nil {
		c.Fill('█', style)
		c.Line((c.H()-1)/2, canvas.Center, Plate(th, u), th.Solid(style).Span(vitals(th, u, c.W()-plateWidth).Text))
		return
	}
	w, h := art.Extent(lines)
	drawSprite(c, (c.W()-w)/2, c.H()-h, lines, u, func(row int) theme.Style {
		if !p.lighted() {
			return style
		}
		return th.Fade(style, 0.3*float64(row)/float64(max(h-1, 1)))
	})
	if u.Role != view.RoleBoss { // which has a bar of its own
		health := vitals(th, u, c.W()-plateWidth)
		health.Style.Bg = th.Background
		c.Line(c.H()-1, canvas.Right, Plate(th, u), health)
	}
}

// giantPicture returns the lines that fill c best, or nil if there are none that the terminal can show.
func (p *painter) giantPicture(c canvas.Canvas, u *view.Unit) []string {
	look := u.Look
	picture := cmp.Or(look.Sprite, look.Art)
	switch _, rows := art.Extent(pictureLines(look.Sprite)); {
	case p.th.ASCII || picture == "":
		return nil
	case !p.tile.large() && look.Token != "":
		return pictureLines(look.Token)
	case rows <= 2 && p.tile.large() && look.Art != "": // a portrait has more to it than a sprite for one tile
		picture = look.Art
	}
	return art.Scale(pictureLines(picture), c.W(), c.H())
}
