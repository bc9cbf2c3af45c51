package fight

import (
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
	} else if screen.Choose(&f.choice, msg) {
		index, _ := f.choice.Focus()
		if f.ctx.Apply(command.Command{Do: command.Choose, Index: index}) {
			f.choice = widget.Choice{}
		}
	}
}

// drawChoice lays the options over the lower part of the screen, so that the board stays in sight.
func (f *fight) drawChoice(c canvas.Canvas) {
	const width, margins, indent = 64, 6, 4
	th, options := c.Theme(), f.battle().Options
	rows := 0
	for _, o := range options {
		rows += 1 + len(canvas.Wrap(o.Text, width-margins-indent))
	}
	c.Zone(canvas.Tag{}, "")
	_, lower := c.SplitY(-max(rows+2, c.H()*2/5))
	sheet, y := widget.Modal(lower, width, rows+2, "Choose", theme.Style{}), 0
	for i, o := range options {
		top, label := y, th.Bright
		if o.Refusal != "" {
			label = th.Dim
		}
		sheet.Spans(2, y, th.Key.Span(strconv.Itoa(i+1)+" "), label.Span(o.Label+"  "), th.Warning.Span(o.Refusal))
		_, text := sheet.SplitX(indent)
		y = text.Paragraph(y+1, canvas.Left, render.Prose(th, o.Text)...)
		item := sheet.Sub(canvas.At(0, top, sheet.W(), y-top))
		if f.choice.On(i) {
			item.Text(0, 0, theme.GlyphPointer, th.Accent)
			item.Tint(th.Selection)
		}
		item.Zone(canvas.Tag{Kind: canvas.KindItem, N: i}, "")
	}
}
