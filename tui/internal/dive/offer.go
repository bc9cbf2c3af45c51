package dive

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// offer is a choice of cards or of relics, which can be skipped, and perhaps drawn again.
type offer struct {
	ctx     *screen.Context
	choice  widget.Choice
	redraws int
	sparks  screen.Timer
}

func newOffer(ctx *screen.Context) offer {
	o := offer{ctx: ctx, choice: widget.Choice{Kind: canvas.KindCard}, sparks: ctx.Clock.Start(sparksLength)}
	if v := &ctx.View; v.Screen == view.ScreenRelic {
		o.choice.Count, o.redraws = len(v.Relic.Relics), v.Relic.Redraws
	} else {
		o.choice.Count, o.redraws = len(v.Reward.Cards), v.Reward.Redraws
	}
	return o
}

func (o *offer) Update(msg tea.Msg) {
	_, played := msg.(screen.PlayMsg)
	switch action := screen.Pressed(msg); {
	case played:
		*o = newOffer(o.ctx)
	case action == keys.Skip:
		o.ctx.Apply(command.Command{Do: command.Skip})
	case action == keys.Redraw && o.redraws > 0:
		o.ctx.Apply(command.Command{Do: command.Redraw})
	default:
		take(o.ctx, &o.choice, msg)
	}
}

func (o *offer) keys(verb, about string) screen.Keys {
	k := screen.ChoiceKeys(&o.choice, verb, about, keys.Skip.Entry())
	if o.redraws > 0 {
		k.Line = append(k.Line, keys.Redraw.Entry())
	}
	return k
}

// drawButtons draws the ways to turn the offer down, and that to the deck, on the first row of c.
func (o *offer) drawButtons(c canvas.Canvas, skip string) {
	buttons := []widget.Button{o.ctx.KeyButton(keys.Skip, skip)}
	if o.redraws > 0 {
		buttons = append(buttons, o.ctx.KeyButton(keys.Redraw, present.Redraw(o.redraws)))
	}
	widget.Buttons(c, 0, append(buttons, o.ctx.KeyButton(keys.Deck, "Deck"))...)
}

// sparkle throws particles from the middle of a row, as the offer appears.
func (o *offer) sparkle(c canvas.Canvas, y int) {
	if o.sparks.Running() {
		widget.Particles{Seed: 1, Count: o.ctx.Access.Particles(12), Colors: c.Theme().Lode}.Burst(c, c.W()/2, y, 8, o.sparks.Progress())
	}
}
