package term

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// pen is a style, as a terminal keeps it.
type pen struct {
	fg, bg color
	attrs  uint16 // bit n is set by the parameter n
}

// color is a colour: its kind above its value. Zero is the terminal's default.
type color uint32

const (
	basicColor   color = 1 << 24
	indexedColor color = 2 << 24
	rgbColor     color = 3 << 24
	colorValue   color = 1<<24 - 1

	// attrOff, added to the parameter of any attribute but the weights, turns it off.
	attrOff     = 20
	weightAttrs = 1<<ansi.AttrBold | 1<<ansi.AttrFaint
	// showsOnBlank are the attributes that a space does not hide.
	showsOnBlank = 1<<ansi.AttrUnderline | 1<<ansi.AttrReverse | 1<<ansi.AttrStrikethrough
)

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
			p.attrs &^= weightAttrs
		case n > 22 && n < 30:
			p.attrs &^= 1 << (n - attrOff)
		case n >= 30 && n <= 37 || n >= 90 && n <= 97:
			*layer = basicColor | color(n%10+n/90*8)
		case n == ansi.AttrDefaultForegroundColor:
			*layer = 0
		case n != ansi.AttrExtendedForegroundColor:
		case len(params) >= 2 && params[0] == 5:
			*layer, params = indexedColor|color(params[1]), params[2:]
		case len(params) >= 4 && params[0] == 2:
			*layer, params = rgbColor|color(params[1]<<16|params[2]<<8|params[3]), params[4:]
		}
	}
}

// appendChange appends the code that turns p into to, saying only what differs.
func (p pen) appendChange(codes []byte, to pen) []byte {
	if p == to {
		return codes
	}
	codes = append(codes, "\x1b["...)
	switch off := p.attrs &^ to.attrs; {
	case to == pen{} || off&^weightAttrs != 0 && to.bg == 0: // a terminal without colours may know no other way
		codes, p = appendParams(codes, ansi.AttrReset), pen{}
	case off&weightAttrs != 0:
		codes = appendParams(codes, ansi.AttrNormalIntensity)
		p.attrs &^= weightAttrs
	}
	for n := ansi.AttrBold; n <= ansi.AttrStrikethrough; n++ {
		if (to.attrs&^p.attrs)>>n&1 != 0 {
			codes = appendParams(codes, n)
		} else if (p.attrs&^to.attrs)>>n&1 != 0 {
			codes = appendParams(codes, attrOff+n)
		}
	}
	if to.fg != p.fg {
		codes = to.fg.appendParams(codes, ansi.AttrBlackForegroundColor)
	}
	if to.bg != p.bg {
		codes = to.bg.appendParams(codes, ansi.AttrBlackBackgroundColor)
	}
	return finish(codes, 'm')
}

// appendParams appends the colour's parameters, for the layer whose first one is black.
func (i color) appendParams(codes []byte, black int) []byte {
	const extended, usual, bright = 8, 9, 60
	switch value := int(i & colorValue); i &^ colorValue {
	case basicColor:
		return appendParams(codes, black+value%8+value/8*bright)
	case indexedColor:
		return appendParams(codes, black+extended, 5, value)
	case rgbColor:
		return appendParams(codes, black+extended, 2, value>>16, value>>8&0xff, value&0xff)
	}
	return appendParams(codes, black+usual)
}

// cost is about the bytes that it takes to set the colour.
func (i color) cost() int {
	switch i &^ colorValue {
	case indexedColor:
		return len("38;5;123;")
	case rgbColor:
		return len("38;2;12;123;12;")
	}
	return len("39;")
}

// changeCost is about the bytes that appendChange takes.
func (p pen) changeCost(to pen) int {
	if p == to {
		return 0
	}
	bytes := len("\x1b[")
	if p.fg != to.fg {
		bytes += to.fg.cost()
	}
	if p.bg != to.bg {
		bytes += to.bg.cost()
	}
	if p.attrs != to.attrs {
		bytes += len("22;")
	}
	return bytes
}

// appendParams appends a code's numbers, each with a semicolon after it.
func appendParams(codes []byte, params ...int) []byte {
	for _, n := range params {
		codes = append(strconv.AppendInt(codes, int64(n), 10), ';')
	}
	return codes
}

// finish ends a code, whose last byte takes the place of the last semicolon.
func finish(codes []byte, last byte) []byte {
	codes[len(codes)-1] = last
	return codes
}
