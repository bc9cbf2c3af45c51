package dive

import (
	"slices"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// reward is an offer of cards, over the board that was just won.
type reward struct{ offer }

// NewReward returns the screen that offers cards.
func NewReward(ctx *screen.Context) screen.Screen { return &reward{newOffer(ctx)} }

func (s *reward) Keys() screen.Keys {
	k := s.keys("take card", "Take one card into your deck for the rest of the run, or none: a thin deck draws its best cards more often.")
	for _, card := range s.ctx.View.Reward.Cards {
		k.Terms = append(k.Terms, card.Terms...)
	}
	return k
}

func (s *reward) Draw(c canvas.Canvas) {
	th, offer := c.Theme(), s.ctx.View.Reward
	title := "Floor Cleared"
	if s.ctx.View.Battle == nil {
		title = "Take a Card"
		s.ctx.DrawBackdrop(c, c.W()/2, c.H())
	}
	in := widget.Modal(c, screen.ScaleWidth(c, 80, 98), min(c.H(), 30), title, th.Gold)
	in.Line(1, canvas.Center, render.Text(th, present.Rewards(offer))...)

	cards := make([]widget.Card, len(offer.Cards))
	for i, card := range offer.Cards {
		cards[i] = render.Card(th, card)
		cards[i].Key, cards[i].Selected, cards[i].Hint = s.ctx.PickKey(i), s.choice.On(i), ""
	}
	gap := min(max(in.H()-20, 0), 1)
	fan, notes := in.Sub(canvas.At(0, 2+gap, in.W(), in.H()-3-gap)).SplitY(-3 - gap)
	width := min(max(fan.W()/max(len(cards), 1), 18), 30)
	illustrate(cards, offer.Cards, width, fan.H())
	widget.CardRow(fan, width, cards...)
	if index, ok := s.choice.Focus(); ok {
		render.Terms(th, offer.Cards[index].Terms...).Draw(notes.Inset(1, 0))
	} else {
		notes.Line(1, canvas.Center, th.Text.Span("Add one card to your deck of "), th.Bright.Span(present.Thousands(len(s.ctx.View.Run.Deck))), th.Text.Span("."))
		notes.Line(2, canvas.Center, render.Text(th, present.RelicsEarned(s.ctx.View.Run))...)
	}
	s.drawButtons(in.Row(in.H()-1), "Skip")
	s.sparkle(c, (c.H()-in.H())/2+1)
}

// illustrate gives cards of w by h the largest pictures that leave all their words in sight.
func illustrate(widgets []widget.Card, cards []view.Card, w, h int) {
	for rows := 2 * art.EmblemHeight; rows > 0; rows -= art.EmblemHeight {
		if slices.ContainsFunc(widgets, func(card widget.Card) bool { card.PictureRows = rows; return !card.Fits(w, h) }) {
			continue
		}
		for i, card := range cards {
			widgets[i].PictureRows, widgets[i].Picture = rows, func(c canvas.Canvas) { art.DrawLarge(c, render.CardEmblem(card.Type)) }
		}
		return
	}
}
