package term

// stroke is a run of cells that one pen can write, or that one code erases.
type stroke struct {
	from  position
	cells []cell
	pen   pen
	// A blank stroke needs only the pen's background.
	blank, erased bool
}

const (
	// maxGap is the most unchanged bytes that are cheaper written again than jumped.
	maxGap = len("\x1b[2C")
	// eraseCost is the bytes of the code that erases a run of blanks.
	eraseCost = len("\x1b[10X")
)

// appendStrokes appends the strokes that turn the row was into is.
func appendStrokes(strokes []stroke, was, is []cell, y int, erases bool) []stroke {
	for x := 0; x < len(is); {
		if was[x] == is[x] {
			x++
			continue
		}
		s := stroke{from: position{x, y}, pen: pen{bg: is[x].pen.bg}, blank: true}
		if n := erasable(was[x:], is[x:]); erases && n > 0 {
			s.cells, s.erased = is[x:x+n], true
		} else {
			s.extend(was[x:], is[x:], erases)
		}
		strokes, x = append(strokes, s), x+len(s.cells)
	}
	return strokes
}

// erasable returns how many cells at the start of the rest of a row are shorter erased than written.
func erasable(was, is []cell) (n int) {
	// tmux counts erased cells at the end of a row as unused, and its captures lose their colour.
	for x := 0; x < len(is)-1 && is[x].blank() && is[x] == is[0]; x++ {
		if was[x] != is[x] {
			n = x + 1
		}
	}
	// Erasing leaves the cursor behind, and it takes another code to go on.
	if goesOn := was[n] != is[n] && is[n].pen.bg == is[0].pen.bg; n <= eraseCost || goesOn && n <= 2*eraseCost {
		return 0
	}
	return n
}

// extend gives s as much of the rest of a row as is worth writing with one pen.
func (s *stroke) extend(was, is []cell, erases bool) {
	trial, gap := *s, 0
	for x := 0; x < len(is) && gap <= maxGap && trial.take(is[x]); x++ {
		changed := was[x] != is[x]
		if erases && changed && x > 0 && !is[x-1].blank() && erasable(was[x:], is[x:]) > 0 {
			return
		}
		if gap += len(is[x].text); changed || is[x].text == "" && gap == 0 {
			trial.cells = is[:x+1]
			*s, gap = trial, 0
		}
	}
}

// take reports whether the stroke's pen can write c too, and settles the pen if c needs it.
func (s *stroke) take(c cell) bool {
	switch {
	case s.pen.bg != c.pen.bg:
		return false
	case c.blank():
		return s.pen.attrs&showsOnBlank == 0
	case s.blank && (s.cells == nil || c.pen.attrs&showsOnBlank == 0):
		s.pen, s.blank = c.pen, false
	}
	return s.pen == c.pen
}

// penAfter returns the pen for s that differs least from the one held.
func (s *stroke) penAfter(held pen) pen {
	if s.blank {
		return pen{held.fg, s.pen.bg, held.attrs &^ showsOnBlank}
	}
	return s.pen
}

// end returns the state after s is written, supposing that the cursor's place is still known.
func (s *stroke) end() drawState {
	if s.erased {
		return drawState{s.from, s.pen}
	}
	return drawState{position{s.from.x + len(s.cells), s.from.y}, s.pen}
}
