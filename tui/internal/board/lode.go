package board

import (
	"fmt"
	"strconv"
	"strings"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/present"
	"lodefall/tui/theme"
)

const markOre = "♦"

// glows reports whether a lode is still a part of the fight.
func glows(l *view.Lode) bool { return l.State == view.LodeOpen || l.State == view.LodeFalling }

// lode draws the rock, with the ore that is left in it.
func (p *painter) lode() {
	l, th := p.shown.Lode, p.th
	if l == nil || p.shown.UnitAt(l.At) != nil {
		return
	}
	c, style, ore := p.cell(l.At), p.biome.Rock, 0
	if glows(l) {
		style, ore = th.Gold, len(l.Ore)
	}
	c.Fill(' ', style)
	face := strings.Repeat(markOre, min(ore, 2)) + "  "[:2-min(ore, 2)]
	if l.State == view.LodeFalling {
		style, face = th.Warning, "!!"
	}
	switch x := (c.W() - 4) / 2; {
	case p.tile.large() && th.Pictorial():
		art.Lode(c, ore, glows(l))
	case th.ASCII:
		c.Spans(x, c.H()-1, style.Span("/"), th.Solid(style).Span(face), style.Span("\\"))
		c.Text(x+1, c.H()-2, "/\\", style)
	default:
		c.Spans(x, c.H()-1, style.Span("◢"), th.Solid(style).Span(face), style.Span("◣"))
		c.Text(x+1, c.H()-2, "◢◣", style)
	}
}

// nextSite marks the tile that is lit after the next drill, unless there is more to say on it.
func (p *painter) nextSite() {
	l := p.shown.Lode
	if l == nil || l.State != view.LodeOpen || len(l.Ore) < 2 || l.Rounds < 2 || !p.bare(l.Next) {
		return
	}
	c := p.cell(l.Next)
	_, y := p.middle()
	for x := range c.W() {
		if under, _ := c.Cell(x, y); !strings.ContainsRune(" ·.", under) {
			return
		}
	}
	p.sign(l.Next, "next", "", p.trace(p.th.Gold, 0.55))
}

// drillSite marks the tile to drill from, with what it pays.
func (p *painter) drillSite() {
	l, th := p.shown.Lode, p.th
	if l == nil || l.State != view.LodeOpen || len(l.Ore) == 0 {
		return
	}
	worth := theme.GlyphGold + strconv.Itoa(l.Ore[0])
	if len(worth) > p.tile.w {
		worth = theme.GlyphGold
	} else if len(worth) < p.tile.w {
		worth = "+" + worth
	}
	p.cell(l.Lit).Tint(th.Wash(th.Gold, 0.3))
	if p.bare(l.Lit) {
		p.cell(l.Lit).Fill(' ', th.Gold)
		p.sign(l.Lit, worth, "drill", th.Gold.Bold())
	}
	p.covered.add(l.Lit)
	p.taken.add(l.Lit)
}

// lodeCaptions returns ways to say how the lode stands, the longest first.
func lodeCaptions(th *theme.Theme, l *view.Lode) [][]theme.Span {
	switch {
	case l == nil:
		return nil
	case l.State == view.LodeFalling:
		return [][]theme.Span{{th.Warning.Bold().Span("The lode falls!")}}
	case l.State != view.LodeOpen:
		return nil
	}
	ore, clock := th.Gold.Span(fmt.Sprintf("%s %d ore", markOre, len(l.Ore))), th.Dim
	if l.Prize {
		ore.Text += " + relic"
	}
	if l.Rounds <= 1 {
		clock = th.Warning
	}
	return [][]theme.Span{
		{ore, clock.Span(" · seals in " + present.Count(l.Rounds, "turn"))},
		{ore, clock.Span(", " + present.Count(l.Rounds, "turn"))},
		{th.Gold.Span(markOre + strconv.Itoa(len(l.Ore))), clock.Span(", " + present.Count(l.Rounds, "turn"))},
	}
}

// fitting returns the first of some phrases that takes at most so many cells, or nil.
func fitting(cells int, phrases ...[]theme.Span) []theme.Span {
	for _, phrase := range phrases {
		if canvas.SpansWidth(phrase...) <= cells {
			return phrase
		}
	}
	return nil
}
