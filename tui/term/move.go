package term

import "math"

// spot is where the cursor is.
type spot struct{ x, y int }

// lost is the column of a cursor whose place terminals disagree on.
const lost = -1

// appendMove appends the shortest codes that take the cursor from s to another spot.
func (s spot) appendMove(codes []byte, to spot) []byte {
	if s.slideCost(to) < to.jumpCost() {
		return columns.appendSlide(rows.appendSlide(codes, to.y-s.y), to.x-s.x)
	}
	return finish(appendParams(append(codes, "\x1b["...), to.y+1, to.x+1), 'H')
}

// moveCost is the bytes that appendMove takes.
func (s spot) moveCost(to spot) int { return min(s.slideCost(to), to.jumpCost()) }

// jumpCost is the bytes that it takes to reach s from anywhere.
func (s spot) jumpCost() int { return len("\x1b[;H") + digits(s.x+1) + digits(s.y+1) }

// slideCost is the bytes that it takes to move by rows and then by columns.
func (s spot) slideCost(to spot) int {
	if s.x == lost {
		return math.MaxInt
	}
	return rows.cost(to.y-s.y) + columns.cost(to.x-s.x)
}

func digits(n int) int { return 1 + min(n/10, 1) + min(n/100, 1) }

// axis holds the codes that move the cursor back and forth along it.
type axis struct{ back, forth way }

// way is the code for one cell, and the last byte of that for several.
type way struct {
	one     string
	several byte
}

// A line feed would be shorter than an index, but some SSH servers add a return to it.
var (
	rows    = axis{way{"\x1bM", 'A'}, way{"\x1bD", 'B'}}
	columns = axis{way{"\b", 'D'}, way{"\x1b[C", 'C'}}
)

// plan returns the way and the length of a move, and whether it is shorter a cell at a time.
func (a *axis) plan(by int) (w *way, cells int, singly bool) {
	if w, cells = &a.forth, by; by < 0 {
		w, cells = &a.back, -by
	}
	return w, cells, cells*len(w.one) <= len("\x1b[1A")
}

func (a *axis) cost(by int) int {
	w, cells, singly := a.plan(by)
	if singly {
		return cells * len(w.one)
	}
	return len("\x1b[A") + digits(cells)
}

func (a *axis) appendSlide(codes []byte, by int) []byte {
	w, cells, singly := a.plan(by)
	if !singly {
		return finish(appendParams(append(codes, "\x1b["...), cells), w.several)
	}
	for range cells {
		codes = append(codes, w.one...)
	}
	return codes
}
