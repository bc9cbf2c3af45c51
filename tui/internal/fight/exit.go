package fight

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// leaving asks whether to take the exit underfoot.
type leaving struct {
	*fight
	do      command.Do
	buttons widget.Dialog
}

// offerExit opens the prompt of the exit underfoot, if there is one.
func (f *fight) offerExit() {
	switch exit, run := f.underfoot(), f.ctx.View.Run; {
	case exit == nil:
	case exit.Kind == view.Portal && run.Portal != nil:
		verb := "Descend"
		if run.Portal.Clears {
			verb = "Go through"
		}
		f.ctx.Push(&leaving{f, command.Descend, widget.Dialog{Buttons: []string{verb, "Stay"}}})
	case exit.Kind != view.Portal:
		f.ctx.Push(&leaving{f, command.Lift, widget.Dialog{Buttons: []string{"Board", "Stay"}}})
	}
}

// explainShutExit says why the exit underfoot cannot be taken, if that is so.
func (f *fight) explainShutExit() {
	for _, exit := range f.battle().Exits {
		if exit.At == f.diver().At && exit.State != view.ExitOpen {
			f.ctx.Say(board.Spell(f.ctx.Theme, present.ExplainExit(f.battle(), exit))...)
		}
	}
}

func (l *leaving) Update(msg tea.Msg) tea.Cmd {
	pressed := screen.Choose(&l.buttons, msg)
	if pressed || screen.Pressed(msg) == keys.Back {
		l.ctx.Pop()
	}
	if pressed && l.buttons.Cursor == 0 {
		l.ctx.Apply(command.Command{Do: l.do})
	}
	return nil
}

func (l *leaving) Draw(c canvas.Canvas) {
	const width, margins = 56, 8
	if l.ctx.Clock.Held() {
		return // the diver is still on the way
	}
	p := present.BoardExit(l.ctx.View.Run, l.battle(), l.do)
	l.buttons.Style = render.Style(c.Theme(), p.Tone)
	body, foot := widget.Modal(c, width, len(p.Rows)+margins, p.Title, l.buttons.Style).Inset(0, 1).SplitY(-1)
	render.DrawExit(body, p)
	l.buttons.DrawButtons(foot, 0)
}

func (l *leaving) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InBattle,
		Line:    []keys.Entry{keys.LeftRight("choose"), keys.Confirm.Entry(), keys.Back.As("stay")},
	}
}
