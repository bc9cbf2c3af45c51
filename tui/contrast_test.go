package tui_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/colorprofile"

	"lodefall/tui"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/tuitest"
	"lodefall/tui/term"
	"lodefall/tui/theme"
)

// The theme's test covers each style on each tint. This one reads real frames,
// where words also lie on washes, glows and buttons.
func TestEveryWordOnScreenHasContrast(t *testing.T) {
	for _, look := range []theme.Options{{}, {Light: true}, {Profile: theme.Color256}, {Profile: theme.Color256, Light: true}} {
		th, caps := theme.New(look), term.Caps{Profile: colorprofile.TrueColor, Light: look.Light}
		dim := map[theme.Color]bool{th.Dim.Fg: true, th.Frame.Fg: true}
		if look.Profile == theme.Color256 {
			caps.Profile = colorprofile.ANSI256
			dim = map[theme.Color]bool{theme.FromIndex(th.Dim.Fg.Indexed()): true, theme.FromIndex(th.Frame.Fg.Indexed()): true}
		}
		forScenes(t, tuitest.Setup{Config: tui.Config{Caps: caps}}, func(t *testing.T, g *tuitest.Game) {
			var buffer canvas.Buffer
			c := buffer.Begin(th, 80, 24)
			c.Paste(0, 0, g.Model().View())
			c = c.Sub(foreground(g.Frame()))
			faint := map[string]string{}
			for i := range c.W() * c.H() {
				glyph, style := c.Cell(i%c.W(), i/c.W())
				least := 4.5
				if dim[style.Fg] || style.Fg != th.Background && theme.Contrast(style.Fg, th.Background) < least {
					least = 3
				}
				if got := theme.Contrast(style.Fg, style.Bg); got < least && (unicode.IsLetter(glyph) || unicode.IsDigit(glyph)) {
					faint[fmt.Sprintf("row %d at %.1f", i/c.W(), got)] += string(glyph)
				}
			}
			if len(faint) > 0 {
				t.Errorf("%+v: %v", look, faint)
			}
		})
	}
}

// foreground returns the last dialog of a frame, behind which all is faded on
// purpose, or else the whole frame.
func foreground(frame string) canvas.Rect {
	area := canvas.At(0, 0, 80, 24)
	for y, line := range strings.Split(frame, "\n") {
		before, rest, opens := strings.Cut(line, "╔")
		if title, _, _ := strings.Cut(rest, "╗"); opens && strings.Contains(title, " ") {
			area = canvas.At(canvas.Width(before), y, canvas.Width(title), 0)
		} else if area.H == 0 && strings.Contains(line, "╚") {
			area.H = y - area.Y
		}
	}
	return area
}
