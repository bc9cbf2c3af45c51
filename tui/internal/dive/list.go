package dive

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// detailList is a list, with the details of the selected row beside it.
type detailList struct {
	widget.Menu
	tab present.Tab
}

// fill replaces the rows, and keeps the cursor where it can.
func (l *detailList) fill(tab present.Tab) {
	l.tab, l.Items = tab, make([]widget.Item, len(tab.Items))
	l.Cursor = max(min(l.Cursor, len(tab.Items)-1), 0)
}

// current returns the row under the cursor, which is blank if there is none.
func (l *detailList) current() present.Item {
	if len(l.Items) == 0 {
		return present.Item{}
	}
	return l.tab.Items[l.Cursor]
}

func (l *detailList) draw(list, detail canvas.Canvas) {
	th := list.Theme()
	if len(l.Items) == 0 {
		list.Inset(1, 0).Paragraph(0, canvas.Left, th.Dim.Span(l.tab.Empty))
	}
	for i, item := range l.tab.Items {
		l.Items[i] = menuItem(th, item)
	}
	l.Draw(list)
	sheet := render.StyledSheet(th, l.current().Sheet)
	sheet.Draw(detail)
	if _, rest := detail.SplitY(sheet.Height(detail.W())); rest.H() >= art.PictureHeight {
		drawPicture(rest.Inset(0, 1), l.current())
	}
}

// drawSplit draws the list and the detail on either side of a rule.
func (l *detailList) drawSplit(c canvas.Canvas) {
	list, detail := c.SplitX(c.W() * 2 / 5)
	rule, detail := detail.SplitX(3)
	rule.Inset(1, 0).Fill('│', c.Theme().Frame)
	l.draw(list, detail)
}

func menuItem(th *theme.Theme, item present.Item) widget.Item {
	name := render.Span(th, item.Name)
	row := widget.Item{Label: name.Text, Style: name.Style, Detail: render.Span(th, item.Note), Disabled: item.Disabled}
	if item.Card != nil && item.Note.Text == "" {
		row.Detail = render.Cost(th, *item.Card)
	}
	if item.Relic != nil {
		row.Label, row.Style = render.RelicGlyph(th, *item.Relic).Text+" "+row.Label, render.RelicStyle(th, *item.Relic)
	}
	if item.Find != nil && item.Find.Pocketed {
		row.Label += " " + theme.GlyphPocket
	}
	return row
}

func drawPicture(c canvas.Canvas, item present.Item) {
	switch {
	case item.Card != nil:
		art.DrawLarge(c, render.CardEmblem(item.Card.Type))
	case item.Relic != nil:
		render.DrawRelic(c, *item.Relic)
	case item.Design != nil:
		render.DrawTower(c.Column(0, 2, 0), *item.Design)
		render.DrawReach(c.Column(1, 2, 0), item.Design.Reach, nil)
	case item.Find != nil && item.Find.Slot != nil:
		art.DrawLarge(c, art.Helm)
	case item.Find != nil:
		art.DrawLarge(c, art.Gem)
	}
}

// pick is a free upgrade or removal of a card.
type pick struct {
	ctx  *screen.Context
	verb string
	list detailList
}

// NewPick returns the screen that upgrades or removes a card for free.
func NewPick(ctx *screen.Context) screen.Screen {
	s := &pick{ctx: ctx}
	s.stock()
	return s
}

func (s *pick) stock() {
	verb, cards := present.Pick(s.ctx.View.Run, s.ctx.View.Pick)
	s.verb = verb
	s.list.fill(cards)
}

func (s *pick) Update(msg tea.Msg) {
	if _, played := msg.(screen.PlayMsg); played {
		s.stock()
	} else if screen.Pressed(msg) == keys.Skip {
		s.ctx.Apply(command.Command{Do: command.Skip})
	} else if screen.Choose(&s.list, msg) {
		s.ctx.Apply(s.list.current().Command)
	}
}

func (s *pick) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InRun,
		Line:    []keys.Entry{keys.UpDown("look"), keys.Confirm.As(s.verb), keys.Skip.Entry()},
		About:   "Choose a card to " + s.verb + ", at no cost. The change lasts for the run.",
	}
}

func (s *pick) Draw(c canvas.Canvas) {
	s.ctx.DrawBackdrop(c, c.W()/2, c.H())
	drawPicker(c, present.Capitalize(s.verb)+" a Card", &s.list, s.ctx.KeyButton(keys.Skip, "Skip"))
}

// drawPicker draws a list to choose from as a sheet over c, with the way out under it.
func drawPicker(c canvas.Canvas, title string, list *detailList, out widget.Button) {
	in := widget.Modal(c, screen.ScaleWidth(c, 80, 96), min(c.H(), 25), title, theme.Style{})
	list.drawSplit(in.Sub(canvas.At(0, 1, in.W(), in.H()-3)))
	widget.Buttons(in, in.H()-1, out)
}
