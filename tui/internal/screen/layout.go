package screen

import (
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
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
