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

// deck is an overlay that describes things, a tab for each kind.
type deck struct {
	ctx          *screen.Context
	title, about string
	tabs         []present.Tab
	open         int
	list         detailList
}

// NewDeck returns the overlay that shows the deck and the inventory.
func NewDeck(ctx *screen.Context) screen.Screen { return belongings(ctx, false) }

// NewRelics returns that overlay, open at the relics.
func NewRelics(ctx *screen.Context) screen.Screen { return belongings(ctx, true) }

func belongings(ctx *screen.Context, atRelics bool) *deck {
	run := ctx.View.Run
	s := &deck{ctx: ctx, title: "Deck and Inventory", about: "All that you have on this run. Parts move, and gear is put on, in Assembly."}
	s.tabs = []present.Tab{present.Deck(run, command.None, nil), present.Towers(run), present.Parts(run), present.Haul(run), present.Effects(run)}
	if len(run.Relics) > 0 {
		if s.tabs = append(s.tabs, present.Relics(run)); atRelics {
			s.open = len(s.tabs) - 1
		}
	}
	s.tabs = append(s.tabs, present.GlossaryTab(run))
	s.list.fill(s.tabs[s.open])
	return s
}

func (s *deck) Update(msg tea.Msg) {
	action := screen.Pressed(msg)
	next, switched := page.SwitchTab(msg, s.open, len(s.tabs), true)
	if index, ok := action.Pick(); ok && index < len(s.tabs) {
		next, switched = index, true
	}
	switch {
	case action == keys.Deck, action == keys.Look:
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
		About: s.about,
	}
}

func (s *deck) Draw(c canvas.Canvas) {
	in := widget.Modal(c, screen.ScaleWidth(c, 80, 100), min(c.H(), 29), s.title, theme.Style{})
	labels := present.Each(s.tabs, func(t present.Tab) string {
		if t.Label == present.GlossaryLabel {
			return t.Label
		}
		return fmt.Sprintf("%s %d", t.Label, len(t.Items))
	})
	widget.Tabs(in.Row(1), page.KindTab, s.open, labels...)
	_, body := in.SplitY(3)
	s.list.drawSplit(body)
}
