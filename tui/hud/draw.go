package hud

import (
	"fmt"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// diverStatus is what the HUD shows of the diver. Loss is what ending the turn would cost.
type diverStatus struct{ health, armour, loss int }

// gauge is one reading of the HUD, with what a click on it opens and what it means.
type gauge struct {
	spans []theme.Span
	opens keys.Action
	hint  string
	// meter is the width of the health bar that follows it.
	meter int
	// closer is taken off the gap that follows it.
	closer int
}

func (g gauge) width() int { return canvas.SpansWidth(g.spans...) + g.meter }

// brevity is how many of the HUD's words give way.
type brevity uint8

const (
	wordy brevity = iota
	terse         // the Safe Pocket has only its sign, and one name
	bare          // and the Depth Bonus has no name
)

// Draw draws the line on the first row of c.
func (m *Model) Draw(c canvas.Canvas) { m.DrawWith(c, m.ctx.View.Battle) }

// DrawWith is Draw with another battle than the view's, such as one part-way through an animation, or none.
func (m *Model) DrawWith(c canvas.Canvas, b *view.Battle) {
	switch run := m.ctx.View.Run; {
	case run == nil:
		c.Text(0, 0, "No run is under way.", c.Theme().Dim)
	case b == nil || len(b.Units) == 0:
		m.drawKept(c, diverStatus{health: run.Health})
	case b.Forecast == nil:
		m.drawKept(c, diverStatus{b.Units[0].Health, b.Units[0].Armour, 0})
	default:
		m.drawKept(c, diverStatus{b.Units[0].Health, b.Units[0].Armour, b.Forecast.Damage})
	}
}

// shown is all that the line depends on while nothing moves on it. A run's view never changes.
type shown struct {
	run    *view.Run
	diver  diverStatus
	moving bool
}

func (m *Model) drawKept(c canvas.Canvas, diver diverStatus) {
	now := shown{m.ctx.View.Run, diver, m.count.Running() || m.pulse.Running()}
	m.kept.Draw(c, now == m.shown && !now.moving && !m.ctx.Alone(), func(c canvas.Canvas) { m.draw(c, diver) })
	m.shown = now
}

// draw lets words give way where room is short. The health bar's length depends
// on the width alone, or a change would read as a wound.
func (m *Model) draw(c canvas.Canvas, diver diverStatus) {
	const gap, leastMeter, mostMeter, words = 2, 5, 17, 70
	th, run := c.Theme(), m.ctx.View.Run
	var left []gauge
	var right gauge
	for level := range bare + 1 {
		left, right = m.gauges(th, diver, level), m.risk(th, level == bare)
		left[1].meter = min(max(c.W()-words, leastMeter), mostMeter)
		room := c.W() - right.width()
		for _, g := range left {
			room -= g.width() + gap - g.closer
		}
		if room >= 0 {
			break
		}
	}
	draw := func(c canvas.Canvas, g gauge) {
		c.Line(0, canvas.Left, g.spans...)
		_, bar := c.SplitX(g.width() - g.meter + 1)
		widget.Meter{Value: diver.health, Max: run.MaxHealth, Loss: diver.loss, Style: th.Health}.Draw(bar)
		c.Zone(g.opens.Tag(), g.hint)
	}
	c, corner := c.SplitX(c.W() - right.width())
	draw(corner, right)
	x := 0
	for _, g := range left {
		draw(c.Sub(canvas.At(x, 0, min(g.width(), c.W()-x-1), 1)), g)
		x += g.width() + gap - g.closer
	}
}

// gauges returns the readings at the left: the run, then health, then the rest.
func (m *Model) gauges(th *theme.Theme, diver diverStatus, level brevity) []gauge {
	v, run, short := &m.ctx.View, m.ctx.View.Run, level != wordy
	name, hint := th.Dim.Span(fmt.Sprintf("Run #%d", run.Number)), "Pause, save and quit, or give up."
	if run.Mode != view.ModeFirstClear {
		name = th.Accent.Span(present.Title(run.Mode))
	}
	if run.Mode == view.ModeReplay {
		name.Text, hint = fmt.Sprintf("Replay #%d", run.Number), present.AboutReplay
	}
	all := []gauge{{spans: []theme.Span{name}, opens: keys.Menu, hint: hint}}
	add := func(opens keys.Action, hint string, spans ...theme.Span) {
		all = append(all, gauge{spans: spans, opens: opens, hint: hint})
	}
	add(keys.Deck, present.AboutHealth, th.Health.Span(theme.GlyphHealth+" "),
		th.Bright.Span(fmt.Sprint(diver.health)), th.Dim.Span(fmt.Sprintf("/%d", run.MaxHealth)))
	if diver.armour > 0 {
		add(keys.Deck, present.AboutArmour, th.Armour.Span(fmt.Sprintf("%s %d", theme.GlyphArmour, diver.armour)))
	}
	if v.Shop != nil || v.Event != nil || !present.HasRisk(run) && (v.Lesson == nil || run.Gold > 0) { // elsewhere the one figure is what is at risk
		add(keys.Deck, present.AboutGold, render.Gold(th, run.Gold))
	}
	if v.Screen != view.ScreenBattle { // the board has its own row of them
		all = append(all, relics(th, run.Relics, level == bare)...)
	}
	if ghost := run.Ghost; ghost != nil {
		style := th.Good
		if *ghost < 0 {
			style = th.Warning
		}
		add(keys.Track, present.AboutGhost, th.Dim.Span("ghost "), style.Span(fmt.Sprintf("%+d", *ghost)))
	}
	if run.PocketSlots > 0 && (!run.First || len(run.Finds) > 0) {
		label := theme.GlyphPocket + " "
		if !short {
			label += "Pocket "
		}
		add(keys.Deck, present.AboutPocket, append([]theme.Span{th.Dim.Span(label)}, render.Pocket(th, run, short)...)...)
	}
	return all
}

// relics returns a gauge for each relic, close together.
func relics(th *theme.Theme, held []view.Relic, packed bool) (all []gauge) {
	for i, relic := range held {
		g := gauge{spans: []theme.Span{render.RelicGlyph(th, relic)}, opens: keys.Look, hint: relic.Name + ": " + relic.Text}
		if i < len(held)-1 {
			if g.closer = 1; packed {
				g.closer = 2
			}
		}
		all = append(all, g)
	}
	return all
}

// risk returns the at-risk readout.
func (m *Model) risk(th *theme.Theme, short bool) gauge {
	run := m.ctx.View.Run
	if run.Mode == view.ModeReplay {
		return gauge{spans: []theme.Span{th.Dim.Span("banks nothing")}, opens: keys.Track, hint: present.AboutReplay}
	}
	if run.Mode == view.ModeTutorial || present.Early(run, 0) && run.AtRisk == 0 {
		return gauge{}
	}
	if !run.Diving {
		return gauge{spans: []theme.Span{th.Dim.Span(run.Level)}, opens: keys.Track}
	}
	figure := th.Gold.Bold()
	if m.count.Running() {
		figure = figure.Blend(th.Bright, 1-m.count.Progress())
	}
	words, pulse := th.Text, m.pulse.Pulse()
	if pulse > 0 {
		glow := th.Wash(th.Danger, 0.5*pulse)
		if glow == (theme.Style{}) && pulse > 0.5 {
			glow.Attr = theme.Reverse
		}
		figure, words = figure.Blend(th.Bright, pulse).On(glow), words.On(glow)
	}
	label := " · Bonus "
	if short {
		label = " "
	}
	g := gauge{opens: keys.Track, hint: present.AboutRisk, spans: []theme.Span{figure.Span(present.Thousands(m.atRisk())), words.Span(" at risk")}}
	if !run.First || run.Depth > 0 {
		g.spans = append(g.spans, th.Dim.Span(label), th.Accent.Span(present.Multiplier(run.Bonus)))
	}
	return g
}
