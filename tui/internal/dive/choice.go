package dive

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// take gives a message to a choice, and applies Choose for the thing that it takes.
func take(ctx *screen.Context, choice *widget.Choice, msg tea.Msg) {
	if screen.Choose(choice, msg) {
		index, _ := choice.Focus()
		ctx.Apply(command.Command{Do: command.Choose, Index: index})
	}
}
