package dive

import (
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/art"
	"lodefall/tui/canvas"
	"lodefall/tui/face"
	"lodefall/tui/screen"
	"lodefall/tui/theme"
	"lodefall/tui/widget"
)

// The diver falls for fallLength, and then the boons rise for riseLength.
const (
	fallLength = 1000 * time.Millisecond
	riseLength = 300 * time.Millisecond
)

// descent is the fall to the next floor, which ends in an offer of boons.
type descent struct {
	ctx    *screen.Context
	choice widget.Choice
	timer  screen.Timer
}

// NewDescent returns the screen that plays the descent and offers boons.
func NewDescent(ctx *screen.Context) screen.Screen {
	return &descent{
		ctx:    ctx,
		choice: widget.Choice{Count: len(ctx.View.Boon.Boons), Kind: canvas.KindCard},
		timer:  ctx.Clock.Start(fallLength + riseLength),
	}
}

func (s *descent) Update(msg tea.Msg) tea.Cmd {
	take(s.ctx, &s.choice, screen.Choose(&s.choice, msg))
	return nil
}

func (s *descent) Keys() screen.Keys {
	return choiceKeys(&s.choice, "take boon", "Each descent multiplies what you will bank, and offers one boon for the "+
		"rest of the run: Body keeps you alive, Edge wins fights, Greed pays.")
}

func (s *descent) Draw(c canvas.Canvas) {
	th, run, offer := c.Theme(), s.ctx.View.Run, s.ctx.View.Boon
	fall := widget.EaseInOut(widget.Progress(s.timer.Elapsed(), fallLength))
	rise := widget.EaseOut(widget.Progress(s.timer.Elapsed()-fallLength, riseLength))
	floor := float64(run.Floor-1) + fall
	width := grow(c, 72, 90)
	const narrow = 36
	art.Shaft(c, s.ctx.BiomeAt(run.Palette, screen.Depth(run, floor)), floor*floorRows, narrow+int(rise*float64(width-narrow)))

	in := c.Centered(width, 27)
	roomy := min(max(in.H()-21, 0)/3, 1)
	bonus := offer.Before + int(fall*float64(run.Bonus-offer.Before))
	in.Line(roomy, canvas.Center, th.Portal.Bold().Span("Descend"), th.Dim.Span(" · "+whereabouts(run)))
	y := art.Headline(in, 1+2*roomy, face.Times(bonus), th.Lode)
	in.Line(y, canvas.Center, s.haulLine(th, bonus)...)
	_, below := in.SplitY(y + 1 + roomy)
	if rise == 0 {
		drawFall(below, fall)
		return
	}
	below.Line(1, canvas.Center, th.Text.Span("Take one boon"), th.Dim.Span(" · "),
		th.Health.Span(theme.GlyphHealth+" "), th.Bright.Span(fmt.Sprint(run.Health)), th.Dim.Span(fmt.Sprintf("/%d", run.MaxHealth)))
	_, cards := below.SplitY(2 + roomy)
	cards = cards.Sub(canvas.At(0, int((1-rise)*float64(cards.H())), cards.W(), cards.H()))
	for i, boon := range offer.Boons {
		s.drawBoon(cards.Column(i, len(offer.Boons), grow(c, 1, 3)), i, boon)
	}
}

// haulLine shows the haul at a Depth Bonus on its way from the old to the new.
func (s *descent) haulLine(th *theme.Theme, bonus int) []theme.Span {
	run := s.ctx.View.Run
	haul := run.Gold
	for _, find := range run.Finds {
		if find.Slot == nil {
			haul += find.Price
		}
	}
	if run.Lift != nil {
		haul = run.Lift.Gold + run.Lift.Valuables
	}
	return []theme.Span{
		th.Text.Span("Haul "), th.Bright.Span(widget.Thousands(haul)), th.Dim.Span("  " + face.Times(s.ctx.View.Boon.Before) + " → "),
		th.Accent.Span(face.Times(run.Bonus)), th.Text.Span("  worth "), th.Gold.Bold().Span(widget.Thousands(haul*bonus/100) + " Gold"),
	}
}

// drawFall draws the diver dropping through c, with the air streaking upwards.
func drawFall(c canvas.Canvas, t float64) {
	const streaks, spread = 9, 30
	th := c.Theme()
	air := c.Centered(spread, c.H())
	length := 1 + int(12*t*(1-t))
	for i := range streaks {
		x, span := i*11%spread, air.H()+length
		y := air.H() - (i*7+int(t*float64(floorRows+i*5)))%span
		air.Sub(canvas.At(x, y, 1, length)).Fill('│', th.Fade(th.Portal, 0.35+0.06*float64(i)))
	}
	art.Draw(c.Sub(canvas.At(0, int(t*t*float64(c.H()-1))+1, c.W(), art.EmblemHeight)), art.Diver)
}

func (s *descent) drawBoon(c canvas.Canvas, index int, boon view.Boon) {
	th := c.Theme()
	hue := [...]theme.Style{def.Body: th.Boon.Body, def.Edge: th.Boon.Edge, def.Greed: th.Boon.Greed}[boon.Family]
	emblem := [...]art.Picture{def.Body: art.Heart, def.Edge: art.Bolt, def.Greed: art.Gem}[boon.Family]
	in := plaque(c, pickKey(s.ctx, index), boon.Name, hue, s.choice.On(index))
	drawEmblem(in, emblem, canvas.WrapSpans(in.W(), face.Prose(th, boon.Text)...))
	c.Caption(c.H()-1, canvas.Center, hue.Span(face.Title(boon.Family)))
	c.Zone(s.choice.Tag(index), "")
}
