package term

import (
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// cell is one column of one row. A wide character's second cell has no text.
type cell struct {
	text string
	pen  pen
}

// blank reports whether c shows nothing but its background.
func (c cell) blank() bool { return c.text == " " && c.pen.attrs&showsOnBlank == 0 }

// ambiguousWidth reports whether c is an emoji of several code points, on whose width terminals disagree.
func (c cell) ambiguousWidth() bool { return len(c.text) > utf8.UTFMax }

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
		text, width := line[:1], 1
		if line[0] < ' ' || line[0] > '~' || len(line) > 1 && line[1] >= utf8.RuneSelf {
			text, width = firstChar(line)
		}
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

// Narrow reports whether r is one cell wide on every terminal, and joins with nothing before it.
func Narrow(r rune) bool {
	return r >= ' ' && r <= '~' || r >= 0xa1 && r < 0x2b0 && r != 0xad ||
		r >= 0x2190 && r < 0x2300 || r >= 0x2500 && r < 0x25fd
}

// firstChar returns the first character of text. With a width of 0 it is not to be shown.
func firstChar(text string) (char string, width int) {
	r, size := utf8.DecodeRuneInString(text)
	if r < ' ' || r >= ansi.DEL && r < 0xa0 || r == utf8.RuneError && size == 1 {
		return text[:size], 0
	}
	if next, _ := utf8.DecodeRuneInString(text[size:]); Narrow(r) && (size == len(text) || next < utf8.RuneSelf || Narrow(next)) {
		return text[:size], 1
	}
	if char, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth); char == "" || !utf8.ValidString(char) {
		return text[:size], 0
	}
	return char, min(width, 2)
}
