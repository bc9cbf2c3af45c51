package canvas

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"lodefall/tui/term"
	"lodefall/tui/theme"
)

// Align is where a line stands in the room that it has.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// next cuts the first character off text, which is not empty. A width of 0
// means that it is not to be drawn.
func next(text string) (char string, width int) {
	r, size := utf8.DecodeRuneInString(text)
	if term.Narrow(r) {
		if following, _ := utf8.DecodeRuneInString(text[size:]); size == len(text) || term.Narrow(following) {
			return text[:size], 1
		}
	}
	if r == utf8.RuneError || !unicode.IsGraphic(r) || unicode.IsMark(r) {
		return text[:size], 0
	}
	char, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
	if !utf8.ValidString(char) || char == "" {
		return text[:size], 0
	}
	return char, min(width, 2)
}

// simple returns how many bytes at the start of text are a character and a cell each. Most text is all of such.
func simple(text string) int {
	n := 0
	for n < len(text) && text[n] >= ' ' && text[n] <= '~' {
		n++
	}
	if n > 0 && n < len(text) { // what follows may join with the last
		n--
	}
	return n
}

// Width returns how many cells text takes.
func Width(text string) (cells int) {
	for text != "" {
		size := simple(text)
		width := size
		if size == 0 {
			var char string
			char, width = next(text)
			size = len(char)
		}
		text, cells = text[size:], cells+width
	}
	return cells
}

// SpansWidth returns how many cells the spans take.
func SpansWidth(spans ...theme.Span) (cells int) {
	for _, span := range spans {
		cells += Width(span.Text)
	}
	return cells
}

// fit returns the longest start of text that takes at most room cells.
func fit(text string, room int) string {
	end := min(simple(text), max(room, 0))
	for room -= end; end < len(text); {
		char, width := next(text[end:])
		if room -= width; room < 0 {
			break
		}
		end += len(char)
	}
	return text[:end]
}

// Truncate cuts text to room cells, ending in an ellipsis if it was longer. It never cuts inside a number.
func Truncate(text string, room int) string {
	switch {
	case room <= 0:
		return ""
	case Width(text) <= room:
		return text
	}
	return strings.TrimRight(fitWhole(text, room-1), " ") + "…"
}

// Text draws text from (x, y) and returns the column after it.
func (c Canvas) Text(x, y int, text string, style theme.Style) int {
	return c.Spans(x, y, style.Span(text))
}

func (c Canvas) write(x, y int, text string, style theme.Style) int {
	for text != "" {
		if n := simple(text); n > 0 {
			c.writeSimple(x, y, text[:n], style)
			x, text = x+n, text[n:]
			continue
		}
		char, width := next(text)
		text = text[len(char):]
		if width > 0 {
			c.setChar(x, y, char, width, style)
			x += width
		}
	}
	return x
}

func (c Canvas) writeSimple(x, y int, text string, style theme.Style) {
	all := Rect{x + c.area.X, y + c.area.Y, len(text), 1}
	if shown := all.intersect(c.clip); shown.H > 0 {
		row := c.buf.row(shown.Y)
		for at := shown.X; at < shown.X+shown.W; at++ {
			c.buf.put(row, at, rune(text[at-all.X]), style)
		}
	}
}

func (c Canvas) setChar(x, y int, char string, width int, style theme.Style) {
	r, size := utf8.DecodeRuneInString(char)
	b, bx, by := c.buf, x+c.area.X, y+c.area.Y
	switch {
	case width == 1 && size == len(char):
		c.setNarrow(x, y, r, style)
	case b.theme.ASCII:
		for i := range width {
			c.setNarrow(x+i, y, r, style)
		}
	case !c.clip.Contains(bx, by) || !c.clip.Contains(bx+width-1, by):
		for i := range width {
			c.setNarrow(x+i, y, ' ', style)
		}
	default:
		b.put(b.row(by), bx, ^rune(len(b.clusters)), style)
		b.clusters = append(b.clusters, char)
		if width == 2 {
			b.put(b.row(by), bx+1, 0, style)
		}
	}
}

// Spans draws spans one after another from (x, y) and returns the column after them.
// A number that the right edge would cut gives way to an ellipsis.
func (c Canvas) Spans(x, y int, spans ...theme.Span) int {
	if room := c.clip.X + c.clip.W - c.area.X - x; cutsNumber(spans, room) {
		c.cut(x, y, room, spans)
		return x + SpansWidth(spans...)
	}
	for _, span := range spans {
		x = c.write(x, y, span.Text, span.Style)
	}
	return x
}

// Line draws spans on row y, aligned, and cut with an ellipsis if they are too
// long. It returns where they went.
func (c Canvas) Line(y int, align Align, spans ...theme.Span) Rect {
	width := SpansWidth(spans...)
	if width > c.W() {
		c.cut(0, y, c.W(), spans)
		return Rect{0, y, c.W(), 1}
	}
	x := (c.W() - width) * int(align) / int(Right)
	c.Spans(x, y, spans...)
	return Rect{x, y, width, 1}
}

// cut draws as much of spans as leaves room for an ellipsis, and the ellipsis.
func (c Canvas) cut(x, y, room int, spans []theme.Span) {
	left := len(fitWhole(join(spans), room-1))
	for i, span := range spans {
		x = c.write(x, y, span.Text[:min(left, len(span.Text))], span.Style)
		if left -= len(span.Text); left < 0 || i == len(spans)-1 {
			c.Set(x, y, '…', span.Style)
			return
		}
	}
}

// fitWhole is fit, less the start of a number that does not fit whole: "10" for "100" would be a lie.
func fitWhole(text string, room int) string {
	end := len(fit(text, room))
	for inNumber(text, end) && inNumber(text, end-1) {
		end--
	}
	return text[:end]
}

// inNumber reports whether a byte of text is a digit, or the comma or point between two.
func inNumber(text string, i int) bool {
	digit := func(i int) bool { return i >= 0 && i < len(text) && '0' <= text[i] && text[i] <= '9' }
	return digit(i) || digit(i-1) && digit(i+1) && (text[i] == ',' || text[i] == '.')
}

// cutsNumber reports whether an edge so many cells along would fall inside a number.
func cutsNumber(spans []theme.Span, room int) bool {
	size := 0
	for _, span := range spans {
		size += len(span.Text)
	}
	if room <= 0 || size <= room || SpansWidth(spans...) <= room {
		return false
	}
	text := join(spans)
	return fitWhole(text, room) != fit(text, room)
}

func join(spans []theme.Span) string {
	if len(spans) == 1 {
		return spans[0].Text
	}
	var text strings.Builder
	for _, span := range spans {
		text.WriteString(span.Text)
	}
	return text.String()
}
