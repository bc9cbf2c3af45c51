package board

import (
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
)

// DrawField draws the board alone, across the top of c, with the largest tiles
// that fit. It returns the rows that it took.
func DrawField(c canvas.Canvas, v *view.View) (rows int) {
	var tile size
	for _, tile = range tileSizes {
		if rows = def.MaxHeight*tile.h + border; rows <= c.H() && def.MaxWidth*tile.w+border <= c.W() {
			break
		}
	}
	box, _ := c.SplitY(rows)
	newPainter(c.Theme(), Frame{View: v}, tile).board(box)
	return rows
}
