package fight

import (
	"fmt"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// openTower offers what can be done with a clicked tower.
func (f *fight) openTower(u *view.Unit) {
	th, upgrade := f.ctx.Theme, "Upgrade"
	if u.Tower.UpgradeCost > 0 {
		upgrade = fmt.Sprintf("Upgrade %s%d", theme.GlyphCoin, u.Tower.UpgradeCost)
	}
	look := widget.Dialog{Title: u.Name, Style: th.Tower, Body: render.Prose(th, present.ExplainTile(f.battle(), u.At)[0].Text)}
	f.ctx.Push(f.ctx.NewDialog(look, keys.InBattle, "close",
		f.answer(upgrade, command.Command{Do: command.Upgrade, At: u.At}),
		f.answer(fmt.Sprintf("Scrap +%s%d", theme.GlyphCoin, u.Tower.Refund), command.Command{Do: command.Scrap, At: u.At}),
		screen.Answer{Label: "Close"}))
}

func (f *fight) answer(label string, cmd command.Command) screen.Answer {
	return screen.Answer{Label: label, Do: func() { f.ctx.Apply(cmd) }}
}
