package dive

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// relicOffer is a choice of relics.
type relicOffer struct {
	ctx    *screen.Context
	choice widget.Choice
	sparks screen.Timer
}

// NewRelic returns the screen that offers relics.
func NewRelic(ctx *screen.Context) screen.Screen {
	s := &relicOffer{ctx: ctx}
	s.deal()
	return s
}

func (s *relicOffer) deal() {
	s.choice = widget.Choice{Count: len(s.ctx.View.Relic.Relics), Kind: canvas.KindCard}
	s.sparks = s.ctx.Clock.Start(sparksLength)
}

func (s *relicOffer) Update(msg tea.Msg) {
	if _, played := msg.(screen.PlayMsg); played {
		s.deal()
	} else if screen.Pressed(msg) == keys.Skip {
		s.ctx.Apply(command.Command{Do: command.Skip})
	} else if screen.Pressed(msg) == keys.Redraw && s.ctx.View.Relic.Redraws > 0 {
		s.ctx.Apply(command.Command{Do: command.Redraw})
	} else {
		take(s.ctx, &s.choice, msg)
	}
}

func (s *relicOffer) Keys() screen.Keys {
	return screen.ChoiceKeys(&s.choice, "take relic", present.AboutRelics+" Take one, or none.", offerKeys(s.ctx.View.Relic.Redraws)...)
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
	drawOfferButtons(s.ctx, foot, "Take none", offer.Redraws)
	if s.sparks.Running() {
		widget.Particles{Seed: 3, Count: s.ctx.Access.Particles(12), Colors: th.Lode}.Burst(c, c.W()/2, (c.H()-in.H())/2, 8, s.sparks.Progress())
	}
}

// drawRelic draws one on offer. Its flavour, and then its picture, give way to its rules.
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
	if rows := len(canvas.Wrap(relic.Flavour, in.W())); y+rows < in.H() {
		in.Paragraph(in.H()-rows, canvas.Center, th.Dim.Span(relic.Flavour))
	}
	kind := render.Rarity(th, relic.Rarity).Span(present.Title(relic.Rarity))
	if relic.Drawback {
		kind = th.Warning.Span("! Drawback")
	}
	c.Caption(c.H()-1, canvas.Center, kind)
	c.Zone(s.choice.Tag(index), "")
}
