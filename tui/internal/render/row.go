package render

import (
	"lodefall/tui/canvas"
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
