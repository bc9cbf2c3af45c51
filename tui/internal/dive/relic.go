package dive

import (
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// relicOffer is a choice of relics.
type relicOffer struct{ offer }

// NewRelic returns the screen that offers relics.
func NewRelic(ctx *screen.Context) screen.Screen { return &relicOffer{newOffer(ctx)} }

func (s *relicOffer) Keys() screen.Keys {
	k := s.keys("take relic", present.AboutRelics+" Take one, or none.")
	for _, relic := range s.ctx.View.Relic.Relics {
		k.Terms = append(k.Terms, relic.Terms...)
	}
	return k
}

func (s *relicOffer) Draw(c canvas.Canvas) {
	th, offer := c.Theme(), s.ctx.View.Relic
	n := len(offer.Relics)
	in := s.ctx.DrawBackdrop(c, min(screen.ScaleWidth(c, 78, 108), max(n, 2)*36), 24)
	art.Glow(c, c.W()/2, -2, c.H(), th.Gold, 0.14)
	head, in := in.SplitY(3)
	head.Line(0, canvas.Center, th.Gold.Bold().Span(present.RelicTitle(offer)))
	head.Line(1, canvas.Center, th.Dim.Span("Take one. It changes a rule for the rest of this run."))
	cards, foot := in.SplitY(-1)
	cards = cards.Centered(min(cards.W(), n*36), cards.H())
	for i, relic := range offer.Relics {
		s.drawRelic(cards.Column(i, n, screen.ScaleWidth(c, 1, 3)), i, relic)
	}
	s.drawButtons(foot, "Take none")
	s.sparkle(c, (c.H()-in.H())/2)
}

// drawRelic draws one on offer. Where room is short it loses its flavour, then the meaning of its terms, then its picture.
func (s *relicOffer) drawRelic(c canvas.Canvas, index int, relic view.Relic) {
	th := c.Theme()
	in := render.DrawOption(c, s.ctx.PickKey(index), relic.Name, render.RelicStyle(th, relic), s.choice.On(index))
	rules := render.Prose(th, relic.Text)
	if rows := len(canvas.WrapSpans(in.W(), rules...)); in.H() > rows+render.RelicHeight {
		var picture canvas.Canvas
		picture, in = in.SplitY(min(render.RelicHeight+2, in.H()-rows))
		render.DrawRelic(picture, relic)
	}
	y := in.Paragraph(0, canvas.Center, rules...)
	if terms := present.Explain(relic.Terms...); terms != "" && y+canvas.Rows(terms, in.W()) < in.H() {
		y = in.Paragraph(y+1, canvas.Center, widget.Numbers(terms, th.Dim, th.Text)...)
	}
	if rows := canvas.Rows(relic.Flavour, in.W()); y+rows < in.H() {
		in.Paragraph(in.H()-rows, canvas.Center, th.Dim.Span(relic.Flavour))
	}
	kind := render.Rarity(th, relic.Rarity).Span(present.Title(relic.Rarity))
	if relic.Drawback {
		kind = th.Warning.Span("! Drawback")
	}
	c.Caption(c.H()-1, canvas.Center, kind)
	c.Zone(s.choice.Tag(index), "")
}
