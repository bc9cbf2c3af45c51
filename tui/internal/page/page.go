// Package page holds what the pages behind the title and the camp are made of:
// a frame with a heading, a list with buttons, and a question that is answered
// by typing.
package page

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/theme"
)

// The largest that a page grows, and the rows of its body from which it has its large layout.
const (
	maxWidth, maxHeight = 112, 38
	largeHeight         = 28
)

// Header is the top of a page.
type Header struct {
	Title   string
	Colours theme.Gradient
	// Aside is shown at the right of the title, such as the bank or a count.
	Aside []theme.Span
}

// Frame covers c with the shaft, and draws a heading and a way back. It returns
// the body of the page, which is at least 78 by 20.
func Frame(c canvas.Canvas, biome theme.Biome, head Header) canvas.Canvas {
	th := c.Theme()
	width := min(screen.MinWidth-2+(c.W()-screen.MinWidth)*11/20, maxWidth)
	c.Clear(theme.Style{})
	art.Shaft(c, biome, 0, width+2)
	in := c.Centered(width, maxHeight)
	large := in.H() >= largeHeight+art.HeadlineHeight+2
	if large {
		_, in = in.SplitY(art.Headline(in, 1, head.Title, head.Colours))
	}
	top, body := in.SplitY(1)
	top = top.Inset(1, 0)
	x := top.Spans(0, 0, th.Key.Span("◂"), th.Dim.Span(" Back"))
	top.Sub(canvas.At(0, 0, x, 1)).Zone(keys.Back.Tag(), "")
	if !large {
		x = top.Spans(x, 0, th.Frame.Span(" │ "), th.Accent.Bold().Span(head.Title))
	}
	_, aside := top.SplitX(x + 1)
	aside.Line(0, canvas.Right, head.Aside...)
	return body
}

// Large reports whether the body of a page has room for its large layout.
func Large(body canvas.Canvas) bool { return body.H() >= largeHeight }

// Panel frames c as a tinted panel with an edge in a style's colour, and
// returns the inside, less a column of margin on each side.
func Panel(c canvas.Canvas, edge theme.Style) canvas.Canvas {
	th := c.Theme()
	c.Inset(1, 1).Clear(th.Panel)
	return c.Box(canvas.Rounded, th.Fade(theme.Style{Fg: edge.Fg}, 0.4)).Inset(1, 0)
}

// Heading draws a title on the first row of c, with a rule after it.
func Heading(c canvas.Canvas, title theme.Span) {
	_, rule := c.Row(0).SplitX(c.Spans(0, 0, title) + 1)
	rule.Fill('─', c.Theme().Frame)
}

// Empty says in the middle of c, under a picture, why there is nothing to list.
func Empty(c canvas.Canvas, picture art.Picture, lead, text string) {
	th := c.Theme()
	above, below := c.Centered(52, art.PictureHeight+5).SplitY(-4)
	art.Draw(above, picture)
	below.Line(0, canvas.Center, th.Bright.Span(lead))
	below.Paragraph(1, canvas.Center, th.Dim.Span(text))
}

// DrawRight draws spans at the right end of a row, and returns the room left of them.
func DrawRight(row canvas.Canvas, spans ...theme.Span) canvas.Canvas {
	row.Line(0, canvas.Right, spans...)
	return row.Sub(canvas.At(0, 0, row.W()-canvas.SpansWidth(spans...)-1, row.H()))
}

// SplitColumns cuts a row into cells of the given widths, with a column between each
// two. Those of width 0 share what is left.
func SplitColumns(row canvas.Canvas, widths ...int) []canvas.Canvas {
	left, shares := row.W()-len(widths)+1, 0
	for _, width := range widths {
		if left -= width; width == 0 {
			shares++
		}
	}
	cells, x := make([]canvas.Canvas, len(widths)), 0
	for i, width := range widths {
		if width == 0 {
			width = max(left, 0) / shares
			left, shares = left-width, shares-1
		}
		cells[i] = row.Sub(canvas.At(x, 0, width, row.H()))
		x += width + 1
	}
	return cells
}

// The zones of this package's parts. A page numbers its own from KindOwn.
const (
	kindRow = canvas.KindCustom + iota
	kindButton
	KindTab
	KindOwn
)

// SwitchTab returns which of n tabs is open after msg, and whether msg asked for one:
// by a click on a zone of [KindTab], or by Next or Previous. With arrows, Left and Right do too.
func SwitchTab(msg tea.Msg, open, n int, arrows bool) (next int, asked bool) {
	click, _ := msg.(screen.ClickMsg)
	switch action := screen.Pressed(msg); {
	case click.Tag.Kind == KindTab:
		return click.Tag.N, true
	case action == keys.Next, arrows && action == keys.Right:
		return (open + 1) % n, true
	case action == keys.Previous, arrows && action == keys.Left:
		return (open + n - 1) % n, true
	}
	return open, false
}
