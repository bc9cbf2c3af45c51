package term

import "unicode/utf8"

// head is what a terminal keeps from one code to the next: its cursor and its pen.
type head struct {
	at  spot
	pen pen
}

// cost is about the bytes that it takes to turn h into to.
func (h head) cost(to head) int { return h.at.moveCost(to.at) + h.pen.changeCost(to.pen) }

// plotter follows the terminal's head from one frame to the next, and gathers
// the codes that write strokes.
type plotter struct {
	head
	codes []byte
}

// plot writes a stroke on a screen of the given width.
func (p *plotter) plot(s *stroke, width int) {
	with := s.penAfter(p.pen)
	p.move(s.from)
	p.codes, p.pen = p.pen.appendChange(p.codes, with), with
	if s.erased {
		p.codes = finish(appendParams(append(p.codes, "\x1b["...), len(s.cells)), 'X')
		return
	}
	for i, c := range s.cells {
		if c.text == "" {
			p.at.x = lost // after a wide character
			continue
		}
		at := spot{s.from.x + i, s.from.y}
		p.move(at)
		if c.disputed() && i+1 < len(s.cells) && s.cells[i+1].text == "" {
			// Where it is drawn narrow, its second cell would keep what it held.
			p.codes, p.at.x = append(p.codes, "  "...), lost
			p.move(at)
		}
		p.codes = append(p.codes, c.text...)
		_, size := utf8.DecodeRuneInString(c.text)
		if p.at.x++; p.at.x == width || size < len(c.text) {
			p.at.x = lost
		}
	}
}

func (p *plotter) move(to spot) {
	if p.at != to {
		p.codes, p.at = p.at.appendMove(p.codes, to), to
	}
}
