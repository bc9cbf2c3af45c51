package dive

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// deck is the overlay that shows all that the diver has.
type deck struct {
	ctx  *screen.Context
	tabs []present.Tab
	open int
	list detailList
}

// NewDeck returns the overlay that shows the deck and the inventory.
func NewDeck(ctx *screen.Context) screen.Screen {
	run := ctx.View.Run
	s := &deck{ctx: ctx, tabs: []present.Tab{
		present.Deck(run, command.None, nil), present.Towers(run), present.Parts(run), present.Haul(run), present.Effects(run), present.GlossaryTab(run),
	}}
	s.list.fill(s.tabs[0])
	return s
}

func (s *deck) Update(msg tea.Msg) {
	action := screen.Pressed(msg)
	next, switched := page.SwitchTab(msg, s.open, len(s.tabs), true)
	if index, ok := action.Pick(); ok && index < len(s.tabs) {
		next, switched = index, true
	}
	switch {
	case action == keys.Deck:
		s.ctx.Pop()
	case switched:
		s.open, s.list.Cursor = next, 0
		s.list.fill(s.tabs[next])
	default:
		screen.Choose(&s.list, msg)
	}
}

func (s *deck) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InRun, Line: []keys.Entry{keys.LeftRight("page"), keys.UpDown("look"), keys.Back.As("close")},
		About: "All that you have on this run. Parts move, and gear is put on, in Assembly.",
	}
}

func (s *deck) Draw(c canvas.Canvas) {
	in := widget.Modal(c, screen.ScaleWidth(c, 80, 100), min(c.H(), 29), "Deck and Inventory", theme.Style{})
	labels := present.Each(s.tabs, func(t present.Tab) string { return fmt.Sprintf("%s %d", t.Label, len(t.Items)) })
	labels[len(labels)-1] = s.tabs[len(labels)-1].Label
	widget.Tabs(in.Row(1), page.KindTab, s.open, labels...)
	_, body := in.SplitY(3)
	s.list.drawSplit(body)
}
