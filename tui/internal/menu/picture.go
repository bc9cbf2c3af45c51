package menu

import (
	"slices"
	"strings"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// picture is the picture on a page of the Compendium. One with no rows is none.
type picture struct {
	rows int
	draw func(canvas.Canvas)
}

func entryPicture(th *theme.Theme, topic view.Topic, entry view.Entry, style theme.Style) picture {
	icon := func(icon art.Icon) picture {
		return picture{2 * art.IconHeight, func(c canvas.Canvas) { art.DrawIcon(c, icon, style, true) }}
	}
	switch {
	case entry.Look.Art != "":
		lines := strings.Split(strings.Trim(entry.Look.Art, "\n"), "\n")
		return picture{len(lines), func(c canvas.Canvas) {
			art.DrawLines(c, lines, theme.Gradient{style.Fg, th.Fade(style, 0.3).Fg})
		}}
	case entry.Look.Glyph != "":
		return closeUp(th, entry, style)
	case entry.Gear != nil:
		return icon(art.GearIcon(*entry.Gear))
	case entry.Part != nil:
		return icon(art.PartIcon(*entry.Part))
	case topic == view.TopicValuables:
		return icon(art.IconJewel)
	case topic == view.TopicBoons:
		return picture{art.EmblemHeight, func(c canvas.Canvas) { art.Draw(c, art.Bolt) }}
	}
	return picture{}
}

// cardPicture shows a card beside its upgrade, if all their words fit in a width.
func cardPicture(th *theme.Theme, entry view.Entry, width int) picture {
	const widest, height, gap = 26, 9, 3
	cards := []widget.Card{render.Card(th, *entry.Card)}
	if entry.Upgrade != nil {
		cards = append(cards, render.Card(th, *entry.Upgrade))
	}
	each := min((width+gap)/len(cards)-gap, widest)
	if slices.ContainsFunc(cards, func(card widget.Card) bool { return !card.Fits(each, height) }) {
		return picture{}
	}
	return picture{height, func(c canvas.Canvas) {
		c = c.Centered(len(cards)*(each+gap)-gap, height)
		c.Set(each+gap/2, height/2, '→', th.Good)
		for i, card := range cards {
			card.Draw(c.Column(i, len(cards), gap), canvas.Tag{})
		}
	}}
}

// closeUp shows a creature or a terrain close up, on a patch of ground.
func closeUp(th *theme.Theme, entry view.Entry, style theme.Style) picture {
	const tileWidth, tileHeight, across, down = 7, 2, 5, 3
	glyph := entryGlyph(th, entry)
	shape := slices.Repeat([]string{strings.Repeat(glyph+" ", 4)}, tileHeight)
	if sprite := strings.Trim(entry.Look.Sprite, "\n"); sprite != "" && !th.ASCII {
		shape = enlarged(strings.Split(sprite, "\n"))
	} else if sprite != "" {
		shape = []string{"/" + glyph + `\`, `\_/`}
	}
	return picture{down * tileHeight, func(c canvas.Canvas) {
		ground := c.Centered(across*tileWidth, down*tileHeight)
		for i := range across * down {
			dx, dy := i%across-across/2, i/across-down/2
			tile := ground.Sub(canvas.At(i%across*tileWidth, i/across*tileHeight, tileWidth, tileHeight))
			tile.Clear(th.Wash(style, 0.08+0.14/float64(1+dx*dx+dy*dy)))
		}
		art.DrawLines(ground, shape, theme.Gradient{style.Fg, style.Fg})
	}}
}

// quarters lists the block glyphs by which of their quarters are full: 1 is the
// top left, 2 the top right, and 4 and 8 those below.
var quarters = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

// enlarged returns a sprite at twice its size, or as it is if it is not all blocks.
func enlarged(sprite []string) []string {
	pairs := [...]string{"  ", "█ ", " █", "██"}
	large := make([]string, 2*len(sprite))
	for y, line := range sprite {
		for _, glyph := range line {
			full := slices.Index(quarters, glyph)
			if full < 0 {
				return sprite
			}
			large[2*y] += pairs[full%4]
			large[2*y+1] += pairs[full/4]
		}
	}
	return large
}
