package menu

import (
	"cmp"
	"strings"

	"lodefall/game/view"
	"lodefall/tui/art"
	"lodefall/tui/canvas"
	"lodefall/tui/face"
	"lodefall/tui/theme"
)

// plate is the picture on a page of the Compendium. One with no rows is none.
type plate struct {
	rows int
	draw func(canvas.Canvas)
}

func plateOf(th *theme.Theme, topic view.Topic, entry view.Entry, style theme.Style) plate {
	const cardWidth, cardHeight = 28, 9
	icon := func(icon art.Icon) plate {
		return plate{2 * art.IconHeight, func(c canvas.Canvas) { art.DrawIcon(c, icon, style, true) }}
	}
	switch {
	case entry.Card != nil:
		return plate{cardHeight, func(c canvas.Canvas) {
			face.Card(th, *entry.Card).Draw(c.Centered(cardWidth, cardHeight), canvas.Tag{})
		}}
	case entry.Look.Art != "":
		lines := strings.Split(strings.Trim(entry.Look.Art, "\n"), "\n")
		return plate{len(lines), func(c canvas.Canvas) {
			art.Lines(c, lines, theme.Gradient{style.Fg, th.Fade(style, 0.3).Fg})
		}}
	case entry.Look.Glyph != "":
		return specimen(th, entry, style)
	case entry.Gear != nil:
		return icon(art.GearIcon(*entry.Gear))
	case entry.Part != nil:
		return icon(art.PartIcon(*entry.Part))
	case topic == view.TopicValuables:
		return icon(art.IconJewel)
	case topic == view.TopicBoons:
		return icon(art.IconStar)
	}
	return plate{}
}

// specimen shows a creature or a terrain as the board does, on a patch of ground.
func specimen(th *theme.Theme, entry view.Entry, style theme.Style) plate {
	const tileWidth, tileHeight, across, down = 7, 2, 5, 3
	shape := entryGlyph(th, entry)
	if !th.ASCII {
		shape = cmp.Or(strings.Trim(entry.Look.Sprite, "\n"), shape)
	}
	return plate{down * tileHeight, func(c canvas.Canvas) {
		ground := c.Centered(across*tileWidth, down*tileHeight)
		for i := range across * down {
			tile := ground.Sub(canvas.At(i%across*tileWidth, i/across*tileHeight, tileWidth, tileHeight))
			dx, dy := i%across-across/2, i/across-down/2
			tile.Clear(th.Wash(style, 0.2/float64(1+dx*dx+dy*dy)+0.03*float64(i%2)))
			if dx == 0 && dy == 0 {
				art.Lines(tile, strings.Split(shape, "\n"), theme.Gradient{style.Fg, style.Fg})
			} else {
				tile.Set(tileWidth/2, 0, '·', th.Frame)
			}
		}
	}}
}
