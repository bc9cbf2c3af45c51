package camp

import (
	"time"

	"lodefall/game/command"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

const tradeLength = 600 * time.Millisecond

// bankCounter makes a page's trades, and counts the bank up or down after each.
type bankCounter struct {
	before int
	timer  screen.Timer
}

// trade applies commands, and says news unless one is refused.
func (t *bankCounter) trade(ctx *screen.Context, news string, cmds ...command.Command) {
	before := ctx.View.Camp.Bank
	for _, cmd := range cmds {
		if !ctx.Apply(cmd) {
			return
		}
	}
	t.before, t.timer = before, ctx.Clock.Start(tradeLength)
	ctx.Say(render.Prose(ctx.Theme, news)...)
}

// shown returns the bank as far as it has been counted.
func (t *bankCounter) shown(ctx *screen.Context) int {
	if !t.timer.Running() {
		return ctx.View.Camp.Bank
	}
	return widget.Counting(t.before, ctx.View.Camp.Bank, t.timer.Progress())
}

// sparkle throws particles from a cell while a trade is being counted.
func (t *bankCounter) sparkle(ctx *screen.Context, c canvas.Canvas, x, y int) {
	if t.timer.Running() {
		widget.Particles{Seed: uint64(t.before), Count: ctx.Access.Particles(12), Colors: ctx.Theme.Lode}.Burst(c, x, y, 5, t.timer.Progress())
	}
}
