package camp

import (
	"cmp"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// upgradePage is a page on which levels are bought.
type upgradePage struct {
	screen.Cover
	ctx    *screen.Context
	offers func(*theme.Theme, *view.Camp) []offer
	// none is shown when there are no offers.
	title, about, none string
	colours            func(*theme.Theme) theme.Gradient

	list page.Browser
	bank bankCounter
}

// NewSkills returns the page on which skills are bought.
func NewSkills(ctx *screen.Context) screen.Screen {
	return &upgradePage{
		ctx: ctx, offers: skillOffers, title: "Skills", colours: func(th *theme.Theme) theme.Gradient { return th.Dawn },
		none:  "There are no skills to learn.",
		about: "A skill is bought from the bank, is always active, and lasts as long as this playthrough. Shops sell them too.",
	}
}

// NewBlueprints returns the page on which the level of gear is raised.
func NewBlueprints(ctx *screen.Context) screen.Screen {
	return &upgradePage{
		ctx: ctx, offers: blueprintOffers, title: "Blueprints", colours: func(th *theme.Theme) theme.Gradient { return th.Deep },
		none:  "Carry gear out of a dive, and you can raise its level here.",
		about: "A blueprint raises the level of one piece of gear for good. It counts only while that piece is worn.",
	}
}

// listed returns the offers, and what can be done with the one under the cursor.
func (s *upgradePage) listed() ([]offer, []page.Button) {
	v := s.ctx.View.Camp
	offers := s.offers(s.ctx.Theme, v)
	if s.list.SetCount(len(offers)); len(offers) == 0 {
		return nil, nil
	}
	o := offers[s.list.Cursor]
	button := page.Button{Label: "Buy", Dim: true, Do: func() {
		s.bank.trade(s.ctx, fmt.Sprintf("%s is now level %d.", o.name, o.level+1), o.buy)
	}}
	if !o.atTop() {
		price := o.prices[o.level]
		button.Label = present.BuyLevel(o.level+1, price)
		button.Dim = price > v.Bank
	}
	return offers, []page.Button{button}
}

func (s *upgradePage) Update(msg tea.Msg) {
	_, buttons := s.listed()
	s.list.Update(msg, buttons)
}

func (s *upgradePage) Keys() screen.Keys {
	_, buttons := s.listed()
	return s.list.Keys(buttons, s.about)
}

func (s *upgradePage) Draw(c canvas.Canvas) {
	th := c.Theme()
	body := page.Frame(c, biome(s.ctx), page.Header{Title: s.title, Colours: s.colours(th), Aside: bank(th, s.bank.shown(s.ctx))})
	offers, buttons := s.listed()
	if len(offers) == 0 {
		page.Empty(body, art.Camp, "Nothing on the bench", s.none)
		return
	}
	left, right := body.SplitX(body.W() * 9 / 20)
	list, height := left.Box(canvas.Rounded, th.Frame), 1
	if page.Large(body) || 2*len(offers) <= list.H() {
		height = 2
	}
	s.list.Draw(list, height, func(row canvas.Canvas, i int) { s.drawRow(row, offers[i]) })
	_, right = right.SplitX(1)
	s.drawOffer(right, offers[s.list.Cursor], buttons)
}

func (s *upgradePage) drawRow(row canvas.Canvas, o offer) {
	th := row.Theme()
	name, price := o.style, th.Good.Span(theme.GlyphDone+" top")
	if o.level == 0 {
		name = th.Text
	}
	if !o.atTop() {
		price = render.Span(th, present.Price(o.prices[o.level], o.prices[o.level] <= s.ctx.View.Camp.Bank))
	}
	cells := page.SplitColumns(row, 0, 5, 7)
	cells[0].Line(0, canvas.Left, name.Bold().Span(o.name))
	cells[1].Spans(0, 0, o.style.Span(widget.Pips(o.level, 0)), th.Dim.Span(widget.Pips(0, len(o.prices)-o.level)))
	cells[2].Line(0, canvas.Right, price)
	row.Line(1, canvas.Left, th.Dim.Span(cmp.Or(o.now, o.next)))
}

func (s *upgradePage) drawOffer(c canvas.Canvas, o offer, buttons []page.Button) {
	th := c.Theme()
	in := page.Panel(c, o.style)
	gap := min(max(in.H()-20, 0)/5, in.W()/48, 1)
	top, rest := in.SplitY((1+gap)*art.EmblemHeight + 1 + gap)
	picture, words := top.SplitX((1+gap)*art.EmblemWidth + 1)
	o.picture(picture)
	words = words.Inset(2, 0)
	y := 1 + 2*gap
	words.Line(y, canvas.Left, o.style.Bold().Span(o.name))
	words.Line(y+1, canvas.Left, th.Text.Span(o.kind))
	words.Paragraph(y+2+gap, canvas.Left, th.Dim.With(theme.Italic).Span(o.flavour))

	ladder, rest := rest.SplitY(3 + gap)
	drawLevels(ladder, o)
	text, foot := rest.SplitY(-1)
	labels, text := text.Inset(1, 0).SplitX(6)
	spaced := canvas.Rows(o.now, text.W())+canvas.Rows(o.next, text.W())+3 <= text.H()
	y = 0
	addRow := func(label theme.Span, spans ...theme.Span) {
		if spaced {
			y++
		}
		labels.Spans(0, y, label)
		y = text.Paragraph(y, canvas.Left, spans...)
	}
	if o.now != "" {
		addRow(th.Dim.Span("Now"), render.Prose(th, o.now)...)
	}
	if o.atTop() {
		foot.Line(0, canvas.Center, th.Good.Span(theme.GlyphDone+" This is its top level."))
	} else {
		addRow(th.Good.Span("Next"), widget.Numbers(o.next, th.Text, th.Good.Bold())...)
		if short := o.prices[o.level] - s.ctx.View.Camp.Bank; short > 0 {
			c.Caption(c.H()-1, canvas.Center, th.Warning.Span("The bank is "+present.Thousands(short)+" Gold short"))
		}
		s.list.DrawButtons(foot, buttons)
	}
	s.bank.sparkle(s.ctx, in, picture.W()/2, picture.H()/2)
}

// drawLevels draws a rung for each level, or for those round the next one, with its price.
func drawLevels(c canvas.Canvas, o offer) {
	const rungWidth = 9
	th := c.Theme()
	_, c = c.SplitY(-3)
	n := max(min(len(o.prices), c.W()/rungWidth), 1)
	first := max(min(o.level-1, len(o.prices)-n), 0)
	for i := first; i < min(first+n, len(o.prices)); i++ {
		border, edge, label := canvas.Dashed, th.Frame, th.Dim.Span(render.Gold(th, o.prices[i]).Text)
		if i < o.level {
			border, edge, label = canvas.Rounded, theme.Style{Fg: o.style.Fg}, o.style.Span(theme.GlyphDone)
		} else if i == o.level {
			border, edge, label = canvas.Heavy, th.Accent, render.Gold(th, o.prices[i])
		}
		rung := c.Column(i-first, n, 0)
		rung.Box(border, edge).Line(0, canvas.Center, label)
		rung.Caption(0, canvas.Center, edge.Span(fmt.Sprint(i+1)))
	}
}

// offer is something whose level Gold can raise: a skill, or a piece of gear.
type offer struct {
	name, kind, flavour string
	style               theme.Style
	picture             func(canvas.Canvas)
	level               int
	// prices holds that of each level from the first, which for gear is 0.
	prices []int
	// now and next say what it does at this level and the one above.
	now, next string
	buy       command.Command
}

func (o offer) atTop() bool { return o.level >= len(o.prices) }

func affordable(offers []offer, bank int) int {
	return lists.Count(offers, func(o offer) bool { return !o.atTop() && o.prices[o.level] <= bank })
}

func skillOffers(th *theme.Theme, v *view.Camp) []offer {
	offers := make([]offer, len(v.Skills))
	for i, skill := range v.Skills {
		offers[i] = offer{
			name: skill.Name, kind: "Skill", flavour: skill.Def.Text, style: th.Good,
			picture: func(c canvas.Canvas) { art.DrawLarge(c, emblemOf(skill.Def)) },
			level:   skill.Level, prices: skill.Def.Prices, now: skill.Text, next: skill.Next,
			buy: present.BuySkill(skill),
		}
	}
	return offers
}

// blueprintOffers lists the gear that has blueprints, what is worn first. Of
// its spare copies only the best is listed, and only if it is better than that.
func blueprintOffers(th *theme.Theme, v *view.Camp) []offer {
	var worn, spare []offer
	all := piles(v.Stash)
	for i, p := range all {
		find := p.Find
		if p.Def == nil || len(p.Def.Blueprints) == 0 || !p.Worn && i > 0 && same(all[i-1].Find, find) {
			continue
		}
		o := offer{
			name: find.Name, kind: present.FindKind(find), flavour: find.Def.Text, style: render.Rarity(th, find.Rarity),
			picture: func(c canvas.Canvas) { drawBlueprint(c, p.icon(), render.Rarity(th, find.Rarity)) },
			level:   find.Level, prices: slices.Concat([]int{0}, find.Def.Blueprints), now: find.Text, next: find.Next,
			buy: command.Command{Do: command.Blueprint, Index: p.index},
		}
		if find.Worn {
			o.kind += ", worn"
			worn = append(worn, o)
		} else {
			o.kind += ", spare"
			spare = append(spare, o)
		}
	}
	return append(worn, spare...)
}

// emblems holds a picture for each figure that skills tend to raise.
var emblems = map[def.Stat]art.Picture{
	def.StatMaxHealth: art.Heart, def.StatSalveHeal: art.Flask, def.StatSalveCap: art.Flask, def.StatStartingSalves: art.Flask,
	def.StatGuard: art.Shield, def.StatKeepArmour: art.Shield, def.StatCollision: art.Shield,
	def.StatTowerDamage: art.Turret, def.StatTowerHealth: art.Turret, def.StatFlankDamage: art.Sword,
	def.StatDraw: art.Cards, def.StatOpeningHand: art.Cards, def.StatCardChoices: art.Cards, def.StatRedraws: art.Cards,
	def.StatKeptParts: art.Turret, def.StatRelicChoices: art.Gem,
	def.StatStartingGold: art.Purse, def.StatPrices: art.Purse, def.StatGoldFound: art.Gem, def.StatStartingCoin: art.Cog,
}

func emblemOf(skill *def.Skill) art.Picture {
	for stat, n := range skill.Stats {
		if emblem, ok := emblems[def.Stat(stat)]; ok && n != 0 {
			return emblem
		}
	}
	return art.Bolt
}

// drawBlueprint draws a piece of gear on blue paper.
func drawBlueprint(c canvas.Canvas, icon art.Icon, style theme.Style) {
	th := c.Theme()
	c.Clear(th.Reach)
	art.DrawIcon(c.Box(canvas.Dashed, th.Fade(th.Energy, 0.3)), icon, style, true)
}
