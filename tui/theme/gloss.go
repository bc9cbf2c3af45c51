package theme

import (
	"fmt"
	"strconv"

	"github.com/charmbracelet/lipgloss"
)

// Gloss returns s as a Lip Gloss style, for a Bubbles part whose view will be
// pasted onto a canvas.
func (t *Theme) Gloss(s Style) lipgloss.Style {
	return t.renderer.NewStyle().
		Foreground(t.glossColor(s.Fg)).Background(t.glossColor(s.Bg)).
		Bold(s.Attr&Bold != 0).Faint(s.Attr&Faint != 0).Italic(s.Attr&Italic != 0).
		Underline(s.Attr&Underline != 0).Reverse(s.Attr&Reverse != 0)
}

func (t *Theme) glossColor(c Color) lipgloss.TerminalColor {
	if c != 0 && t.Rich() {
		return lipgloss.Color(fmt.Sprintf("#%06x", uint32(c&rgbMask)))
	}
	if basic, ok := c.Basic(); ok {
		return lipgloss.Color(strconv.Itoa(int(basic)))
	}
	return lipgloss.NoColor{}
}
