package fight

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/canvas"
	"lodefall/tui/internal/face"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/theme"
	"lodefall/tui/internal/widget"
)

// drawButtons draws a dialog's buttons alone, on the first row of c.
func drawButtons(c canvas.Canvas, d widget.Dialog, style theme.Style) {
	buttons := make([]widget.Button, len(d.Buttons))
	for i, label := range d.Buttons {
		buttons[i] = widget.Button{Label: label, Focused: i == d.Cursor, Style: style, Tag: canvas.Tag{Kind: canvas.KindButton, N: i}}
	}
	widget.Buttons(c, 0, buttons...)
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

// workshop offers what can be done with a clicked tower.
type workshop struct {
	ctx    *screen.Context
	at     def.Pos
	dialog widget.Dialog
}

func (f *fight) openTower(u *view.Unit) {
	th := f.ctx.Theme
	upgrade := "Upgrade"
	if u.Tower.UpgradeCost > 0 {
		upgrade = fmt.Sprintf("Upgrade %s%d", theme.GlyphCoin, u.Tower.UpgradeCost)
	}
	f.ctx.Push(&workshop{f.ctx, u.At, widget.Dialog{
		Title: u.Name, Style: th.Tower, Body: face.Prose(th, board.Explain(f.battle(), u.At)[0].Text),
		Buttons: []string{upgrade, fmt.Sprintf("Scrap +%s%d", theme.GlyphCoin, u.Tower.Refund), "Close"},
	}})
}

func (w *workshop) Update(msg tea.Msg) tea.Cmd {
	pressed := screen.Choose(&w.dialog, msg)
	if pressed || screen.Pressed(msg) == keys.Back {
		w.ctx.Pop()
	}
	if deeds := [...]command.Do{command.Upgrade, command.Scrap}; pressed && w.dialog.Cursor < len(deeds) {
		w.ctx.Apply(command.Command{Do: deeds[w.dialog.Cursor], At: w.at})
	}
	return nil
}

func (w *workshop) Draw(c canvas.Canvas) { w.dialog.Draw(c) }

func (w *workshop) Keys() screen.Keys {
	return screen.Keys{Context: keys.InBattle, Line: []keys.Entry{keys.LeftRight("choose"), keys.Confirm.Entry(), keys.Back.As("close")}}
}

// logbook is the floor's log, over the screen.
type logbook struct {
	*fight
	back int // lines scrolled up from the end
}

func (f *fight) openLog() { f.ctx.Push(&logbook{fight: f}) }

func (l *logbook) Update(msg tea.Msg) tea.Cmd {
	const page = 10
	scroll := map[keys.Action]int{keys.Up: 1, keys.Down: -1, keys.PageUp: page, keys.PageDown: -page}
	switch action := screen.Pressed(msg); action {
	case keys.Back, keys.Log, keys.Confirm:
		l.ctx.Pop()
	default:
		l.back = max(l.back+scroll[action], 0)
	}
	return nil
}

func (l *logbook) Draw(c canvas.Canvas) {
	sheet := widget.Modal(c, 64, c.H(), "Log", theme.Style{})
	if len(l.log) == 0 {
		sheet.Text(0, 0, "Nothing has happened yet.", c.Theme().Dim)
	}
	l.back = board.DrawLog(sheet, l.log, l.back)
}

func (l *logbook) Keys() screen.Keys {
	// The recording's context has the wheel, and the log's own key.
	return screen.Keys{Context: keys.InRecording, Line: []keys.Entry{keys.UpDown("scroll"), keys.Back.As("close")}}
}

// offerSkip asks whether to leave the tutorial, if this is it.
func (f *fight) offerSkip() {
	if f.ctx.View.Lesson == nil {
		return
	}
	f.ctx.Ask("Skip the Tutorial?", "It stays on the title, should you want it later.", screen.Answer{Label: "Go on"},
		screen.Answer{Label: "Skip", Do: func() {
			f.ctx.Apply(command.Command{Do: command.GiveUp})
			f.ctx.Leave()
		}})
}
