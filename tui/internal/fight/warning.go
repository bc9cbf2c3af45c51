package fight

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// warning stands between the player and a fatal command. Only a key of its
// own goes through, so that no habit of the fingers can.
type warning struct {
	ctx      *screen.Context
	question present.Question
	goOn     func()
}

// NewWarning returns the overlay that asks before a command that would kill the diver.
func NewWarning(ctx *screen.Context, cmd command.Command, goOn func()) screen.Screen {
	return &warning{ctx, present.Fatal(ctx.View.Run, cmd.Do), goOn}
}

func (w *warning) Update(msg tea.Msg) {
	switch action := screen.Pressed(msg); action {
	case keys.Salve, keys.Undo:
		w.ctx.Pop()
		w.ctx.Apply(command.Command{Do: directCommands[action]})
	case keys.ConfirmFatal:
		w.ctx.Pop()
		w.goOn()
	case keys.Confirm, keys.Skip:
		w.ctx.Pop()
	default:
	}
}

func (w *warning) advice() string {
	switch {
	case allows(w.ctx, command.Drink):
		return "You still have a salve: {salve} drinks it."
	case allows(w.ctx, command.Undo):
		return "{undo} takes back your last move."
	case allows(w.ctx, command.EndTurn) && !w.ctx.View.Battle.Calm:
		return "Try another step, a dash or a card."
	default:
		return "Look for another way."
	}
}

func (w *warning) Draw(c canvas.Canvas) {
	if w.ctx.Clock.Held() {
		return // the steps before the fatal one are still being shown
	}
	th := c.Theme()
	sheet := widget.Modal(c, 56, 8, w.question.Title, th.Danger)
	sheet.Line(1, canvas.Center, th.Text.Span(w.question.Text))
	sheet.Line(2, canvas.Center, withKeys(w.ctx, th.Text, w.advice())...)
	widget.Buttons(sheet, 4,
		widget.Button{Label: w.question.No, Focused: true, Tag: keys.Back.Tag()},
		widget.Button{Label: w.ctx.Keys.Key(keys.ConfirmFatal) + " " + w.question.Yes, Style: th.Danger, Tag: keys.ConfirmFatal.Tag()})
}

func (w *warning) Keys() screen.Keys {
	goOn := strings.NewReplacer("End it", "end the turn", "anyway", "and die").Replace(w.question.Yes)
	return screen.Keys{Context: keys.InBattle, Line: []keys.Entry{keys.Back.As("think again"), keys.ConfirmFatal.As(strings.ToLower(goOn))}}
}
