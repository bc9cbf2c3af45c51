package term

import (
	"strconv"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// stroke is a run of cells that one pen can write. A blank one needs only the pen's background.
type stroke struct {
	x, end, y int
	pen       pen
	blank     bool
}

// bridge is the most unchanged bytes that are cheaper written again than jumped.
const bridge = 3

// appendStrokes appends the strokes that turn the row was into is.
func appendStrokes(strokes []stroke, was, is []cell, y int) []stroke {
	for x := 0; x < len(is); x++ {
		if was[x] == is[x] {
			continue
		}
		s := stroke{x: x, y: y, blank: true}
		for trial, gap := s, 0; x < len(is) && gap <= bridge && trial.take(is[x]); x++ {
			if gap += len(is[x].text); was[x] != is[x] || is[x].text == "" && gap == 0 {
				trial.end = x + 1
				s, gap = trial, 0
			}
		}
		strokes, x = append(strokes, s), s.end-1
	}
	return strokes
}

// take reports whether the stroke's pen can write c too, and settles the pen if c needs it.
func (s *stroke) take(c cell) bool {
	switch {
	case s.end > 0 && s.pen.bg != c.pen.bg:
		return false
	case c.blank():
		s.pen.bg = c.pen.bg
		return s.pen.attrs&showsOnBlank == 0
	case s.blank && (s.end == 0 || c.pen.attrs&showsOnBlank == 0):
		s.pen, s.blank = c.pen, false
	}
	return s.pen == c.pen
}

// plotter knows where the terminal's cursor is and which pen it holds, from
// one frame to the next, and gathers the codes that write strokes.
type plotter struct {
	x, y  int
	pen   pen
	codes []byte
}

// lost is the column of a cursor whose place terminals disagree on.
const lost = -1

// mostSorted is the most strokes whose order is worth the time to better.
const mostSorted = 128

// bringCheapest swaps the stroke that takes the fewest bytes to begin to the front.
func (p *plotter) bringCheapest(strokes []stroke) {
	if len(strokes) > mostSorted {
		return
	}
	best, least := 0, p.cost(&strokes[0])
	for i := 1; i < len(strokes); i++ {
		if cost := p.cost(&strokes[i]); cost < least {
			best, least = i, cost
		}
	}
	strokes[0], strokes[best] = strokes[best], strokes[0]
}

// cost estimates the bytes that come before a stroke's text.
func (p *plotter) cost(s *stroke) (bytes int) {
	const jump, slide, colour, attr = 7, 4, 11, 4
	if s.y != p.y {
		bytes += jump
	} else if s.x != p.x {
		bytes += slide
	}
	want := p.penFor(s)
	if want.fg != p.pen.fg {
		bytes += colour
	}
	if want.bg != p.pen.bg {
		bytes += colour
	}
	if want.attrs != p.pen.attrs {
		bytes += attr
	}
	return bytes
}

func (p *plotter) penFor(s *stroke) pen {
	if s.blank {
		return pen{p.pen.fg, s.pen.bg, p.pen.attrs &^ showsOnBlank}
	}
	return s.pen
}

// plot writes a stroke of a row.
func (p *plotter) plot(s stroke, row []cell) {
	p.move(s.x, s.y)
	p.pick(p.penFor(&s))
	for x := s.x; x < s.end; x++ {
		if text := row[x].text; text != "" {
			p.move(x, s.y)
			p.codes = append(p.codes, text...)
			_, size := utf8.DecodeRuneInString(text)
			if p.x++; p.x == len(row) || size < len(text) || row[p.x].text == "" {
				p.x = lost
			}
		}
	}
}

func (p *plotter) move(x, y int) {
	switch {
	case p.x == lost || p.y != y && p.x != x:
		p.codes = append(strconv.AppendInt(append(p.codes, "\x1b["...), int64(y+1), 10), ';')
		p.codes = append(strconv.AppendInt(p.codes, int64(x+1), 10), 'H')
	case p.y != y:
		p.slide(y-p.y, 'A', 'B')
	case p.x != x:
		p.slide(x-p.x, 'D', 'C')
	}
	p.x, p.y = x, y
}

// slide moves the cursor along a row or a column.
func (p *plotter) slide(by int, back, forth byte) {
	if by < 0 {
		by, forth = -by, back
	}
	if p.codes = append(p.codes, "\x1b["...); by > 1 {
		p.codes = strconv.AppendInt(p.codes, int64(by), 10)
	}
	p.codes = append(p.codes, forth)
}

// pick changes the pen, saying only what differs.
func (p *plotter) pick(to pen) {
	from := p.pen
	if from == to {
		return
	}
	p.pen, p.codes = to, append(p.codes, "\x1b["...)
	switch off := from.attrs &^ to.attrs; {
	case off&^weights != 0 || to == pen{}:
		p.params(ansi.AttrReset)
		from = pen{}
	case off != 0:
		p.params(ansi.AttrNormalIntensity)
		from.attrs &^= weights
	}
	for n := ansi.AttrBold; n <= ansi.AttrStrikethrough; n++ {
		if (to.attrs&^from.attrs)>>n&1 != 0 {
			p.params(n)
		}
	}
	if to.fg != from.fg {
		p.dip(ansi.AttrBlackForegroundColor, to.fg)
	}
	if to.bg != from.bg {
		p.dip(ansi.AttrBlackBackgroundColor, to.bg)
	}
	p.codes[len(p.codes)-1] = 'm'
}

// dip appends an ink's parameters, for the layer whose first one is black.
func (p *plotter) dip(black int, i ink) {
	const extended, usual, bright = 8, 9, 60
	switch value := int(i & inkValue); i &^ inkValue {
	case basicInk:
		p.params(black + value%8 + value/8*bright)
	case indexedInk:
		p.params(black+extended, 5, value)
	case rgbInk:
		p.params(black+extended, 2, value>>16, value>>8&0xff, value&0xff)
	default:
		p.params(black + usual)
	}
}

func (p *plotter) params(params ...int) {
	for _, n := range params {
		p.codes = append(strconv.AppendInt(p.codes, int64(n), 10), ';')
	}
}
