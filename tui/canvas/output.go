package canvas

import (
	"bytes"
	"strconv"
	"unicode/utf8"

	"lodefall/tui/theme"
)

// String returns the frame as lines of its full width, styled for the theme's
// terminal. Each line stands alone, and says only what changes along it.
func (b *Buffer) String() string {
	out := b.out[:0]
	for y := range b.h {
		if y > 0 {
			out = append(out, '\n')
		}
		out = b.appendRow(out, b.row(y))
	}
	b.out = out
	return string(out)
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
	case at.cluster != 0:
		return append(out, b.clusters[at.cluster-1]...)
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
