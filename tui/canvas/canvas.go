// Package canvas is the grid of cells that every screen draws on.
//
// A Buffer holds one frame and is reused for the next. A Canvas is a window
// onto it with coordinates of its own; whatever falls outside is dropped, so
// drawing is safe at any size. Text is only ever text: control characters
// never reach the terminal, and in ASCII each glyph is folded as it is drawn.
package canvas

import (
	"sync"
	"unicode/utf8"

	"lodefall/tui/term"
	"lodefall/tui/theme"
)

// cell is one column of one row. A wide character's second cell has no rune.
// One that is wide or has several runes has a negative one, whose complement is an index into Buffer.clusters.
type cell struct {
	r     rune
	style theme.Style
}

// Buffer holds a frame's cells and zones. The zero value is ready for Begin.
type Buffer struct {
	theme    *theme.Theme
	w, h     int
	clusters []string
	zones    []Zone
	sheet
	written written
}

// sheet is the part of a buffer that is needed only while a frame is drawn.
type sheet struct {
	cells []cell
	out   []byte
}

var spareSheets sync.Pool

// Release lets other buffers use this one's cells until its next Begin. Only its zones are left to read.
func (b *Buffer) Release() {
	spareSheets.Put(new(b.sheet))
	b.sheet, b.w, b.h = sheet{}, 0, 0
}

// Begin clears the buffer for a frame of w by h and returns all of it.
func (b *Buffer) Begin(th *theme.Theme, w, h int) Canvas {
	b.theme, b.w, b.h = th, max(w, 0), max(h, 0)
	if b.cells == nil {
		if spare, ok := spareSheets.Get().(*sheet); ok {
			b.sheet = *spare
		}
	}
	if n := b.w * b.h; n > cap(b.cells) {
		b.cells = make([]cell, n)
	} else {
		b.cells = b.cells[:n]
	}
	blank := b.blank()
	for i := range b.cells {
		b.cells[i] = blank
	}
	b.clusters, b.zones = b.clusters[:0], b.zones[:0]
	all := Rect{W: b.w, H: b.h}
	return Canvas{buf: b, area: all, clip: all}
}

func (b *Buffer) blank() cell {
	return cell{r: ' ', style: theme.Style{Fg: b.theme.Text.Fg, Bg: b.theme.Background}}
}

func (b *Buffer) row(y int) []cell { return b.cells[y*b.w : (y+1)*b.w] }

// put writes one cell, blanking the other half of a wide character that it hits.
func (b *Buffer) put(row []cell, x int, r rune, style theme.Style) {
	if r != 0 && row[x].r == 0 && x > 0 {
		row[x-1].r = ' '
	}
	if x+1 < len(row) && row[x+1].r == 0 {
		row[x+1].r = ' '
	}
	if style.Bg == 0 {
		style.Bg = row[x].style.Bg
	}
	if style.Fg == 0 {
		style.Fg = b.theme.Text.Fg
	}
	row[x] = cell{r, style}
}

// Canvas is a window onto a Buffer, with (0, 0) at its top left. It is a small
// value, good until the buffer's next Begin.
type Canvas struct {
	buf        *Buffer
	area, clip Rect // in the buffer's coordinates
}

// Theme returns the theme that the frame is drawn in.
func (c Canvas) Theme() *theme.Theme { return c.buf.theme }

// W returns the width in cells.
func (c Canvas) W() int { return c.area.W }

// H returns the height in cells.
func (c Canvas) H() int { return c.area.H }

// Bounds returns the whole of c, in its own coordinates.
func (c Canvas) Bounds() Rect { return Rect{W: c.area.W, H: c.area.H} }

// Sub returns the window r of c. What sticks out of c is not drawn.
func (c Canvas) Sub(r Rect) Canvas {
	area := Rect{c.area.X + r.X, c.area.Y + r.Y, max(r.W, 0), max(r.H, 0)}
	return Canvas{buf: c.buf, area: area, clip: c.clip.intersect(area)}
}

// Row returns the row y of c.
func (c Canvas) Row(y int) Canvas { return c.Sub(Rect{0, y, c.W(), 1}) }

// Inset returns c less dx columns on each side and dy rows above and below.
func (c Canvas) Inset(dx, dy int) Canvas { return c.Sub(c.Bounds().Inset(dx, dy)) }

// Centered returns a window of at most w by h in the middle of c.
func (c Canvas) Centered(w, h int) Canvas { return c.Sub(c.Bounds().Centered(w, h)) }

// SplitY cuts c above row y; a negative y counts from the bottom.
func (c Canvas) SplitY(y int) (top, bottom Canvas) {
	y = cutAt(y, c.H())
	return c.Sub(Rect{0, 0, c.W(), y}), c.Sub(Rect{0, y, c.W(), c.H() - y})
}

// SplitX cuts c left of column x; a negative x counts from the right.
func (c Canvas) SplitX(x int) (left, right Canvas) {
	x = cutAt(x, c.W())
	return c.Sub(Rect{0, 0, x, c.H()}), c.Sub(Rect{x, 0, c.W() - x, c.H()})
}

func cutAt(at, size int) int {
	if at < 0 {
		at += size
	}
	return min(max(at, 0), size)
}

// Column returns column i of n equal ones that have gap cells between them.
func (c Canvas) Column(i, n, gap int) Canvas {
	n = max(n, 1)
	from, to := i*(c.W()+gap)/n, (i+1)*(c.W()+gap)/n
	return c.Sub(Rect{from, 0, to - from - gap, c.H()})
}

// Set draws one glyph.
func (c Canvas) Set(x, y int, glyph rune, style theme.Style) {
	if term.Narrow(glyph) {
		c.setNarrow(x, y, glyph, style)
	} else {
		c.Text(x, y, string(glyph), style)
	}
}

func (c Canvas) setNarrow(x, y int, r rune, style theme.Style) {
	x, y = x+c.area.X, y+c.area.Y
	if !c.clip.Contains(x, y) {
		return
	}
	if c.buf.theme.ASCII {
		r = theme.Fold(r)
	}
	c.buf.put(c.buf.row(y), x, r, style)
}

// Cell returns the glyph and the style at (x, y); outside c, nothing.
func (c Canvas) Cell(x, y int) (rune, theme.Style) {
	x, y = x+c.area.X, y+c.area.Y
	if !c.clip.Contains(x, y) {
		return 0, theme.Style{}
	}
	at := c.buf.row(y)[x]
	if at.r < 0 {
		at.r, _ = utf8.DecodeRuneInString(c.buf.clusters[^at.r])
	}
	return at.r, at.style
}

// Fill covers c with one glyph.
func (c Canvas) Fill(glyph rune, style theme.Style) {
	direct := term.Narrow(glyph) && !c.buf.theme.ASCII // then there is nothing to clip or fold
	for y := c.clip.Y; y < c.clip.Y+c.clip.H; y++ {
		row := c.buf.row(y)
		for x := c.clip.X; x < c.clip.X+c.clip.W; x++ {
			if direct {
				c.buf.put(row, x, glyph, style)
			} else {
				c.Set(x-c.area.X, y-c.area.Y, glyph, style)
			}
		}
	}
}

// Clear blanks c, on the background of tint or else the theme's.
func (c Canvas) Clear(tint theme.Style) { c.Fill(' ', c.buf.blank().style.On(tint)) }
