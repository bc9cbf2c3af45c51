package term

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// cell is one column of one row. A wide character's second cell has no text.
type cell struct {
	text string
	pen  pen
}

// pen is a style, as a terminal keeps it.
type pen struct {
	fg, bg ink
	attrs  uint16 // bit n is set by the parameter n
}

// ink is a colour: its kind above its value. Zero is the terminal's default.
type ink uint32

const (
	basicInk   ink = 1 << 24
	indexedInk ink = 2 << 24
	rgbInk     ink = 3 << 24
	inkValue   ink = 1<<24 - 1

	weights = 1<<ansi.AttrBold | 1<<ansi.AttrFaint
	// showsOnBlank are the attributes that a space does not hide.
	showsOnBlank = 1<<ansi.AttrUnderline | 1<<ansi.AttrReverse | 1<<ansi.AttrStrikethrough
)

// blank reports whether c shows nothing but its background.
func (c cell) blank() bool { return c.text == " " && c.pen.attrs&showsOnBlank == 0 }

// readLine fills row from a line of a frame. It keeps only text and styles, so
// that no title, link or clipboard request can reach the terminal.
func readLine(row []cell, line string) {
	var now pen
	x := 0
	for line != "" && x < len(row) {
		if line[0] == ansi.ESC {
			line = now.read(line)
			continue
		}
		text, width := firstChar(line)
		line = line[len(text):]
		if x+width > len(row) {
			break
		}
		for ; width > 0; width-- {
			if row[x] = (cell{text, now}); row[x].blank() {
				row[x].pen = pen{bg: now.bg}
			}
			x, text = x+1, ""
		}
	}
	for ; x < len(row); x++ {
		row[x] = cell{text: " "}
	}
}

// simple reports whether r is one cell wide on every terminal, and joins with nothing before it.
func simple(r rune) bool {
	return r >= ' ' && r <= '~' || r >= 0xae && r < 0x2b0 || r >= 0x2190 && r < 0x2300 || r >= 0x2500 && r < 0x25fd
}

// firstChar returns the first character of text. With a width of 0 it is not to be shown.
func firstChar(text string) (char string, width int) {
	r, size := utf8.DecodeRuneInString(text)
	if r < ' ' || r >= ansi.DEL && r < 0xa0 || r == utf8.RuneError && size == 1 {
		return text[:size], 0
	}
	if next, _ := utf8.DecodeRuneInString(text[size:]); simple(r) && (size == len(text) || next < utf8.RuneSelf || simple(next)) {
		return text[:size], 1
	}
	if char, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth); char == "" || !utf8.ValidString(char) {
		return text[:size], 0
	}
	return char, min(width, 2)
}

// read takes the escape sequence that line starts with, and returns what follows it.
func (p *pen) read(line string) string {
	params := make([]int, 1, 16)
	if rest, ok := strings.CutPrefix(line, "\x1b["); ok {
	scan:
		for i := range len(rest) {
			switch c := rest[i]; {
			case c >= '0' && c <= '9':
				params[len(params)-1] = min(params[len(params)-1]*10+int(c-'0'), 255)
			case c == ';':
				params = append(params, 0)
			case c == 'm':
				p.apply(params)
				return rest[i+1:]
			default:
				break scan
			}
		}
	}
	_, _, n, _ := ansi.DecodeSequence(line, ansi.NormalState, nil)
	return line[max(n, 1):]
}

func (p *pen) apply(params []int) {
	for len(params) > 0 {
		n, layer := params[0], &p.fg
		if params = params[1:]; n/10 == 4 || n/10 == 10 {
			n, layer = n-10, &p.bg
		}
		switch {
		case n == ansi.AttrReset:
			*p = pen{}
		case n < 10:
			p.attrs |= 1 << n
		case n == ansi.AttrNormalIntensity:
			p.attrs &^= weights
		case n > 22 && n < 30:
			p.attrs &^= 1 << (n - 20)
		case n >= 30 && n <= 37 || n >= 90 && n <= 97:
			*layer = basicInk | ink(n%10+n/90*8)
		case n == ansi.AttrDefaultForegroundColor:
			*layer = 0
		case n != ansi.AttrExtendedForegroundColor:
		case len(params) >= 2 && params[0] == 5:
			*layer, params = indexedInk|ink(params[1]), params[2:]
		case len(params) >= 4 && params[0] == 2:
			*layer, params = rgbInk|ink(params[1]<<16|params[2]<<8|params[3]), params[4:]
		}
	}
}
