package board

import (
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
)

// size is a tile's, in cells.
type size struct{ w, h int }

// large reports whether there is room on a tile for a picture.
func (s size) large() bool { return s.h > 1 }

// layout is where each part of the screen goes. The log may have no room.
type layout struct {
	tile                                           size
	board, intents, forecast, resources, hand, log canvas.Rect
}

const (
	leastPanel, mostPanel = 26, 44 // columns of the intents
	leastHand, mostHand   = 8, 11  // rows
	leastLog, mostLog     = 4, 12  // rows, when it lies under the hand
	lines                 = 2      // the forecast and the resources
	border                = 2
)

// tileSizes runs from the largest to the smallest.
var tileSizes = [...]size{{9, 4}, {8, 3}, {7, 3}, {7, 2}, {5, 1}, {4, 1}}

// arrange lays the screen out in w by h. It makes room for the largest board,
// so that nothing moves from one floor to the next.
func arrange(w, h int) layout {
	var l layout
	var boardW, boardH int
	for _, l.tile = range tileSizes {
		boardW, boardH = def.MaxWidth*l.tile.w+border, def.MaxHeight*l.tile.h+border
		if boardW+leastPanel <= w && boardH+lines+leastHand <= h {
			break
		}
	}
	width := min(w, boardW+mostPanel)
	hand := min(max(h-boardH-lines, leastHand), mostHand)
	under := min(h-boardH-lines-hand, mostLog)
	if l.tile.large() || under < leastLog {
		under = 0
	}
	x, y := (w-width)/2, max(h-boardH-lines-hand-under, 0)/2
	next := func(rows, margin int) canvas.Rect {
		y += rows
		return canvas.At(x+margin, y-rows, width-2*margin, rows)
	}
	l.board = next(boardH, 0)
	l.forecast, l.resources = next(1, 1), next(1, 1)
	l.hand = next(hand, 0)
	l.log = next(under, 1)

	l.board.W = boardW
	l.intents = canvas.At(x+boardW+1, l.board.Y, width-boardW-1, boardH)
	if l.tile.large() {
		l.hand.W, l.log = boardW, canvas.At(l.intents.X, l.hand.Y, l.intents.W, hand)
	}
	return l
}

// tileFor returns the size of a battle's tiles: a small map gets larger ones, where its box has room.
func (l layout) tileFor(b *view.Battle) size {
	for _, tile := range tileSizes {
		if tile.large() == l.tile.large() && b.Width*tile.w+border <= l.board.W && b.Height*tile.h+border <= l.board.H {
			return tile
		}
	}
	return l.tile
}

// cell returns the cells of a tile.
func (p *painter) cell(at def.Pos) canvas.Canvas { return p.square(at, 1) }

// whole returns the cells of a tile, and of the rest of any unit on it.
func (p *painter) whole(at def.Pos) canvas.Canvas { return p.square(p.extent(at)) }

// square returns the cells of so many tiles each way, from a top left one.
func (p *painter) square(at def.Pos, size int) canvas.Canvas {
	return p.field.Sub(canvas.At(p.x+int(at.X)*p.tile.w, p.y+int(at.Y)*p.tile.h, size*p.tile.w, size*p.tile.h))
}

// extent returns the square of the unit that covers a tile, or else the tile alone.
func (p *painter) extent(at def.Pos) (corner def.Pos, size int) {
	if u := p.shown.UnitAt(at); u != nil {
		return u.At, u.Size
	}
	return at, 1
}

// middle returns where a tile's one glyph goes, within the tile.
func (p *painter) middle() (x, y int) { return (p.tile.w - 1) / 2, (p.tile.h - 1) / 2 }

// centre returns the middle of a tile, or of the unit on it, within the board's box.
func (p *painter) centre(at def.Pos) (x, y int) {
	at, size := p.extent(at)
	return p.x + int(at.X)*p.tile.w + (size*p.tile.w-1)/2, p.y + int(at.Y)*p.tile.h + (size*p.tile.h-1)/2
}

// tiles yields every tile of the board.
func (p *painter) tiles(yield func(def.Pos) bool) {
	for y := range p.shown.Height {
		for x := range p.shown.Width {
			if !yield(def.Pos{X: int8(x), Y: int8(y)}) {
				return
			}
		}
	}
}

func tileTag(at def.Pos) canvas.Tag {
	return canvas.Tag{Kind: canvas.KindTile, N: int(at.X), M: int(at.Y)}
}

// tileSet is some of the board's tiles.
type tileSet [def.MaxHeight]uint16

func (s *tileSet) add(at def.Pos) {
	if onBoard(at) {
		s[at.Y] |= 1 << at.X
	}
}

func (s *tileSet) has(at def.Pos) bool { return onBoard(at) && s[at.Y]>>at.X&1 != 0 }

func onBoard(at def.Pos) bool {
	return at.X >= 0 && at.Y >= 0 && at.X < def.MaxWidth && at.Y < def.MaxHeight
}

// survey notes which tiles have something on them.
func (p *painter) survey() {
	b := p.shown
	take := func(at def.Pos) {
		p.taken.add(at)
		p.covered.add(at)
	}
	for i := range b.Units {
		u := &b.Units[i]
		for n := range u.Size * u.Size {
			take(def.Pos{X: u.At.X + int8(n%u.Size), Y: u.At.Y + int8(n/u.Size)})
		}
	}
	for _, exit := range b.Exits {
		take(exit.At)
	}
	for _, loot := range b.Loot {
		take(loot.At)
	}
	for _, gate := range b.Gates {
		if len(gate.Coming)+len(gate.Waiting) > 0 {
			take(gate.At)
		}
	}
	if b.Lode != nil {
		take(b.Lode.At)
	}
	for _, t := range b.Terrain {
		for _, at := range t.Tiles {
			p.covered.add(at)
		}
	}
}

// origin returns the top left cell of a tile, within the board's box.
func (p *painter) origin(at def.Pos) (x, y int) {
	return p.x + int(at.X)*p.tile.w, p.y + int(at.Y)*p.tile.h
}

// tileAt returns the tile that a cell of the board's box lies on, if any.
func (p *painter) tileAt(x, y int) (at def.Pos, ok bool) {
	at = def.Pos{X: int8((x - p.x) / p.tile.w), Y: int8((y - p.y) / p.tile.h)}
	return at, x >= p.x && y >= p.y && p.shown.Has(at)
}
