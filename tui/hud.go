package tui

import (
	"time"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/hud"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

const countLength = 700 * time.Millisecond

// stake is the motion of the at-risk figure.
type stake struct {
	known        bool
	from, to     int
	count, pulse screen.Timer
}

// follow starts the figure counting if it has changed.
func (s *stake) follow(ctx *screen.Context) {
	switch run := ctx.View.Run; {
	case run == nil || ctx.View.Result != nil:
		*s = stake{}
	case !s.known:
		*s = stake{known: true, to: run.AtRisk}
	case run.AtRisk != s.to:
		s.from, s.to, s.count = s.atRisk(), run.AtRisk, ctx.Clock.Start(countLength)
	}
}

// alarm makes the figure pulse.
func (s *stake) alarm(ctx *screen.Context) { s.pulse = ctx.Clock.Start(widget.PulseLength) }

func (s *stake) atRisk() int { return widget.Counting(s.from, s.to, s.count.Progress()) }

func (m *root) drawHUD(c canvas.Canvas) {
	run := m.ctx.View.Run
	vitals := screen.Vitals{Health: run.Health}
	if board, ok := m.board.(screen.Vital); ok && m.board == m.base {
		vitals = board.Vitals()
	}
	hud.Line{Run: run, Vitals: vitals, AtRisk: m.stake.atRisk(), Count: m.stake.count, Pulse: m.stake.pulse}.Draw(c)
}
