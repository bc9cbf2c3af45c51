package fight

import (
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

// exitDialog asks whether to take the exit underfoot.
type exitDialog struct {
	*screen.Dialog
	ctx *screen.Context
	do  command.Do
}

// offerExit opens the prompt of the exit underfoot, if there is one.
func (f *fight) offerExit() {
	ask := func(verb string, do command.Do) {
		dialog := f.ctx.NewDialog(widget.Dialog{}, keys.InBattle, "stay", f.answer(verb, command.Command{Do: do}), screen.Answer{Label: "Stay"})
		f.ctx.Push(&exitDialog{dialog, f.ctx, do})
	}
	switch exit, portal := f.underfoot(), f.ctx.View.Run.Portal; {
	case exit == nil:
	case exit.Kind != view.Portal:
		ask("Board", command.Lift)
	case portal != nil && portal.Clears:
		ask("Go through", command.Descend)
	case portal != nil:
		ask("Descend", command.Descend)
	}
}

// explainShutExit says why the exit underfoot cannot be taken, if that is so.
func (f *fight) explainShutExit() {
	for _, exit := range f.battle().Exits {
		if exit.At == f.diver().At && exit.State != view.ExitOpen {
			f.ctx.Say(board.TermSpans(f.ctx.Theme, present.ExplainExit(f.battle(), exit))...)
		}
	}
}

func (d *exitDialog) Draw(c canvas.Canvas) {
	const width, margins = 56, 8
	if d.ctx.Clock.Held() {
		return // the diver is still on the way
	}
	p := present.BoardExit(d.ctx.View.Run, d.ctx.View.Battle, d.do)
	d.Style = render.Style(c.Theme(), p.Tone)
	body, foot := widget.Modal(c, width, len(p.Rows)+margins, p.Title, d.Style).Inset(0, 1).SplitY(-1)
	render.DrawExit(body, p)
	d.DrawButtons(foot, 0)
}
