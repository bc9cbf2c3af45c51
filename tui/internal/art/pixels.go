// Package art draws the game's pictures: the logo, headlines, the shaft and
// the scenes. Where there is colour they are pixels, two to a cell; in ASCII
// or with few colours they are line drawings of the same size or smaller.
package art

import (
	"strings"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// paint draws the cells of a rectangle, asking for the colour of each of their
// pixels, two to a cell. Where a pixel has none, the background shows.
func paint(c canvas.Canvas, at canvas.Rect, pixel func(x, y int) theme.Color) {
	rich := c.Theme().Rich()
	for y := range at.H {
		for x := range at.W {
			top, bottom := pixel(x, 2*y), pixel(x, 2*y+1)
			glyph, style := '▀', theme.Style{Fg: top}
			switch {
			case top == 0 && bottom == 0:
				continue
			case top == 0:
				glyph, style.Fg = '▄', bottom
			case bottom == 0:
			case !rich:
				glyph = '█'
			case top == bottom:
				// A background leaves no seam between rows, whatever the font.
				glyph, style.Bg = '█', top
			default:
				style.Bg = bottom
			}
			c.Set(at.X+x, at.Y+y, glyph, style)
		}
	}
}

// bitmap is rows of pixels, one byte each; '.' is none.
type bitmap []string

func (b bitmap) at(x, y int) byte {
	if y < 0 || y >= len(b) || x < 0 || x >= len(b[y]) {
		return '.'
	}
	return b[y][x]
}

// size returns the cells that b takes.
func (b bitmap) size() (w, h int) { return widest(b), (len(b) + 1) / 2 }

// fits reports whether c has room for b.
func (b bitmap) fits(c canvas.Canvas) bool {
	w, h := b.size()
	return w <= c.W() && h <= c.H()
}

// doubledToFit returns b at twice the size if c has room for that, and else as it is.
// A corner between two neighbours that agree takes their colour, which turns
// stairs into slopes: the Scale2x rule.
func (b bitmap) doubledToFit(c canvas.Canvas) bitmap {
	w := widest(b)
	if 2*w > c.W() || len(b) > c.H() {
		return b
	}
	large, row := make(bitmap, 2*len(b)), make([]byte, 2*w)
	for y := range large {
		for x := range row {
			px, py, dx, dy := x/2, y/2, x%2*2-1, y%2*2-1
			row[x] = b.at(px, py)
			if side := b.at(px+dx, py); side == b.at(px, py+dy) && side != b.at(px-dx, py) && side != b.at(px, py-dy) {
				row[x] = side
			}
		}
		large[y] = string(row)
	}
	return large
}

func widest(lines []string) (cells int) {
	for _, line := range lines {
		cells = max(cells, canvas.Width(line))
	}
	return cells
}

// DrawLines draws a picture made of plain lines in the middle of c, as one block,
// coloured from top to bottom by a gradient. Its margins are left as they were.
func DrawLines(c canvas.Canvas, lines []string, colors theme.Gradient) {
	block := c.Centered(widest(lines), len(lines))
	for y, line := range lines {
		style := theme.Style{Fg: colors.At(float64(y) / float64(max(len(lines)-1, 1)))}
		drawn := strings.TrimLeft(line, " ")
		block.Text(len(line)-len(drawn), y, strings.TrimRight(drawn, " "), style)
	}
}
