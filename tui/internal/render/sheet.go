package render

import (
	"slices"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/theme"
)

// Sheet is all there is to say about one thing, a paragraph at a time. An empty
// paragraph is a blank line, which is left out where room is short.
type Sheet [][]theme.Span

// Draw draws the sheet from the top of c.
func (s Sheet) Draw(c canvas.Canvas) {
	airy, y := s.Height(c.W()) <= c.H(), 0
	for _, paragraph := range s {
		if len(paragraph) > 0 {
			y = c.Paragraph(y, canvas.Left, paragraph...)
		} else if airy {
			y++
		}
	}
}

// Height returns the rows that the sheet takes at a width.
func (s Sheet) Height(width int) (rows int) {
	for _, paragraph := range s {
		rows += max(len(canvas.WrapSpans(width, paragraph...)), 1)
	}
	return rows
}

// Least returns the rows that the sheet takes at a width without its blank lines.
func (s Sheet) Least(width int) int {
	return slices.DeleteFunc(slices.Clone(s), func(p []theme.Span) bool { return len(p) == 0 }).Height(width)
}

// Terms returns a paragraph for each term.
func Terms(th *theme.Theme, terms ...view.Term) Sheet { return Styled(th, present.Terms(terms...)) }
