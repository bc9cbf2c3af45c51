package board

import (
	"cmp"
	"fmt"
	"time"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// bossBar draws a boss's name and health along the top of the board's box.
func (p *painter) bossBar(row canvas.Canvas, u *view.Unit) {
	th, style := p.th, p.th.Floor.Boss
	figures := []theme.Span{th.Bright.Span(fmt.Sprint(" ", u.Health)), th.Dim.Span(fmt.Sprintf("/%d ", u.MaxHealth))}
	if u.Cycles > 1 {
		figures = append(figures, style.Span(fmt.Sprintf("life %d/%d ", u.Cycle, u.Cycles)))
	}
	from := row.Spans(0, 0, theme.Span{Text: " "}, style.Span(theme.GlyphBoss+" "+canvas.Truncate(u.Name, row.W()/3)+" "))
	to := row.Line(0, canvas.Right, figures...).X
	bar := p.meter(u)
	bar.Style = th.Health
	bar.Draw(row.Sub(canvas.At(from, 0, to-from, 1)))
	row.Zone(tileTag(u.At), "")
}

// portrait draws the boss at the foot of c, if it fits.
func (p *painter) portrait(c canvas.Canvas) {
	boss := p.described.Boss()
	if boss == nil || boss.Look.Art == "" {
		return
	}
	lines := pictureLines(boss.Look.Art)
	if w, h := art.Extent(lines); w <= c.W() && h < c.H() {
		_, foot := c.SplitY(-h)
		art.DrawLines(foot, lines, p.th.Ember)
	}
}

// drawBossIntro darkens the screen, raises a boss's portrait out of the ground, and gives its words.
func (p *painter) drawBossIntro(c canvas.Canvas, text string, age time.Duration) {
	const width, rising = 60, 600 * ms
	th := p.th
	boss := cmp.Or(p.View.Battle.Boss(), p.Playback.before.Boss(), &view.Unit{})
	portrait := pictureLines(cmp.Or(boss.Look.Art, boss.Look.Sprite))
	words := canvas.Wrap(text, width)
	t := widget.Progress(age, rising)
	c.Fade(0.75)
	band := c.Centered(c.W(), len(portrait)+len(words)+6)
	band.Clear(th.Wash(th.Danger, 0.08))
	band.Row(0).Fill('━', th.Floor.Boss)
	band.Row(band.H()-1).Fill('━', th.Floor.Boss)
	picture, rest := band.Inset(0, 1).SplitY(len(portrait) + 1)
	sunk := int(float64(len(portrait)) * (1 - widget.EaseOut(t)))
	if p.Playback.SoftFlash {
		sunk = 0
	}
	art.DrawLines(picture.Sub(canvas.At(0, 1+sunk, picture.W(), len(portrait))), portrait, th.Ember)
	art.Glow(picture, picture.W()/2, picture.H(), picture.H()+2, th.Danger, 0.25*t)
	rest.Line(1, canvas.Center, th.Solid(th.Floor.Boss).Span("  "+boss.Name+"  "))
	for i, line := range words {
		rest.Line(2+i, canvas.Center, th.Bright.Span(line))
	}
	if !p.Playback.SoftFlash {
		band.Shift(widget.Shake(t), 0)
	}
}
