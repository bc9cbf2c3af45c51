package term

import (
	"math"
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
	const colour, attr = 11, 3
	bytes = min(jumpCost(s.x, s.y), p.slideCost(s.x, s.y))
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
func (p *plotter) plot(s stroke, row []cell, erases bool) {
	p.move(s.x, s.y)
	p.pick(p.penFor(&s))
	// tmux counts erased cells at the end of a row as unused, and its captures lose their colour.
	erases = erases && s.end < len(row)
	for x := s.x; x < s.end; x++ {
		if n := erasable(row[x:s.end]); erases && n > 0 {
			p.move(x, s.y)
			p.codes = append(strconv.AppendInt(append(p.codes, "\x1b["...), int64(n), 10), 'X')
			x += n - 1
		} else if text := row[x].text; text != "" {
			p.move(x, s.y)
			p.codes = append(p.codes, text...)
			_, size := utf8.DecodeRuneInString(text)
			if p.x++; p.x == len(row) || size < len(text) || row[p.x].text == "" {
				p.x = lost
			}
		}
	}
}

// erasable returns how many blanks cells starts with, if erasing them is shorter than writing them.
func erasable(cells []cell) (n int) {
	const code = len("\x1b[10X")
	for n < len(cells) && cells[n].blank() {
		n++
	}
	// Erasing leaves the cursor behind, and it takes another code to go on.
	if n > 2*code || n > code && n == len(cells) {
		return n
	}
	return 0
}

func digits(n int) int { return 1 + min(n/10, 1) + min(n/100, 1) }

func jumpCost(x, y int) int { return len("\x1b[;H") + digits(x+1) + digits(y+1) }

// slideCost is the bytes that it takes to move by rows and then by columns.
func (p *plotter) slideCost(x, y int) int {
	if p.x == lost {
		return math.MaxInt
	}
	return rows.cost(y-p.y) + columns.cost(x-p.x)
}

func (p *plotter) move(x, y int) {
	if p.slideCost(x, y) < jumpCost(x, y) {
		p.codes = columns.slide(rows.slide(p.codes, y-p.y), x-p.x)
	} else {
		p.codes = append(p.codes, "\x1b["...)
		p.params(y+1, x+1)
		p.codes[len(p.codes)-1] = 'H'
	}
	p.x, p.y = x, y
}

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

func (a *axis) slide(codes []byte, by int) []byte {
	w, cells, singly := a.plan(by)
	if !singly {
		return append(strconv.AppendInt(append(codes, "\x1b["...), int64(cells), 10), w.several)
	}
	for range cells {
		codes = append(codes, w.one...)
	}
	return codes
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
