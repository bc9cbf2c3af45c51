package dive

import (
	"fmt"
	"math"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// The diver falls for fallLength, and then the boons rise for riseLength,
// while the new multiplier throws sparks.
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
		timer:  ctx.Clock.Start(fallLength + sparksLength),
	}
}

func (s *descent) Update(msg tea.Msg) {
	take(s.ctx, &s.choice, msg)
}

func (s *descent) Keys() screen.Keys {
	return screen.ChoiceKeys(&s.choice, "take boon", "Each descent raises the Depth Bonus, and offers one boon for the "+
		"rest of the run: Body keeps you alive, Edge wins fights, Greed pays.")
}

func (s *descent) Draw(c canvas.Canvas) {
	const narrow = 36
	th, run, offer := c.Theme(), s.ctx.View.Run, s.ctx.View.Boon
	elapsed := s.timer.Elapsed()
	fall := widget.EaseInOut(widget.Progress(elapsed, fallLength))
	rise := widget.EaseOut(widget.Progress(elapsed-fallLength, riseLength))
	floor := float64(run.Floor-1) + fall
	width, height, figure := screen.ScaleWidth(c, 72, 96), 31, art.HeadlineHeight
	if screen.IsHuge(c) {
		width, height, figure = 108, 36, 2*figure
	}
	art.Shaft(c, s.ctx.BiomeAt(run.Palette, render.Depth(run, floor)), floor*screen.FloorRows, narrow+int(rise*float64(width-narrow)))

	in := c.Centered(width, height)
	gap := min(max(in.H()-21, 0)/3, 1)
	bonus := offer.Before + int(fall*float64(run.Bonus-offer.Before))
	top, below := in.SplitY(1 + 2*gap + figure + 1)
	if rise == 0 {
		s.drawFall(below.Sub(canvas.At(0, 0, below.W(), below.H()+(c.H()-in.H())/2)), fall)
	}
	// The deep's light swells as the diver nears it, and stays as an afterglow.
	art.Glow(c, c.W()/2, c.H()+2, c.H(), th.Portal, 0.15+0.5*fall*(1-rise))
	top.Line(gap, canvas.Center, th.Portal.Bold().Span("Descend"), th.Dim.Span(" · "+present.Location(run)))
	headline := fmt.Sprint("Floor ", run.Floor)
	if present.HasRisk(run) {
		headline = present.Multiplier(bonus)
		top.Line(top.H()-1, canvas.Center, s.haulLine(th, bonus)...)
	}
	art.LargeHeadline(top.Sub(canvas.At(0, 1+2*gap, width, figure)), headline, th.Lode)
	if rise == 0 {
		return
	}
	below.Line(1+gap, canvas.Center, th.Text.Span(present.TakeBoon), th.Dim.Span(" · "),
		th.Health.Span(theme.GlyphHealth+" "), th.Bright.Span(fmt.Sprint(run.Health)), th.Dim.Span(fmt.Sprintf("/%d", run.MaxHealth)))
	_, cards := below.SplitY(2 + 2*gap)
	if line := offer.Line; line != nil {
		words := []theme.Span{th.Dim.Span(line.Name + ": "), th.Text.With(theme.Italic).Span(line.Text)}
		var wall canvas.Canvas
		cards, wall = cards.SplitY(-len(canvas.WrapSpans(cards.W(), words...)) - gap)
		wall.Paragraph(gap, canvas.Center, words...)
	}
	cards = cards.Sub(canvas.At(0, int((1-rise)*float64(cards.H())), cards.W(), cards.H()))
	for i, boon := range offer.Boons {
		s.drawBoon(cards.Column(i, len(offer.Boons), screen.ScaleWidth(c, 1, 3)), i, boon)
	}
	sparks := widget.Particles{Seed: uint64(run.Floor), Count: s.ctx.Access.Particles(32), Colors: th.Lode}
	sparks.Burst(c, c.W()/2, (c.H()-in.H())/2+top.H()-3, width/5, widget.Progress(elapsed-fallLength, sparksLength))
}

// haulLine shows what is at risk, and a Depth Bonus on its way from the old to the new.
func (s *descent) haulLine(th *theme.Theme, bonus int) []theme.Span {
	run, offer := s.ctx.View.Run, s.ctx.View.Boon
	return []theme.Span{
		th.Gold.Bold().Span(present.Thousands(run.AtRisk)), th.Text.Span(" at risk"),
		th.Dim.Span(" · Depth Bonus " + present.Multiplier(offer.Before) + " → "), th.Accent.Span(present.Multiplier(bonus)),
	}
}

// drawFall draws the diver dropping through c, from the last floor's mark past
// the next one's, with the air streaking upwards and the haul trailing behind.
func (s *descent) drawFall(c canvas.Canvas, t float64) {
	const streaks, coins = 11, 9
	th, run := c.Theme(), s.ctx.View.Run
	air := c.Centered(34, c.H())
	length := 1 + int(16*t*(1-t))
	for i := range streaks {
		x, span := 3*i+i*i%3, air.H()+length
		y := air.H() - (i*i*i*7+int(t*float64(screen.FloorRows+i*i%7*6)))%span
		air.Sub(canvas.At(x, y, 1, length)).Fill('│', th.Fade(th.Portal, 0.2+0.06*float64(i)))
	}
	for i := max(run.Floor-2, 0); i < run.Floor; i++ {
		ahead := float64(i+2-run.Floor) - t
		mark := c.Centered(50, c.H()).Row(int(float64(c.H()) * (0.4 + 1.1*ahead)))
		kind := run.Track[i].Type
		mark.Fill('╌', th.Fade(render.FloorStyle(th, kind), 0.4))
		mark.Caption(0, canvas.Left, render.Floor(th, kind), th.Bright.Span(fmt.Sprint(" ", i+1)))
	}
	rows := art.EmblemHeight
	if c.H() >= 4*rows {
		rows *= 2
	}
	x, y := int(3*math.Sin(2*math.Pi*t)), 1+int((0.3*t+0.7*t*t*t*t)*float64(c.H()-1))
	for i := range s.ctx.Access.Particles(coins) * min(run.AtRisk, 1) {
		lag := float64(i+1) * t
		air.Set(air.W()/2+x+int((2+lag)*math.Sin(2.4*float64(i)+6*t)), y-int(lag), '◆', th.Fade(th.Gold, lag/(coins+2)))
	}
	art.DrawLarge(c.Sub(canvas.At(x, y, c.W(), rows)), art.Diver)
}

func (s *descent) drawBoon(c canvas.Canvas, index int, boon view.Boon) {
	th := c.Theme()
	hue := [...]theme.Style{def.Body: th.Boon.Body, def.Edge: th.Boon.Edge, def.Greed: th.Boon.Greed}[boon.Family]
	emblem := [...]art.Picture{def.Body: art.Heart, def.Edge: art.Bolt, def.Greed: art.Gem}[boon.Family]
	in := render.DrawOption(c, s.ctx.PickKey(index), boon.Name, hue, s.choice.On(index))
	render.DrawEmblem(in, emblem, canvas.WrapSpans(in.W(), render.Prose(th, boon.Text)...))
	if !present.Early(s.ctx.View.Run, 1) {
		c.Caption(c.H()-1, canvas.Center, hue.Span(present.Title(boon.Family)))
	}
	c.Zone(s.choice.Tag(index), "")
}
