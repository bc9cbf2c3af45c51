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
			f.ctx.Say(board.Spell(f.ctx.Theme, board.ExplainExit(f.battle(), exit))...)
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

// prompt returns what the exit means, with how boarding would go or what the other exit offers.
func (l *leaving) prompt() render.Exit {
	th, run, forecast := l.ctx.Theme, l.ctx.View.Run, l.battle().Forecast
	if l.do == command.Descend {
		p := render.Portal(th, run)
		if run.Lift != nil && run.Mode == view.ModeFirstClear && !run.Portal.Clears {
			p.Rows = append(p.Rows, render.NewRow("A lift would bank", th.Gold.Span(present.Thousands(run.Lift.Total)+" Gold")))
		}
		if n := len(l.battle().Loot); n > 0 {
			p.Rows = append(p.Rows, render.NewRow("Left behind", th.Warning.Span(present.Count(n, "piece")+" of loot")))
		}
		return p
	}
	p := l.liftPrompt()
	if forecast == nil || forecast.Boarding == nil {
		return p
	}
	p.Rows = append(p.Rows, render.Boarding(th, forecast.Boarding)...)
	return p
}

// liftPrompt returns what a lift would bank. That of a lesson has no offer to make.
func (f *fight) liftPrompt() render.Exit {
	th, run := f.ctx.Theme, f.ctx.View.Run
	if run.Lift != nil {
		return render.Lift(th, run)
	}
	return render.Exit{Title: "Take the lift", Style: th.Lift, Lead: render.Prose(th, "On a dive, it would bank all that you carry")}
}

func (l *leaving) Draw(c canvas.Canvas) {
	const width, margins = 56, 6
	if l.ctx.Clock.Held() {
		return // the diver is still on the way
	}
	p := l.prompt()
	body, foot := widget.Modal(c, width, p.Height()+margins, p.Title, p.Style).Inset(0, 1).SplitY(-1)
	p.Draw(body)
	l.buttons.Style = p.Style
	l.buttons.DrawButtons(foot, 0)
}

func (l *leaving) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InBattle,
		Line:    []keys.Entry{keys.LeftRight("choose"), keys.Confirm.Entry(), keys.Back.As("stay")},
	}
}
