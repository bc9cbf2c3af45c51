package screen

import (
	"lodefall/game/def"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/render"
	"lodefall/tui/theme"
)

// FloorRows is how many rows of rock pass between one floor and the next.
const FloorRows = 48

// DrawBackdrop draws the shaft at the run's depth, and returns a clear area of at most w
// by h in the middle of it.
func (ctx *Context) DrawBackdrop(c canvas.Canvas, w, h int) canvas.Canvas {
	art.Shaft(c, ctx.Biome(), float64(ctx.View.Run.Floor*FloorRows), w)
	return c.Centered(w, h)
}

// ScaleWidth returns small in the smallest window and large in a large one, and goes
// evenly between the two as the width grows.
func ScaleWidth(c canvas.Canvas, small, large int) int {
	const span = LargeWidth - MinWidth
	return small + (large-small)*min(max(c.W()-MinWidth, 0), span)/span
}

// IsHuge reports whether c has room for pictures at twice their size.
func IsHuge(c canvas.Canvas) bool { return c.W() >= 160 && c.H() >= 42 }

// biome is the last one made, with what it was made from.
type biome struct {
	theme   *theme.Theme
	palette def.Palette
	depth   float64
	styles  theme.Biome
}

// Biome returns the colours of the run's floor, or of the surface outside a run.
func (ctx *Context) Biome() theme.Biome {
	run := ctx.View.Run
	if run == nil {
		return ctx.BiomeAt(def.Palette{Ground: "#4f8a4a", Rock: "#9a8a70", Accent: "#b8e070"}, 0.2)
	}
	return ctx.BiomeAt(run.Palette, render.Depth(run, float64(run.Floor)))
}

// BiomeAt returns the colours of a palette at a depth from 0 to 1.
func (ctx *Context) BiomeAt(p def.Palette, depth float64) theme.Biome {
	if b := &ctx.biome; b.theme != ctx.Theme || b.palette != p || b.depth != depth {
		*b = biome{ctx.Theme, p, depth, render.Biome(ctx.Theme, p, depth)}
	}
	return ctx.biome.styles
}
