// Package dive holds the screens of a run that have no board: the paths, the
// stops between fights, the results, and the overlays for track and deck.
package dive

import (
	"fmt"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/screen"
)

// floorRows is how many rows of rock pass between one floor and the next.
const floorRows = 48

// drawBackdrop draws the shaft at the run's depth, and returns a clear area of at most w
// by h in the middle of it.
func drawBackdrop(ctx *screen.Context, c canvas.Canvas, w, h int) canvas.Canvas {
	art.Shaft(c, ctx.Biome(), float64(ctx.View.Run.Floor*floorRows), w)
	return c.Centered(w, h)
}

// scaleWidth returns small in the smallest window and large in a large one, and goes
// evenly between the two as the width grows.
func scaleWidth(c canvas.Canvas, small, large int) int {
	const span = screen.LargeWidth - screen.MinWidth
	return small + (large-small)*min(max(c.W()-screen.MinWidth, 0), span)/span
}

// isHuge reports whether c has room for pictures at twice their size.
func isHuge(c canvas.Canvas) bool { return c.W() >= 160 && c.H() >= 42 }

func whereabouts(run *view.Run) string {
	return fmt.Sprintf("%s · floor %d of %d", run.Level, run.Floor, len(run.Track))
}
