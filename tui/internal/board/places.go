package board

import (
	"fmt"
	"strconv"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/theme"
)

// places draws the gates, the exits and the loot.
func (p *painter) places() {
	for _, gate := range p.shown.Gates {
		p.gate(gate)
	}
	for _, loot := range p.shown.Loot {
		p.loot(loot)
	}
	for _, exit := range p.shown.Exits {
		p.exit(exit)
	}
}

// sign draws a short text in the middle of a tile and, where there is room, a caption under it.
func (p *painter) sign(at def.Pos, text, caption string, style theme.Style) {
	c := p.cell(at)
	x, y := p.middle()
	c.Text(max(x-(canvas.Width(text)-1)/2, 0), y, text, style)
	if p.tile.large() && caption != "" {
		c.Text(max(x-(canvas.Width(caption)-1)/2, 0), y+1, caption, style)
	}
}

// surround is what stands round a sign on a tall tile: a roof, and a post on each side.
type surround struct {
	roof        string
	left, right rune
}

var (
	arch  = surround{"▄▀▀▀▄", '█', '█'}
	cage  = surround{"╔═╩═╗", '║', '║'}
	halo  = surround{"▗▞▀▚▖", '▚', '▞'}
	chest = surround{"▄▄▄▄▄", '█', '█'}
)

func (p *painter) drawSurround(at def.Pos, h surround, style theme.Style) {
	if x, y := p.middle(); y > 0 && !p.th.ASCII {
		c := p.cell(at)
		c.Text(x-2, y-1, h.roof, style)
		c.Set(x-2, y, h.left, style)
		c.Set(x+2, y, h.right, style)
	}
}

func (p *painter) gate(gate view.Gate) {
	if n := len(gate.Coming) + len(gate.Waiting); n > 0 {
		p.cell(gate.At).Fill(' ', p.th.Text.On(p.th.Wash(p.th.Warning, 0.2)))
		caption := "coming"
		if len(gate.Coming) == 0 {
			caption = "waiting"
		}
		p.sign(gate.At, "»"+strconv.Itoa(n)+"«", caption, p.th.Warning)
		p.drawSurround(gate.At, arch, p.th.Warning)
	} else if !p.shown.Won && p.shown.Wave < p.shown.Waves && p.bare(gate.At) {
		p.sign(gate.At, "» «", "", p.trace(p.th.Warning, 0.5))
		p.drawSurround(gate.At, arch, p.biome.RockShade)
	}
}

func (p *painter) exit(exit view.Exit) {
	text, caption, style := "[↑]", "lift", p.th.Lift
	switch {
	case exit.Kind == view.Portal && exit.State == view.ExitOpen:
		text, caption, style = "(▼)", "portal", p.th.Portal
	case exit.Kind == view.Portal:
		text, caption, style = "( )", "portal", p.th.Fade(theme.Style{Fg: p.th.Portal.Fg}, 0.35)
	case exit.State == view.ExitClosed:
		text, caption, style = "[×]", "gone", p.th.Dim
	case exit.State == view.ExitDue:
		text, caption, style = "[ ]", "in "+strconv.Itoa(exit.Turns), p.th.Dim
	case exit.Kind == view.TimedLift:
		caption = strconv.Itoa(exit.Turns) + " left"
	}
	if exit.State == view.ExitOpen {
		p.cell(exit.At).Tint(p.th.Wash(style, 0.14))
	}
	if !p.tile.large() && exit.Kind == view.TimedLift && exit.State != view.ExitClosed {
		text += strconv.Itoa(min(exit.Turns, 9))
	}
	p.sign(exit.At, text, caption, style)
	if exit.Kind == view.Portal {
		p.drawSurround(exit.At, halo, style)
	} else {
		p.drawSurround(exit.At, cage, style)
	}
}

var lootMarks = [...]string{
	view.LootGold: "$", view.LootOre: markOre, view.LootValuable: markOre, view.LootGear: theme.GlyphPocket, view.LootPart: "⚙",
	view.LootSalve: "✚", view.LootKey: "o╼", view.LootChest: "[$]", view.LootVault: "╣$╠",
}

func lootStyle(th *theme.Theme, loot view.Loot) theme.Style {
	switch loot.Kind {
	case view.LootValuable, view.LootGear, view.LootPart:
		return th.Rarity(int(loot.Rarity)).Bold()
	case view.LootSalve:
		return th.Health.Bold()
	default:
		return th.Gold.Bold()
	}
}

// listLoot lists the loot that is still on the ground, as far as there is room.
func (p *painter) listLoot(c canvas.Canvas) {
	const heading = 2 // rows
	th, list := p.th, p.described.Loot
	if len(list) == 0 || c.H() <= heading {
		return
	}
	section(c.Row(heading-1), "On the ground")
	for i, loot := range list {
		row := c.Row(heading + i)
		if left := len(list) - i; heading+i == c.H()-1 && left > 1 {
			row.Text(0, 0, "and "+strconv.Itoa(left)+" more", th.Dim)
			return
		}
		row.Line(0, canvas.Left, lootStyle(th, loot).Span(fmt.Sprintf("%-4s", lootMarks[loot.Kind])), th.Text.Span(present.Capitalize(loot.Name)))
		row.Zone(tileTag(loot.At), "")
	}
}

func (p *painter) loot(loot view.Loot) {
	captions := [len(lootMarks)]string{view.LootKey: "key", view.LootChest: "chest", view.LootVault: "vault"}
	p.sign(loot.At, lootMarks[loot.Kind], captions[loot.Kind], lootStyle(p.th, loot))
	if loot.Kind == view.LootChest || loot.Kind == view.LootVault {
		p.drawSurround(loot.At, chest, p.th.Fade(p.th.Gold, 0.35))
	}
}
