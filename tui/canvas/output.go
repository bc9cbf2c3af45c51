package canvas

import (
	"bytes"
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"

	"lodefall/tui/theme"
)

// String returns [Buffer.Lines] as one text.
func (b *Buffer) String() string { return strings.Join(b.Lines(), "\n") }

// written is the last frame's lines. Most rows stay as they were, and their sums tell which.
type written struct {
	theme *theme.Theme
	lines []string
	sums  []uint64
}

// Lines returns the frame as lines of its full width, styled for the theme's terminal.
// Each stands alone, and says only what changes along it. The slice is good until the next call.
func (b *Buffer) Lines() []string {
	last := &b.written
	if last.theme != b.theme || len(last.lines) != b.h {
		*last = written{b.theme, make([]string, b.h), make([]uint64, b.h)}
	}
	for y := range b.h {
		if sum := b.sum(b.row(y)); sum != last.sums[y] {
			b.out = b.appendRow(b.out[:0], b.row(y))
			last.lines[y], last.sums[y] = string(b.out), sum
		}
	}
	return last.lines
}

// sum hashes a row. The standard hashes take bytes, and making those would cost as much as writing the row.
func (b *Buffer) sum(row []cell) (sum uint64) {
	mix := func(x, y uint64) {
		high, low := bits.Mul64(sum^x^0x9e3779b97f4a7c15, y^0xd1b54a32d192ed03)
		sum = high ^ low
	}
	for _, at := range row {
		if at.r < 0 {
			for _, r := range b.clusters[^at.r] {
				mix(uint64(r), 0)
			}
			at.r = -1
		}
		mix(uint64(uint32(at.r))<<32|uint64(at.style.Attr), uint64(at.style.Fg)<<32|uint64(at.style.Bg))
	}
	return sum
}

// Plain returns the frame without styles or trailing spaces.
func (b *Buffer) Plain() string {
	var out []byte
	for y := range b.h {
		if y > 0 {
			out = append(out, '\n')
		}
		for _, at := range b.row(y) {
			out = b.appendChar(out, at)
		}
		out = bytes.TrimRight(out, " ")
	}
	return string(out)
}

func (b *Buffer) appendRow(out []byte, row []cell) []byte {
	var last, pen theme.Style
	for _, at := range row {
		if at.r == 0 {
			continue
		}
		if at.style != last {
			want := b.reduce(at.style)
			// A blank shows only its background.
			if at.r != ' ' || want.Bg != pen.Bg || (want.Attr|pen.Attr)&(theme.Underline|theme.Reverse) != 0 {
				out = b.appendChange(out, pen, want)
				last, pen = at.style, want
			}
		}
		out = b.appendChar(out, at)
	}
	if pen != (theme.Style{}) {
		out = append(out, "\x1b[0m"...)
	}
	return out
}

func (b *Buffer) appendChar(out []byte, at cell) []byte {
	switch {
	case at.r < 0:
		return append(out, b.clusters[^at.r]...)
	case at.r == 0:
		return out
	}
	return utf8.AppendRune(out, at.r)
}

// reduce takes out of a style what the terminal cannot show.
func (b *Buffer) reduce(s theme.Style) theme.Style {
	if b.theme.Rich() {
		return s
	}
	reduced := theme.Style{Attr: s.Attr}
	if basic, ok := s.Fg.Basic(); ok && b.theme.Profile == theme.Color16 {
		reduced.Fg = theme.RGB(0).WithBasic(basic)
	}
	return reduced
}

// attrCodes holds the code of each bit of a theme.Attr, from the lowest.
const attrCodes = "12347"

// appendChange appends the sequence that turns the style from into to.
func (b *Buffer) appendChange(out []byte, from, to theme.Style) []byte {
	if from == to {
		return out
	}
	out = append(out, "\x1b["...)
	if from.Attr&^to.Attr != 0 {
		out, from = append(out, "0;"...), theme.Style{}
	}
	for bit := range len(attrCodes) {
		if (to.Attr&^from.Attr)>>bit&1 != 0 {
			out = append(out, attrCodes[bit], ';')
		}
	}
	if to.Fg != from.Fg {
		out = b.appendColor(out, '3', to.Fg)
	}
	if to.Bg != from.Bg {
		out = b.appendColor(out, '4', to.Bg)
	}
	out[len(out)-1] = 'm'
	return out
}

// appendColor appends a colour's parameters; layer is '3' for text and '4' for background.
func (b *Buffer) appendColor(out []byte, layer byte, c theme.Color) []byte {
	switch {
	case c == 0:
		return append(out, layer, '9', ';')
	case b.theme.Profile == theme.TrueColor && !c.InCube():
		red, green, blue := c.Channels()
		return appendParams(append(out, layer, '8', ';', '2', ';'), red, green, blue)
	case b.theme.Rich():
		return appendParams(append(out, layer, '8', ';', '5', ';'), c.Indexed())
	}
	basic, _ := c.Basic()
	return appendParams(out, uint8(30+basic%8+basic/8*60))
}

func appendParams(out []byte, params ...uint8) []byte {
	for _, param := range params {
		out = append(strconv.AppendUint(out, uint64(param), 10), ';')
	}
	return out
}
