package dive

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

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

func (s *pick) Update(msg tea.Msg) tea.Cmd {
	if _, played := msg.(screen.PlayMsg); played {
		s.stock()
	} else if screen.Pressed(msg) == keys.Skip {
		s.ctx.Apply(command.Command{Do: command.Skip})
	} else if screen.Choose(&s.list, msg) {
		s.ctx.Apply(s.list.current().Command)
	}
	return nil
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
	drawPicker(c, present.Capital(s.verb)+" a Card", &s.list, s.ctx.KeyButton(keys.Skip, "Skip"))
}

// drawPicker draws a list to choose from as a sheet over c, with the way out under it.
func drawPicker(c canvas.Canvas, title string, list *detailList, out widget.Button) {
	in := widget.Modal(c, screen.ScaleWidth(c, 80, 96), min(c.H(), 25), title, theme.Style{})
	list.drawSplit(in.Sub(canvas.At(0, 1, in.W(), in.H()-3)))
	widget.Buttons(in, in.H()-1, out)
}
