package fight

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/tui/internal/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// endTurn ends the turn, by boarding or not, but asks first if that would be fatal.
func (f *fight) endTurn(do command.Do) {
	cmd := command.Command{Do: do}
	if forecast := f.battle().Forecast; forecast != nil && forecast.Fatal {
		f.ctx.Cue()
		f.ctx.Push(&warning{fight: f, cmd: cmd})
		return
	}
	f.ctx.Apply(cmd)
}

// warning stands between the player and a fatal end of turn. Only a key of its
// own goes through, so that no habit of the fingers can.
type warning struct {
	*fight
	cmd command.Command
}

func (w *warning) Update(msg tea.Msg) tea.Cmd {
	switch action := screen.Pressed(msg); action {
	case keys.Salve, keys.Undo:
		w.ctx.Pop()
		w.mode.key(action)
	case keys.ConfirmFatal:
		w.ctx.Pop()
		w.ctx.Apply(w.cmd)
	case keys.Back, keys.Confirm, keys.Skip:
		w.ctx.Pop()
	default:
	}
	return nil
}

func (w *warning) Draw(c canvas.Canvas) {
	th, b := c.Theme(), w.battle()
	sheet := widget.Modal(c, 56, 8, "This Turn Would Kill You", th.Danger)
	advice := "Try another step, a dash or a card."
	switch {
	case b.Salves > 0:
		advice = "You still have a salve: {salve} drinks it."
	case b.CanUndo:
		advice = "{undo} takes back what you did this turn."
	}
	sheet.Line(1, canvas.Center, th.Text.Span(fmt.Sprintf("You have %d health, and would lose it all.", w.diver().Health)))
	sheet.Line(2, canvas.Center, w.words(th.Text, advice)...)
	widget.Buttons(sheet, 4,
		widget.Button{Label: "Think again", Focused: true, Tag: keys.Back.Tag()},
		widget.Button{Label: w.ctx.Keys.Key(keys.ConfirmFatal) + " End it anyway", Style: th.Danger, Tag: keys.ConfirmFatal.Tag()})
}

func (w *warning) Keys() screen.Keys {
	return screen.Keys{Context: keys.InBattle, Line: []keys.Entry{keys.Back.As("think again"), keys.ConfirmFatal.As("end the turn and die")}}
}
