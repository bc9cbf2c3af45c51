package render

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/theme"
)

// CardEmblem returns the picture of a sort of card.
func CardEmblem(sort def.CardType) art.Picture {
	return [...]art.Picture{
		def.CardAttack: art.Sword, def.CardSkill: art.Shield, def.CardTower: art.Turret, def.CardPower: art.Bolt, def.CardCurse: art.QuestionMark,
	}[sort]
}

// IconDrawer returns what draws an icon at the foot of a card, if there is room for it.
func IconDrawer(icon art.Icon) func(canvas.Canvas, theme.Style) {
	return func(c canvas.Canvas, hue theme.Style) {
		if c.W() >= art.IconWidth && c.H() >= art.IconHeight {
			_, foot := c.SplitY(-art.IconHeight)
			art.DrawIcon(foot, icon, c.Theme().Fade(hue, 0.25), true)
		}
	}
}

// DrawTower draws a design in the middle of c, with each part trimmed by its rarity.
func DrawTower(c canvas.Canvas, design view.Design) { art.Tower(c, piecesOf(c.Theme(), design)) }

// DrawSmallTower is DrawTower with one row for each part.
func DrawSmallTower(c canvas.Canvas, design view.Design) {
	art.SmallTower(c, piecesOf(c.Theme(), design))
}

func piecesOf(th *theme.Theme, design view.Design) (pieces [def.SlotCount]art.Piece) {
	for slot, part := range design.Parts {
		if part == nil {
			continue
		}
		trim := th.Fade(th.Accent, 0.3) // brass, as white would outshine the rarer trims
		if part.Rarity > def.White {
			trim = Rarity(th, part.Rarity)
		}
		pieces[slot] = art.Piece{Name: string(part.ID), Trim: trim}
	}
	return pieces
}

// DrawReach draws, in the middle of c, the tiles that a design can hit. Those
// that it reached before and no longer does are crossed out.
func DrawReach(c canvas.Canvas, reach, before []def.Pos) {
	th := c.Theme()
	radius := 3
	for _, at := range slices.Concat(reach, before) {
		radius = max(radius, int(at.X), int(-at.X), int(at.Y), int(-at.Y))
	}
	across, down := min(radius, (c.W()-2)/4), min(radius, (c.H()-1)/2)
	grid := c.Centered(4*across+2, 2*down+1)
	mark := func(at def.Pos, text string, style theme.Style) {
		grid.Text(2*(int(at.X)+across), int(at.Y)+down, text, style)
	}
	for y := range grid.H() {
		for x := 0; x < grid.W(); x += 2 {
			grid.Set(x, y, '·', th.Frame)
		}
	}
	for _, at := range before {
		mark(at, "×", th.Dim)
	}
	for _, at := range reach {
		mark(at, "■ ", th.Tower.On(th.Wash(th.Tower, 0.22)))
	}
	mark(def.Pos{}, "T ", th.Solid(th.Tower))
}

// DrawOption frames one of the things to choose from, lit from the top in its
// colour, and returns the inside.
func DrawOption(c canvas.Canvas, key, title string, hue theme.Style, focused bool) canvas.Canvas {
	th := c.Theme()
	border, frame, name, glow := canvas.Rounded, th.Fade(hue, 0.35), hue.Bold(), 0.12
	if focused {
		border, frame, name, glow = canvas.Heavy, hue, th.Bright, 0.24
	}
	if th.Light {
		glow /= 2 // or coloured words would be too faint on it
	}
	c.Clear(theme.Style{})
	in := c.Box(border, frame)
	inside := in
	caption := []theme.Span{th.Dim.Span("["), th.Key.Span(key), th.Dim.Span("]")}
	if canvas.SpansWidth(caption...)+canvas.Width(title) <= in.W()-3 {
		caption = append(caption, name.Span(" "+title))
	} else { // a long title takes the first row
		in.Line(0, canvas.Center, name.Span(title))
		_, inside = in.SplitY(2)
	}
	c.Caption(0, canvas.Center, caption...)
	for y := range in.H() {
		in.Row(y).Tint(th.Wash(hue, glow*(1-0.85*float64(y)/float64(in.H()))))
	}
	return inside.Inset(1, 0)
}

// DrawEmblem draws an emblem with lines under it. The emblem shrinks, and then
// gives way, if the lines need its room.
func DrawEmblem(c canvas.Canvas, emblem art.Picture, lines [][]theme.Span) {
	const usualLines = 5 // so that neighbours' emblems stand level
	y, rows, words := 0, art.EmblemHeight, 1+max(len(lines), usualLines)
	if th := c.Theme(); th.Pictorial() && c.W() >= 2*art.EmblemWidth && c.H() >= 2*rows+words {
		rows *= 2
	}
	if c.W() >= art.EmblemWidth && c.H() >= rows+1+len(lines) {
		y = (max(c.H()-rows-words, 0) + 1) / 2
		art.DrawLarge(c.Sub(canvas.At(0, y, c.W(), rows)), emblem)
		y += rows + 1
	}
	for i, line := range lines {
		c.Line(y+i, canvas.Center, line...)
	}
}
