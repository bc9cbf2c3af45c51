package camp

import (
	"cmp"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// bench is a page on which levels are bought.
type bench struct {
	screen.Cover
	ctx    *screen.Context
	offers func(*theme.Theme, *view.Camp) []offer
	// none is shown when there are no offers.
	title, about, none string
	colours            func(*theme.Theme) theme.Gradient

	list page.Browser
	till till
}

// NewSkills returns the page on which skills are bought.
func NewSkills(ctx *screen.Context) screen.Screen {
	return &bench{
		ctx: ctx, offers: skillOffers, title: "Skills", colours: func(th *theme.Theme) theme.Gradient { return th.Dawn },
		none:  "There are no skills to learn.",
		about: "A skill is bought from the bank, is always active, and lasts as long as this playthrough. Shops sell them too.",
	}
}

// NewBlueprints returns the page on which the level of gear is raised.
func NewBlueprints(ctx *screen.Context) screen.Screen {
	return &bench{
		ctx: ctx, offers: blueprintOffers, title: "Blueprints", colours: func(th *theme.Theme) theme.Gradient { return th.Deep },
		none:  "Carry gear out of a dive, and you can raise its level here.",
		about: "A blueprint raises the level of one piece of gear for good. It counts only while that piece is worn.",
	}
}

// listed returns the offers, and what can be done with the one under the cursor.
func (s *bench) listed() ([]offer, []page.Deed) {
	v := s.ctx.View.Camp
	offers := s.offers(s.ctx.Theme, v)
	if s.list.SetCount(len(offers)); len(offers) == 0 {
		return nil, nil
	}
	o := offers[s.list.Cursor]
	deed := page.Deed{Label: "Buy", Dim: true, Do: func() {
		s.till.trade(s.ctx, fmt.Sprintf("%s is now level %d.", o.name, o.level+1), o.buy)
	}}
	if !o.atTop() {
		price := o.prices[o.level]
		deed.Label = fmt.Sprintf("Buy level %d for %s", o.level+1, render.Gold(s.ctx.Theme, price).Text)
		deed.Dim = price > v.Bank
	}
	return offers, []page.Deed{deed}
}

func (s *bench) Update(msg tea.Msg) tea.Cmd {
	if _, deeds := s.listed(); screen.Pressed(msg) == keys.Back {
		s.ctx.Pop()
	} else {
		s.list.Update(msg, deeds)
	}
	return nil
}

func (s *bench) Keys() screen.Keys {
	_, deeds := s.listed()
	return s.list.Keys(deeds, s.about)
}

func (s *bench) Draw(c canvas.Canvas) {
	th := c.Theme()
	body := page.Stage(c, biome(s.ctx), page.Head{Title: s.title, Colours: s.colours(th), Aside: bank(th, s.till.shown(s.ctx))})
	offers, deeds := s.listed()
	if len(offers) == 0 {
		page.Empty(body, art.Camp, "Nothing on the bench", s.none)
		return
	}
	left, right := body.SplitX(body.W() * 9 / 20)
	list, height := left.Box(canvas.Rounded, th.Frame), 1
	if page.Roomy(body) || 2*len(offers) <= list.H() {
		height = 2
	}
	s.list.Draw(list, height, func(row canvas.Canvas, i int) { s.drawRow(row, offers[i]) })
	_, right = right.SplitX(1)
	s.drawOffer(right, offers[s.list.Cursor], deeds)
}

func (s *bench) drawRow(row canvas.Canvas, o offer) {
	th := row.Theme()
	name, price := o.style, th.Good.Span(theme.GlyphDone+" top")
	if o.level == 0 {
		name = th.Text
	}
	if !o.atTop() {
		price = render.Price(th, o.prices[o.level], o.prices[o.level] <= s.ctx.View.Camp.Bank)
	}
	cells := page.Cells(row, 0, 5, 7)
	cells[0].Line(0, canvas.Left, name.Bold().Span(o.name))
	cells[1].Spans(0, 0, o.style.Span(widget.Pips(o.level, 0)), th.Dim.Span(widget.Pips(0, len(o.prices)-o.level)))
	cells[2].Line(0, canvas.Right, price)
	row.Line(1, canvas.Left, th.Dim.Span(cmp.Or(o.now, o.next)))
}

func (s *bench) drawOffer(c canvas.Canvas, o offer, deeds []page.Deed) {
	th := c.Theme()
	in := page.Plaque(c, o.style)
	air := min(max(in.H()-20, 0)/5, in.W()/48, 1)
	top, rest := in.SplitY((1+air)*art.EmblemHeight + 1 + air)
	picture, words := top.SplitX((1+air)*art.EmblemWidth + 1)
	o.picture(picture)
	words = words.Inset(2, 0)
	y := 1 + 2*air
	words.Line(y, canvas.Left, o.style.Bold().Span(o.name))
	words.Line(y+1, canvas.Left, th.Text.Span(o.kind))
	words.Paragraph(y+2+air, canvas.Left, th.Dim.With(theme.Italic).Span(o.flavour))

	ladder, rest := rest.SplitY(3 + air)
	drawLadder(ladder, o)
	text, foot := rest.SplitY(-1)
	labels, text := text.Inset(1, 0).SplitX(6)
	airy := len(canvas.Wrap(o.now, text.W()))+len(canvas.Wrap(o.next, text.W()))+3 <= text.H()
	y = 0
	say := func(label theme.Span, spans ...theme.Span) {
		if airy {
			y++
		}
		labels.Spans(0, y, label)
		y = text.Paragraph(y, canvas.Left, spans...)
	}
	if o.now != "" {
		say(th.Dim.Span("Now"), render.Prose(th, o.now)...)
	}
	if o.atTop() {
		foot.Line(0, canvas.Center, th.Good.Span(theme.GlyphDone+" This is its top level."))
	} else {
		say(th.Good.Span("Next"), widget.Numbers(o.next, th.Text, th.Good.Bold())...)
		if short := o.prices[o.level] - s.ctx.View.Camp.Bank; short > 0 {
			c.Caption(c.H()-1, canvas.Center, th.Warning.Span("The bank is "+present.Thousands(short)+" Gold short"))
		}
		s.list.DrawDeeds(foot, deeds)
	}
	s.till.sparkle(s.ctx, in, picture.W()/2, picture.H()/2)
}

// drawLadder draws a rung for each level, or for those round the next one, with its price.
func drawLadder(c canvas.Canvas, o offer) {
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
