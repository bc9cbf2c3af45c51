package render

import (
	"cmp"
	"slices"

	"lodefall/game/def"
	"lodefall/game/language"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/theme"
)

// diagram is a card played on a small board, with the diver at (0, 0) and its target to the right.
type diagram struct {
	th     *theme.Theme
	card   *def.Card
	target def.Pos
	// lit is where it reaches, and marks are what stands or happens on each tile. Those of one tile stand side by side.
	lit   []def.Pos
	marks []diagramMark
	// own is what happens to the diver.
	own []theme.Span
	// icon pictures the first of those that has a picture.
	icon art.Icon
}

type diagramMark struct {
	at def.Pos
	theme.Span
}

// farthest is the most tiles of a reach that a diagram shows.
const farthest = 3

// DiagramDrawer returns what draws a card's reach and effect, from its definition, in one row or more.
func DiagramDrawer(card view.Card) func(canvas.Canvas, theme.Style) {
	if card.Def == nil {
		return nil
	}
	return func(c canvas.Canvas, hue theme.Style) {
		d := diagram{th: c.Theme(), card: card.Def}
		d.aim()
		card.Def.Effects.Any(func(e *def.Effect) bool {
			d.add(e)
			return false
		})
		if len(d.marks) > 1 || len(d.own) > 0 && (c.H() < art.IconHeight || d.icon == 0) {
			d.draw(c, hue)
		} else { // nothing happens on the board
			IconDrawer(cmp.Or(d.icon, art.CardIcon(card.Type)))(c, hue)
		}
	}
}

func (d *diagram) mark(at def.Pos, span theme.Span) {
	if m := (diagramMark{at, span}); !slices.Contains(d.marks, m) {
		d.marks = append(d.marks, m)
	}
}

// stand puts a unit on a tile that has nothing yet.
func (d *diagram) stand(at def.Pos, unit theme.Span) {
	if !d.marked(at) {
		d.mark(at, unit)
	}
}

func (d *diagram) marked(at def.Pos) bool {
	return slices.ContainsFunc(d.marks, func(m diagramMark) bool { return m.at == at })
}

func (d *diagram) tower() theme.Span { return d.th.Tower.Span(theme.GlyphTower) }

func (d *diagram) enemy() theme.Span { return d.th.Enemy.Span("▲") }

// aim lights the card's range, and puts what it is aimed at on the far edge of that.
func (d *diagram) aim() {
	d.mark(def.Pos{}, d.th.Diver.Span("@"))
	if d.card.Target == def.TargetNone {
		return
	}
	reach := min(d.card.Range, farthest)
	if reach == 0 {
		reach = farthest
	}
	d.target = def.Pos{X: int8(reach)}
	d.around(def.Pos{}, reach, func(at def.Pos) {
		if !d.card.Straight || at.X*at.Y == 0 {
			d.lit = append(d.lit, at)
		}
	})
	switch d.card.Target {
	case def.TargetTower:
		d.mark(d.target, d.tower())
	case def.TargetEnemy, def.TargetUnit:
		d.mark(d.target, d.enemy())
	case def.TargetWall:
		d.mark(d.target, d.th.Dim.Span("▓"))
	default:
	}
}

func (d *diagram) around(centre def.Pos, reach int, visit func(def.Pos)) {
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			if at := (def.Pos{X: centre.X + int8(dx), Y: int8(dy)}); at != centre && centre.Distance(at) <= reach {
				visit(at)
			}
		}
	}
}

func signOf(th *theme.Theme, e *def.Effect) theme.Span {
	switch language.Sign(e) {
	case view.SignTerrain:
		return th.Ink(string(e.Terrain.Colour), th.Warning).Span(e.Terrain.Glyph)
	case view.SignStatus:
		if e.Status.Harmful {
			return th.Card.Curse.Span("↓")
		}
		return th.Good.Span("↑")
	default:
	}
	return [...]theme.Span{
		view.SignBlow: th.Danger.Span("✸"), view.SignArmour: th.Armour.Span(theme.GlyphArmour), view.SignHealth: th.Health.Span(theme.GlyphHealth),
		view.SignPin: th.Gold.Span("‡"), view.SignPush: th.Bright.Span("→"), view.SignPull: th.Bright.Span("←"), view.SignSwap: th.Bright.Span("↔"),
		view.SignLeap: th.Dim.Span("@"), view.SignShot: th.Tower.Span("═"), view.SignTower: th.Tower.Span(theme.GlyphTower), view.SignRaise: th.Tower.Span("+"),
		view.SignCard: th.Text.Span("▤"), view.SignEnergy: th.Energy.Span(theme.GlyphEnergy), view.SignSteps: th.Text.Span("»"),
		view.SignCoin: th.Coin.Span(theme.GlyphCoin), view.SignOre: th.Gold.Span("♦"),
	}[language.Sign(e)]
}

var signIcons = map[view.Sign]art.Icon{
	view.SignArmour: art.CardIcon(def.CardSkill), view.SignEnergy: art.CardIcon(def.CardPower), view.SignStatus: art.CardIcon(def.CardPower),
}

// add marks one effect: over an area, or else beside whomever it happens to.
func (d *diagram) add(e *def.Effect) {
	sign, whom := signOf(d.th, e), language.Whom(e)
	if sign.Text == "" {
		return
	}
	spread := func(at def.Pos) {
		if !d.marked(at) {
			d.mark(at, sign)
			d.lit = append(d.lit, at)
		}
	}
	var centre def.Pos
	if e.Around == def.ToTarget || whom == def.ToTarget || language.Is(e, def.NeedsTile) {
		centre = d.target
	}
	switch {
	case e.Within > 0 && !whom.Nearest():
		d.around(centre, min(e.Within, farthest-1), spread)
		spread(centre)
		return
	case whom == def.ToLine:
		for x := range int8(farthest + 2) {
			spread(def.Pos{X: x})
		}
		return
	case whom == def.ToTowers || whom == def.ToKin || whom == def.ToNearestTower:
		centre = def.Pos{X: 2}
		d.stand(centre, d.tower())
	case whom == def.ToEnemies || whom == def.ToOthers || whom == def.ToReached || whom == def.ToNearestEnemy:
		centre = def.Pos{X: max(d.target.X+1, 2)}
		d.stand(centre, d.enemy())
	}
	if centre == (def.Pos{}) {
		d.own, d.icon = append(d.own, sign), cmp.Or(d.icon, signIcons[language.Sign(e)])
	} else {
		d.mark(centre, sign)
	}
}

// draw shows as much of the board round the marks as c has room for.
func (d *diagram) draw(c canvas.Canvas, hue theme.Style) {
	const tile, mostRows = 2, 5
	th := d.th
	for i, sign := range slices.Compact(d.own) {
		d.mark(def.Pos{X: int8(-1 - i)}, sign)
	}
	left, right := int8(0), int8(0)
	taken := map[def.Pos]int{}
	for _, m := range d.marks {
		left, right = min(left, m.at.X), max(right, m.at.X+int8(taken[m.at]/tile))
		taken[m.at]++
	}
	clear(taken)
	columns, rows := c.W()/tile, min(c.H()-1+c.H()%2, mostRows)
	if int(right-left) >= columns {
		return
	}
	columns = min(columns, 2*farthest+1)
	left -= int8(columns-int(right-left)) / 2
	grid := c.Centered(columns*tile, c.H())
	cell := func(at def.Pos) canvas.Canvas {
		if 2*max(at.Y, -at.Y) >= int8(rows) {
			return grid.Sub(canvas.Rect{})
		}
		return grid.Sub(canvas.At(int(at.X-left)*tile, c.H()-1-rows/2+int(at.Y), tile, 1))
	}
	for n := range columns * rows {
		at := def.Pos{X: left + int8(n%columns), Y: int8(n/columns - rows/2)}
		shade := 0.1 + 0.04*float64((at.X+at.Y)&1)
		if slices.Contains(d.lit, at) {
			shade += 0.17
		}
		tint := th.Wash(hue, shade)
		if cell(at).Tint(tint); tint == (theme.Style{}) && slices.Contains(d.lit, at) {
			cell(at).Set(0, 0, '·', hue)
		}
	}
	for _, m := range d.marks {
		n := taken[m.at]
		cell(def.Pos{X: m.at.X + int8(n/tile), Y: m.at.Y}).Spans(n%tile, 0, m.Span)
		taken[m.at]++
	}
}
