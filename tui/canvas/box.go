package canvas

import (
	"github.com/charmbracelet/lipgloss"

	"lodefall/tui/theme"
)

// Border is the shape of a box's frame.
type Border uint8

// The borders. Heavy marks what is selected, also without colour.
const (
	Rounded Border = iota
	Heavy
	Dashed
	Double
	Broken
)

// edges returns the border's glyphs. A side of several glyphs is a repeating pattern.
func (b Border) edges() lipgloss.Border {
	edges := lipgloss.RoundedBorder()
	switch b {
	case Heavy:
		edges = lipgloss.ThickBorder()
	case Double:
		edges = lipgloss.DoubleBorder()
	case Dashed:
		edges.Top, edges.Bottom, edges.Left, edges.Right = "╌", "╌", "╎", "╎"
	case Broken:
		edges.Top, edges.Bottom, edges.Left, edges.Right = "──╴ ╱─ ╶", "─ ╲╶──╴ ", "╵│╷", "╷ │"
	case Rounded:
	}
	return edges
}

// Box draws a frame round the edge of c, with a title if one is given, and
// returns the inside, which it leaves as it was.
func (c Canvas) Box(border Border, style theme.Style, title ...theme.Span) Canvas {
	if c.W() < 2 || c.H() < 2 {
		return c.Inset(1, 1)
	}
	edges := border.edges()
	if border == Dashed && c.Theme().ASCII {
		edges.Top, edges.Bottom, edges.Left, edges.Right = "- ", "- ", ":", ":"
	}
	right, bottom := c.W()-1, c.H()-1
	c.repeat(1, 0, 1, 0, right-1, edges.Top, style)
	c.repeat(1, bottom, 1, 0, right-1, edges.Bottom, style)
	c.repeat(0, 1, 0, 1, bottom-1, edges.Left, style)
	c.repeat(right, 1, 0, 1, bottom-1, edges.Right, style)
	c.Text(0, 0, edges.TopLeft, style)
	c.Text(right, 0, edges.TopRight, style)
	c.Text(0, bottom, edges.BottomLeft, style)
	c.Text(right, bottom, edges.BottomRight, style)
	c.Caption(0, Left, title...)
	return c.Inset(1, 1)
}

// repeat draws n glyphs of a pattern from (x, y), each (dx, dy) after the last.
func (c Canvas) repeat(x, y, dx, dy, n int, pattern string, style theme.Style) {
	glyphs := []rune(pattern)
	for i := range n {
		c.Set(x+i*dx, y+i*dy, glyphs[i%len(glyphs)], style)
	}
}

// Caption sets spans into row y of the frame round c, with a space on each side.
func (c Canvas) Caption(y int, align Align, spans ...theme.Span) {
	if c.W() <= 4 || SpansWidth(spans...) == 0 {
		return
	}
	room := c.Inset(2, 0)
	at := room.Line(y, align, spans...)
	c.Set(at.X+1, y, ' ', theme.Style{})
	c.Set(at.X+at.W+2, y, ' ', theme.Style{})
}
