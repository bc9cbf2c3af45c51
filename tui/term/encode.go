package term

import (
	"math"
	"unicode/utf8"
)

// drawState is what a terminal keeps from one code to the next: its cursor and its pen.
type drawState struct {
	at  position
	pen pen
}

// cost is about the bytes that it takes to turn h into to.
func (h drawState) cost(to drawState) int { return h.at.moveCost(to.at) + h.pen.changeCost(to.pen) }

// encoder tracks the terminal's cursor and pen from one frame to the next, and gathers
// the codes that write strokes.
type encoder struct {
	drawState
	codes []byte
}

// encode writes a stroke on a screen of the given width.
func (p *encoder) encode(s *stroke, width int) {
	with := s.penAfter(p.pen)
	p.move(s.from)
	p.codes, p.pen = p.pen.appendChange(p.codes, with), with
	if s.erased {
		p.codes = finish(appendParams(append(p.codes, "\x1b["...), len(s.cells)), 'X')
		return
	}
	for i, c := range s.cells {
		if c.text == "" {
			p.at.x = unknownColumn // after a wide character
			continue
		}
		at := position{s.from.x + i, s.from.y}
		p.move(at)
		if c.ambiguousWidth() && i+1 < len(s.cells) && s.cells[i+1].text == "" {
			// Where it is drawn narrow, its second cell would keep what it held.
			p.codes, p.at.x = append(p.codes, "  "...), unknownColumn
			p.move(at)
		}
		p.codes = append(p.codes, c.text...)
		_, size := utf8.DecodeRuneInString(c.text)
		if p.at.x++; p.at.x == width || size < len(c.text) {
			p.at.x = unknownColumn
		}
	}
}

func (p *encoder) move(to position) {
	if p.at != to {
		p.codes, p.at = p.at.appendMove(p.codes, to), to
	}
}

// position is where the cursor is.
type position struct{ x, y int }

// unknownColumn is the column of a cursor whose place terminals disagree on.
const unknownColumn = -1

// appendMove appends the shortest codes that take the cursor from s to another spot.
func (s position) appendMove(codes []byte, to position) []byte {
	if s.relativeCost(to) < to.absoluteCost() {
		return columns.appendRelative(rows.appendRelative(codes, to.y-s.y), to.x-s.x)
	}
	return finish(appendParams(append(codes, "\x1b["...), to.y+1, to.x+1), 'H')
}

// moveCost is the bytes that appendMove takes.
func (s position) moveCost(to position) int { return min(s.relativeCost(to), to.absoluteCost()) }

// absoluteCost is the bytes that it takes to reach s from anywhere.
func (s position) absoluteCost() int { return len("\x1b[;H") + digits(s.x+1) + digits(s.y+1) }

// relativeCost is the bytes that it takes to move by rows and then by columns.
func (s position) relativeCost(to position) int {
	if s.x == unknownColumn {
		return math.MaxInt
	}
	return rows.cost(to.y-s.y) + columns.cost(to.x-s.x)
}

func digits(n int) int { return 1 + min(n/10, 1) + min(n/100, 1) }

// axis holds the codes that move the cursor back and forth along it.
type axis struct{ back, forth moveCodes }

// moveCodes is the code for one cell, and the last byte of that for several.
type moveCodes struct {
	one     string
	several byte
}

// A line feed would be shorter than an index, but some SSH servers add a return to it.
var (
	rows    = axis{moveCodes{"\x1bM", 'A'}, moveCodes{"\x1bD", 'B'}}
	columns = axis{moveCodes{"\b", 'D'}, moveCodes{"\x1b[C", 'C'}}
)

// plan returns the way and the length of a move, and whether it is shorter a cell at a time.
func (a *axis) plan(by int) (w *moveCodes, cells int, singly bool) {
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

func (a *axis) appendRelative(codes []byte, by int) []byte {
	w, cells, singly := a.plan(by)
	if !singly {
		return finish(appendParams(append(codes, "\x1b["...), cells), w.several)
	}
	for range cells {
		codes = append(codes, w.one...)
	}
	return codes
}
