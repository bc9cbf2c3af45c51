package tui

import (
	"fmt"
	"slices"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

func (m *root) draw() []string {
	c := m.buffer.Begin(m.ctx.Theme, m.width, m.height)
	defer m.buffer.Release()
	if m.tooSmall() {
		drawTooSmall(c)
		return m.buffer.Lines()
	}
	body, foot := c.SplitY(-2)
	if m.inRun() {
		var top canvas.Canvas
		top, body = body.SplitY(1)
		var battle *view.Battle
		if s, ok := m.base.(screen.Animated); ok {
			battle = s.ShownBattle()
		}
		m.hud.DrawWith(top.Inset(1, 0), battle)
	}
	for i, s := range m.layers() {
		if i > 0 {
			body.Zone(canvas.Tag{}, "")
		}
		s.Draw(body)
	}
	if m.shower.Running() {
		widget.Particles{Seed: 1, Count: m.ctx.Access.Particles(64), Colors: m.ctx.Theme.Glitter}.Shower(body, m.shower.Progress())
	}
	m.drawKeys(foot.Row(1).Inset(1, 0))
	if s, ok := m.top().(screen.Footer); ok {
		s.DrawFoot(foot.Row(0).Inset(1, 0))
	}
	above, _ := c.SplitY(-1)
	m.drawMessage(above)
	return m.buffer.Lines()
}

// drawKeys draws the screen's own keys, and after them the root's.
func (m *root) drawKeys(c canvas.Canvas) {
	read := m.top().Keys()
	line := append(make([]keys.Entry, 0, len(read.Line)+6), read.Line...)
	if m.config.Dev && m.place.playing && len(m.overlays) == 0 {
		line = slices.Insert(line, 0, keys.DevTools.As("dev"))
	}
	if m.showsRelics() {
		line = append(line, keys.Look.As("relics"))
	}
	if m.inRun() && len(m.overlays) == 0 {
		line = append(line, keys.Deck.Entry(), keys.Track.Entry(), keys.Menu.As("menu"))
	}
	if _, helping := m.top().(*help); !helping && keys.Help.ActiveIn(read.Context) {
		line = append(line, keys.Help.Entry())
	}
	last := &m.keyLine
	same := last.bound == m.ctx.Keys && slices.EqualFunc(last.entries, line, keys.Entry.Equal)
	last.Draw(c, same, func(c canvas.Canvas) { m.ctx.Keys.DrawLine(c, line...) })
	last.bound, last.entries = m.ctx.Keys, line
}

// keyLine is the line of keys as it was last drawn.
type keyLine struct {
	canvas.Kept
	bound   *keys.Map
	entries []keys.Entry
}

func drawTooSmall(c canvas.Canvas) {
	th := c.Theme()
	text := th.Text.Span(fmt.Sprintf("Lodefall needs a window of %d×%d, and this one is %d×%d. Nothing is lost.",
		screen.MinWidth, screen.MinHeight, c.W(), c.H()))
	if rows := canvas.Rows(text.Text, max(c.W(), 1)); rows <= c.H() {
		c.Paragraph((c.H()-rows)/2, canvas.Center, text)
	} else {
		c.Paragraph(0, canvas.Center, th.Text.Span(fmt.Sprintf("Needs %d×%d", screen.MinWidth, screen.MinHeight)))
	}
}
