package widget

import (
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
)

// Scrollbar shows in the first column of c that, of total rows, those from top
// on are in sight. Its halves can be clicked to turn the page.
func Scrollbar(c canvas.Canvas, top, total int) {
	th, h := c.Theme(), c.H()
	if total <= h {
		return
	}
	size := max(h*h/total, 1)
	start := min((top*h+total-1)/total, h-size)
	c.Sub(canvas.At(0, 0, 1, h)).Fill('│', th.Frame)
	c.Sub(canvas.At(0, start, 1, size)).Fill('█', th.Dim)
	c.Sub(canvas.At(0, 0, 1, start)).Zone(keys.PageUp.Tag(), "")
	c.Sub(canvas.At(0, start+size, 1, h)).Zone(keys.PageDown.Tag(), "")
}
