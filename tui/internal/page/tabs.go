package page

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
)

// SwitchTab returns which of n tabs is open after msg, and whether msg asked for one:
// by a click on a zone of [KindTab], or by Next or Previous. With arrows, Left and Right do too.
func SwitchTab(msg tea.Msg, open, n int, arrows bool) (next int, asked bool) {
	click, _ := msg.(screen.ClickMsg)
	switch action := screen.Pressed(msg); {
	case click.Tag.Kind == KindTab:
		return click.Tag.N, true
	case action == keys.Next, arrows && action == keys.Right:
		return (open + 1) % n, true
	case action == keys.Previous, arrows && action == keys.Left:
		return (open + n - 1) % n, true
	}
	return open, false
}
