package tui

import (
	"time"

	"lodefall/tui/internal/canvas"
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
func (h *stake) follow(ctx *screen.Context) {
	switch run := ctx.View.Run; {
	case run == nil || ctx.View.Result != nil:
		*h = stake{}
	case !h.known:
		*h = stake{known: true, to: run.AtRisk}
	case run.AtRisk != h.to:
		h.from, h.to, h.count = h.atRisk(), run.AtRisk, ctx.Clock.Start(countLength)
	}
}

// alarm makes the figure pulse.
func (h *stake) alarm(ctx *screen.Context) { h.pulse = ctx.Clock.Start(widget.PulseLength) }

func (h *stake) atRisk() int { return widget.Count(h.from, h.to, h.count.Progress()) }

func (m *model) drawHUD(c canvas.Canvas) {
	run := m.ctx.View.Run
	vitals := screen.Vitals{Health: run.Health}
	if board, ok := m.board.(screen.Vital); ok && m.board == m.base {
		vitals = board.Vitals()
	}
	hud.Line{Run: run, Vitals: vitals, AtRisk: m.hud.atRisk(), Count: m.hud.count, Pulse: m.hud.pulse}.Draw(c)
}
