package render

import (
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/theme"
)

// Row is a label at the left and its figure at the right.
type Row struct {
	Label string
	Value []theme.Span
}

// NewRow returns a row.
func NewRow(label string, value ...theme.Span) Row { return Row{label, value} }

// DrawRows draws rows from y down, and returns the row after them.
func DrawRows(c canvas.Canvas, y int, rows ...Row) int {
	for _, row := range rows {
		_, value := c.Row(y).SplitX(c.Text(0, y, row.Label, c.Theme().Dim) + 1)
		value.Line(0, canvas.Right, row.Value...)
		y++
	}
	return y
}

// DrawExit draws an exit's lead and, under a blank row, its rows. It looks best from 34 columns.
func DrawExit(c canvas.Canvas, exit present.Exit) {
	c.Line(0, canvas.Center, Text(c.Theme(), exit.Lead)...)
	DrawRows(c, max(min(2, c.H()-len(exit.Rows)), 1), Rows(c.Theme(), exit.Rows)...)
}
