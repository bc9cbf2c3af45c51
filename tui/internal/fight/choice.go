package fight

import (
	"cmp"
	"fmt"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// choosing reports whether a Choice holds up the phase.
func (f *fight) choosing() bool {
	return f.ctx.View.Screen == view.ScreenBattle && f.battle().Hold == view.HoldChoice && !f.ctx.Clock.Held()
}

func (f *fight) choose(msg tea.Msg) {
	f.choice.Count, f.choice.Kind = len(f.battle().Options), canvas.KindItem
	if screen.Pressed(msg) == keys.Undo {
		f.ctx.Apply(command.Command{Do: command.Undo})
	} else if screen.Pressed(msg) == keys.PageDown {
		f.choice.Point(f.choice.Tag(f.nextPage))
	} else if screen.Choose(&f.choice, msg) {
		index, _ := f.choice.Focus()
		if f.ctx.Apply(command.Command{Do: command.Choose, Index: index}) {
			f.choice = widget.Choice{}
		}
	}
}

// optionSpans returns an option's label and words, to be wrapped.
func optionSpans(th *theme.Theme, o view.Option) []theme.Span {
	spans := []theme.Span{th.Bright.Span(o.Label + "  ")}
	if o.Refusal != "" {
		spans = []theme.Span{th.Dim.Span(o.Label + "  "), th.Warning.Span(o.Refusal + " ")}
	}
	if o.Card != nil {
		spans = append(spans, render.Cost(th, *o.Card), theme.Span{Text: " "})
	}
	return append(spans, render.Prose(th, o.Text)...)
}

// paginate splits things of some heights into pages of so many rows, and returns where each page starts, and then the count.
func paginate(heights []int, rows int) []int {
	starts, used := []int{0}, 0
	for i, height := range heights {
		if used += height; used > rows && i > 0 {
			starts, used = append(starts, i), height
		}
	}
	return append(starts, len(heights))
}

// drawChoice lays the options over the lower part of the screen, so that the board stays in sight. Many take pages.
func (f *fight) drawChoice(c canvas.Canvas) {
	const width, margins, indent = 78, 6, 5
	th, options := c.Theme(), f.battle().Options
	heights, rows := make([]int, len(options)), 0
	for i, o := range options {
		heights[i] = len(canvas.WrapSpans(width-margins-indent, optionSpans(th, o)...))
		rows += heights[i]
	}
	c.Zone(canvas.Tag{}, "")
	_, lower := c.SplitY(-(c.H() - c.H()*11/21))
	rows = min(rows, lower.H()-2)
	starts, page := paginate(heights, rows), 0
	for focus, _ := f.choice.Focus(); page+2 < len(starts) && starts[page+1] <= focus; {
		page++
	}
	sheet, y := widget.Modal(lower, width, rows+2, cmp.Or(f.battle().Question, "Choose"), theme.Style{}), 0
	for i := starts[page]; i < starts[page+1]; i++ {
		item := sheet.Sub(canvas.At(0, y, sheet.W(), heights[i]))
		if i < 9 {
			item.Text(2, 0, strconv.Itoa(i+1), th.Key)
		}
		_, text := item.SplitX(indent)
		y += text.Paragraph(0, canvas.Left, optionSpans(th, options[i])...)
		if f.choice.On(i) {
			item.Text(0, 0, theme.GlyphPointer, th.Accent)
			item.Tint(th.Selection)
		}
		item.Zone(canvas.Tag{Kind: canvas.KindItem, N: i}, "")
	}
	if len(starts) > 2 {
		foot := lower.Centered(width, rows+2).Row(rows + 1)
		foot.Caption(0, canvas.Right, th.Key.Span(f.ctx.Keys.Key(keys.PageDown)), th.Text.Span(fmt.Sprintf(" page %d of %d", page+1, len(starts)-1)))
		foot.Zone(keys.PageDown.Tag(), "")
		f.nextPage = starts[(page+1)%(len(starts)-1)]
	}
}
