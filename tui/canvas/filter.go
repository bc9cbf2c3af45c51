package canvas

import "lodefall/tui/theme"

// Restyle passes the style of every cell of c through change.
func (c Canvas) Restyle(change func(theme.Style) theme.Style) {
	if c.clip.W == 0 {
		return
	}
	var from, to theme.Style // neighbours mostly share a style
	for y := range c.clip.H {
		row := c.row(y)
		for x := range row {
			if x == 0 || row[x].style != from {
				from, to = row[x].style, change(row[x].style)
			}
			row[x].style = to
		}
	}
}

// Tint lays one of the theme's tints under what has been drawn on c.
func (c Canvas) Tint(tint theme.Style) {
	c.Restyle(func(s theme.Style) theme.Style { return s.On(tint) })
}

// Fade moves c the share amount towards the background, as behind a dialog.
func (c Canvas) Fade(amount float64) {
	th := c.Theme()
	c.Restyle(func(s theme.Style) theme.Style {
		s.Bg = s.Bg.Blend(th.Background, amount)
		return th.Fade(s, amount)
	})
}

// Flash washes c with the colour of a style. With few colours, a strong flash
// reverses it instead.
func (c Canvas) Flash(style theme.Style, amount float64) {
	rich := c.Theme().Rich()
	c.Restyle(func(s theme.Style) theme.Style {
		if rich {
			s.Fg, s.Bg = s.Fg.Blend(style.Fg, amount/2), s.Bg.Blend(style.Fg, amount)
		} else if amount > 0.3 {
			s.Fg, s.Attr = style.Fg, s.Attr^theme.Reverse
		}
		return s
	})
}

// Drain takes the share amount of the colour out of what has been drawn on c.
func (c Canvas) Drain(amount float64) {
	page := c.Theme().Background
	c.Restyle(func(s theme.Style) theme.Style {
		if s.Fg = s.Fg.Blend(s.Fg.Grey(), amount); s.Bg != page {
			s.Bg = s.Bg.Blend(s.Bg.Grey(), amount)
		}
		return s
	})
}

// Shift moves what has been drawn on c by (dx, dy), for a shake or a scroll.
// Zones stay where they were.
func (c Canvas) Shift(dx, dy int) {
	b, clip := c.buf, c.clip
	if clip.W == 0 {
		return
	}
	blank := b.blank()
	for i := range clip.H {
		y := clip.Y + against(dy, i, clip.H)
		row := b.row(y)
		for j := range clip.W {
			x := clip.X + against(dx, j, clip.W)
			if clip.Contains(x-dx, y-dy) {
				row[x] = b.row(y - dy)[x-dx]
			} else {
				row[x] = blank
			}
		}
		b.mend(row)
	}
}

// against returns the i-th of n places, walking against the direction of a
// move, so that nothing is overwritten before it has been read.
func against(direction, i, n int) int {
	if direction > 0 {
		return n - 1 - i
	}
	return i
}

// mend blanks the halves of wide characters that have lost their other half.
func (b *Buffer) mend(row []cell) {
	for x := 0; x < len(row); x++ {
		wide := row[x].r < 0 && Width(b.clusters[^row[x].r]) == 2
		if wide && x+1 < len(row) && row[x+1].r == 0 {
			x++
		} else if wide || row[x].r == 0 {
			row[x].r = ' '
		}
	}
}
