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

// shop is a shop's stock and services, as one list.
type shop struct {
	ctx  *screen.Context
	list detailList
	// targets lists what a service could be done to, while one is being chosen.
	targets *detailList
}

// NewShop returns the screen of a shop.
func NewShop(ctx *screen.Context) screen.Screen {
	s := &shop{ctx: ctx}
	s.stock()
	return s
}

func (s *shop) stock() {
	run, wares := s.ctx.View.Run, s.ctx.View.Shop
	var items []present.Item
	for i := range wares.Stock {
		items = append(items, present.Ware(run, wares, i))
	}
	s.list.fill(present.Tab{Items: append(items, present.Services(run, wares, s.ctx.Legal())...)})
}

func (s *shop) Update(msg tea.Msg) {
	action := screen.Pressed(msg)
	_, played := msg.(screen.PlayMsg)
	switch {
	case played:
		s.stock()
	case s.targets != nil:
		if action == keys.Back || screen.Choose(s.targets, msg) && s.ctx.Apply(s.targets.current().Command) {
			s.targets = nil
		}
	case action == keys.Skip:
		s.ctx.Apply(command.Command{Do: command.Leave})
	case action == keys.Back:
		s.ctx.Open(screen.PagePause)
	case !screen.Choose(&s.list, msg):
	case s.list.current().Command.Do == command.Buy:
		s.ctx.Apply(s.list.current().Command)
	default:
		s.targets = new(detailList)
		s.targets.fill(present.ServiceItems(s.ctx.View.Run, s.ctx.View.Shop, s.list.current().Command.Do))
	}
}

func (s *shop) Keys() screen.Keys {
	k := screen.Keys{
		Context: keys.InRun,
		Line:    []keys.Entry{keys.UpDown("look"), keys.Confirm.As("buy"), keys.Skip.As("leave")},
		About:   "Gold that you spend here is not banked. Parts go to your inventory, for the Assembly that follows.",
	}
	if s.targets != nil {
		k.Line = []keys.Entry{keys.UpDown("look"), keys.Confirm.Entry(), keys.Back.Entry()}
	} else if s.list.current().Command.Do != command.Buy {
		k.Line[1] = keys.Confirm.As("choose")
	}
	return k
}

func (s *shop) Draw(c canvas.Canvas) {
	th, wares := c.Theme(), s.ctx.View.Shop
	width, height, stall := screen.ScaleWidth(c, 78, 96), 25, art.PictureHeight
	if screen.IsHuge(c) {
		width, height, stall = 120, 34, 2*stall
	}
	in := s.ctx.DrawBackdrop(c, width, height)
	left, right := in.SplitX(in.W() * 9 / 20)
	list := left.Box(canvas.Rounded, th.Fade(th.Floor.Shop, 0.35), th.Floor.Shop.Bold().Span(wares.Name))
	left.Caption(0, canvas.Right, render.Gold(th, s.ctx.View.Run.Gold))
	list, foot := list.SplitY(-1)
	widget.Buttons(foot, 0, s.ctx.KeyButton(keys.Skip, "Leave shop"), s.ctx.KeyButton(keys.Deck, "Deck"))
	if list.H() >= len(s.list.Items)+2 {
		list = list.Inset(0, 1)
	}

	_, right = right.SplitX(1)
	quote := canvas.Rows(wares.Text, right.W())
	front, detail := right.SplitY(stall + max(min(in.H()-21, 3), quote, 1))
	picture, words := front.SplitY(stall)
	art.DrawLarge(picture, art.Shop)
	words.Paragraph(min(words.H()-quote, 1), canvas.Center, th.Dim.Span(wares.Text))
	// A long description slides up over the stall.
	if rows := render.StyledSheet(th, s.list.current().Sheet).MinHeight(detail.W()-4) + 2; rows > detail.H() {
		_, detail = right.SplitY(-min(rows, right.H()))
		detail.Clear(theme.Style{})
	}
	s.list.draw(list, widget.Panel(detail, "", false))

	if s.targets != nil {
		service := menuItem(th, s.list.current())
		title := service.Label
		if service.Detail.Text != "" {
			title += " · " + service.Detail.Text
		}
		drawPicker(c, title, s.targets, s.ctx.KeyButton(keys.Back, "Back"))
	}
}
