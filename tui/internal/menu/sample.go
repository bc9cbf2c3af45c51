package menu

import (
	"lodefall/tui/canvas"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// drawSample draws a flank crit, whose effects play while the timer runs.
func drawSample(ctx *screen.Context, c canvas.Canvas, timer screen.Timer) {
	const across, tileWidth = 7, 5
	th, biome := c.Theme(), ctx.Biome()
	tileHeight := max((c.H()-3)/4, 1)
	down := min((c.H()-3)/tileHeight, 5)
	c = c.Centered(across*tileWidth, down*tileHeight+3)
	_, c = c.SplitY(1)
	c.Line(0, canvas.Left, th.Health.Span(theme.GlyphHealth+" 31"), th.Energy.Span("  "+widget.Pips(2, 3)))
	c.Line(0, canvas.Right, th.Coin.Span(theme.GlyphCoin+" 7  "), th.Gold.Span(theme.GlyphGold+" 410"))
	tile := func(x, y int) canvas.Canvas {
		return c.Sub(canvas.At(x*tileWidth, 1+y*tileHeight, tileWidth, tileHeight))
	}
	for i := range across * down {
		ground := [...]theme.Style{biome.Ground, biome.GroundAlt}[i%2]
		tile(i%across, i/across).Clear(ground)
		tile(i%across, i/across).Set(tileWidth/2, 0, '·', ground)
	}
	mid := down / 2
	tile(0, mid).Line(0, canvas.Center, th.Solid(th.Diver).Span(" @ "))
	tile(1, mid).Line(0, canvas.Center, th.Enemy.Span("‹"))
	tile(2, mid).Line(0, canvas.Center, th.Enemy.Span("▲"), th.Bright.Span("9"), th.Gold.Span("✶"))
	tile(3, mid).Row(0).Fill('═', th.Gold)
	tile(4, mid).Line(0, canvas.Center, th.Tower.Span("╡"), th.Solid(th.Tower).Span("1"), th.Tower.Span("╞"))
	tile(3, 0).Fill('█', biome.Rock)
	tile(across-1, 0).Line(0, canvas.Center, th.Lift.Span("[↑]"))
	tile(across-1, down-1).Line(0, canvas.Center, th.Portal.Span("(▼)"))
	for x := range 2 {
		tile(x, down-1).Clear(th.Threat)
		tile(x, down-1).Fill('░', th.Danger)
	}
	if timer.Running() {
		sparks := widget.Particles{Seed: 1, Count: ctx.Access.Particles(32), Colors: th.Lode}
		sparks.Burst(c, 2*tileWidth+tileWidth/2, 1+mid*tileHeight, 5, timer.Progress())
		ctx.Access.Flash(c, th.Danger, widget.Progress(timer.Elapsed(), ctx.Access.FlashLength()))
	}
}
