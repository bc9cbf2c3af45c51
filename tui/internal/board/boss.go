package board

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/widget"
)

// artOf returns a unit's portrait with a blank line under it, or nil.
func artOf(u *view.Unit) []string {
	if u == nil || u.Look.Art == "" {
		return nil
	}
	return append(strings.Split(strings.Trim(u.Look.Art, "\r\n"), "\n"), "")
}

// bossBar draws a boss's health across the top, and returns the rows it took.
func (p *painter) bossBar(c canvas.Canvas) int {
	u := p.shown.Boss()
	if u == nil {
		return 0
	}
	label := c.Line(0, canvas.Right, p.th.Floor.Boss.Span(fmt.Sprintf(" life %d/%d", u.Cycle, u.Cycles)))
	bar, _ := c.SplitX(label.X)
	widget.Meter{Value: u.Health, Max: u.MaxHealth, Loss: p.shown.Fate(u.ID).Damage, Style: p.th.Floor.Boss}.Draw(bar)
	c.Row(0).Zone(tileTag(u.At), "")
	return 1
}

// portrait draws the boss at the foot of c, if it fits.
func (p *painter) portrait(c canvas.Canvas) {
	lines := artOf(p.described.Boss())
	if lines != nil && len(lines) <= c.H() && !slices.ContainsFunc(lines, func(line string) bool { return canvas.Width(line) > c.W() }) {
		_, foot := c.SplitY(-len(lines))
		art.DrawLines(foot, lines, p.th.Ember)
	}
}

// drawBossIntro shows a boss's portrait and its words over the screen.
func (p *painter) drawBossIntro(c canvas.Canvas, text string) {
	const width, margins = 56, 6
	boss := cmp.Or(p.View.Battle.Boss(), p.Playback.before.Boss(), &view.Unit{})
	portrait, rows := artOf(boss), len(canvas.Wrap(text, width-margins))
	sheet := widget.Modal(c, width, len(portrait)+rows+4, boss.Name, p.th.Floor.Boss).Inset(0, 1)
	picture, words := sheet.SplitY(len(portrait))
	art.DrawLines(picture, portrait, p.th.Ember)
	words.Paragraph(0, canvas.Center, p.th.Bright.Span(text))
}
