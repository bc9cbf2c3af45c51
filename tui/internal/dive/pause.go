package dive

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// pause is the menu of a run.
type pause struct {
	ctx  *screen.Context
	menu screen.Menu
}

// Pauses implements [screen.Pausing].
func (*pause) Pauses() {}

// NewPause returns the overlay that leaves a run for now, or for good.
func NewPause(ctx *screen.Context) screen.Screen {
	s := &pause{ctx: ctx}
	s.menu.Add("Resume", "Back to the dive.", ctx.Pop)
	s.menu.AddPage(ctx, "Track", "The floors, down to the boss.", screen.PageTrack)
	s.menu.AddPage(ctx, "Deck and inventory", "All that you have.", screen.PageDeck)
	s.menu.AddPage(ctx, "Settings", "Motion, colours and keys.", screen.PageSettings)
	giveUp := func() { ctx.Apply(command.Command{Do: command.GiveUp}) }
	switch run := ctx.View.Run; run.Mode {
	case view.ModeTutorial:
		s.menu.Add("Skip the tutorial", "It stays on the title.", ctx.LeaveTutorial)
	case view.ModeSandbox:
		if ctx.Host.InRetry() {
			s.menu.Add("End this fight", "You can then try it again.", giveUp)
			s.menu.Add("Back to the review", "Nothing is at stake.", func() {
				ctx.Host.EndRetry()
				ctx.Restart()
			})
			break
		}
		s.menu.AddPage(ctx, "Change the set-up", "Or just start again.", screen.PageSandbox)
		s.menu.Add("End this fight", "Nothing is at stake.", giveUp)
		s.menu.Add("Quit to title", "The sandbox is not saved.", ctx.Leave)
	default:
		s.menu.Add("Save and quit to title", "The run waits where it is.", ctx.Leave)
		s.menu.Add("Give up", "It counts as a death.", func() {
			page.Confirm(ctx, present.GiveUp(run), giveUp)
		}).Style = ctx.Theme.Danger
	}
	return s
}

func (s *pause) Update(msg tea.Msg) {
	if screen.Pressed(msg) == keys.Menu {
		s.ctx.Pop()
	} else {
		s.menu.Handle(msg)
	}
}

func (s *pause) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InRun, Line: []keys.Entry{keys.UpDown("choose"), keys.Confirm.Entry(), keys.Back.As("resume")},
		About: "The game saves itself after every move, so quitting is only a pause.",
	}
}

func (s *pause) Draw(c canvas.Canvas) {
	items := len(s.menu.Items)
	in := widget.Modal(c, 38, items+6, "Paused", theme.Style{})
	s.menu.Draw(in.Sub(canvas.At(0, 1, in.W(), items)))
	in.Line(items+2, canvas.Center, c.Theme().Dim.Span(s.menu.Hint()))
}
