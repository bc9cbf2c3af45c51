package fight

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// towerDialog offers what can be done with a clicked tower.
type towerDialog struct {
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
	f.ctx.Push(&towerDialog{f.ctx, u.At, widget.Dialog{
		Title: u.Name, Style: th.Tower, Body: render.Prose(th, present.ExplainTile(f.battle(), u.At)[0].Text),
		Buttons: []string{upgrade, fmt.Sprintf("Scrap +%s%d", theme.GlyphCoin, u.Tower.Refund), "Close"},
	}})
}

func (w *towerDialog) Update(msg tea.Msg) tea.Cmd {
	pressed := screen.Choose(&w.dialog, msg)
	if pressed || screen.Pressed(msg) == keys.Back {
		w.ctx.Pop()
	}
	if commands := [...]command.Do{command.Upgrade, command.Scrap}; pressed && w.dialog.Cursor < len(commands) {
		w.ctx.Apply(command.Command{Do: commands[w.dialog.Cursor], At: w.at})
	}
	return nil
}

func (w *towerDialog) Draw(c canvas.Canvas) { w.dialog.Draw(c) }

func (w *towerDialog) Keys() screen.Keys {
	return screen.Keys{Context: keys.InBattle, Line: []keys.Entry{keys.LeftRight("choose"), keys.Confirm.Entry(), keys.Back.As("close")}}
}
