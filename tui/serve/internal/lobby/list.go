package lobby

import (
	"lodefall/tui/canvas"
	"lodefall/tui/internal/page"
	"lodefall/tui/theme"
)

// column is one of a list's. The one with no width takes the room that is left.
type column struct {
	title string
	width int
	align canvas.Align
}

// drawList draws the columns' titles, and under them the rows that are in sight.
// A cell is told the room that it has.
func drawList(c canvas.Canvas, list *page.List, columns []column, cell func(row, column, room int) []theme.Span) {
	widths := make([]int, len(columns))
	for i, col := range columns {
		widths[i] = col.width
	}
	head, body := c.SplitY(1)
	width := 0
	list.Draw(body, 1, func(row canvas.Canvas, i int) {
		width = row.W()
		for n, at := range page.Cells(row, widths...) {
			at.Line(0, columns[n].align, cell(i, n, at.W())...)
		}
	})
	for n, at := range page.Cells(head.Sub(canvas.At(2, 0, width, 1)), widths...) {
		at.Line(0, columns[n].align, c.Theme().Dim.Span(columns[n].title))
	}
}
