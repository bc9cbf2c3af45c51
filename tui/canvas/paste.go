package canvas

import (
	"image/color"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"lodefall/tui/theme"
)

// Paste draws, from (x, y), what Lip Gloss or Bubbles rendered with the styles
// of Theme.Gloss. Colours and attributes are kept; other sequences are dropped.
func (c Canvas) Paste(x, y int, rendered string) {
	parser := ansi.GetParser()
	defer ansi.PutParser(parser)
	var pen uv.Style
	for line := range strings.SplitSeq(rendered, "\n") {
		for at := x; line != ""; {
			if line[0] != ansi.ESC {
				text, _, _ := strings.Cut(line, "\x1b")
				at, line = c.Text(at, y, text, styleOf(pen)), line[len(text):]
				continue
			}
			sequence, _, size, _ := ansi.DecodeSequence(line, ansi.NormalState, parser)
			if ansi.HasCsiPrefix(sequence) && parser.Command() == 'm' {
				uv.ReadStyle(parser.Params(), &pen)
			}
			line = line[max(size, 1):]
		}
		y++
	}
}

func styleOf(pen uv.Style) theme.Style {
	style := theme.Style{Fg: colorOf(pen.Fg), Bg: colorOf(pen.Bg)}
	set := func(on bool, attr theme.Attr) {
		if on {
			style.Attr |= attr
		}
	}
	set(pen.Attrs&uv.AttrBold != 0, theme.Bold)
	set(pen.Attrs&uv.AttrFaint != 0, theme.Faint)
	set(pen.Attrs&uv.AttrItalic != 0, theme.Italic)
	set(pen.Attrs&uv.AttrReverse != 0, theme.Reverse)
	set(pen.Underline != uv.UnderlineNone, theme.Underline)
	return style
}

func colorOf(c color.Color) theme.Color {
	switch c := c.(type) {
	case nil:
		return 0
	case ansi.BasicColor:
		return theme.FromIndex(uint8(c))
	}
	r, g, b, _ := c.RGBA()
	return theme.RGB(r>>8<<16 | g>>8<<8 | b>>8)
}
