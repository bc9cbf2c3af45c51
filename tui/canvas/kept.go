package canvas

import (
	"slices"
	"weak"

	"lodefall/tui/theme"
)

// Kept is a panel as it was last drawn, for one that is slow to draw and seldom changes.
// The collector may take it at any time, so a player who is idle holds none. The zero value is empty.
type Kept struct{ last weak.Pointer[panel] }

type panel struct {
	theme    *theme.Theme
	area     Rect
	cells    []cell
	clusters []string
	zones    []Zone
}

// Draw calls draw on c, which must be blank, unless same says that it would draw what it did before.
func (k *Kept) Draw(c Canvas, same bool, draw func(Canvas)) {
	b, p := c.buf, k.last.Value()
	if c.clip != c.area || c.W() == 0 {
		*k = Kept{}
		draw(c)
		return
	}
	if p == nil {
		p = &panel{}
		k.last = weak.Make(p)
	}
	if same && p.theme == b.theme && p.area == c.area {
		p.paste(c)
		return
	}
	clusters, zones := len(b.clusters), len(b.zones)
	draw(c)
	p.theme, p.area, p.cells = b.theme, c.area, slices.Grow(p.cells[:0], c.W()*c.H())
	p.clusters, p.zones = append(p.clusters[:0], b.clusters[clusters:]...), append(p.zones[:0], b.zones[zones:]...)
	for y := range c.H() {
		p.cells = append(p.cells, c.row(y)...)
	}
	renumber(p.cells, -clusters)
}

func (p *panel) paste(c Canvas) {
	b := c.buf
	for y := range c.H() {
		copy(c.row(y), p.cells[y*c.W():])
		if len(p.clusters) > 0 {
			renumber(c.row(y), len(b.clusters))
		}
	}
	b.clusters, b.zones = append(b.clusters, p.clusters...), append(b.zones, p.zones...)
}

// renumber adds to the index of each cell that has a cluster.
func renumber(cells []cell, by int) {
	for i := range cells {
		if cells[i].r < 0 {
			cells[i].r -= rune(by)
		}
	}
}

// row returns the cells of a row of c's visible part.
func (c Canvas) row(y int) []cell { return c.buf.row(c.clip.Y + y)[c.clip.X:][:c.clip.W] }
