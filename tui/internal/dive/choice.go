package dive

import (
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/tui/internal/keys"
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

// choiceKeys returns the keys of a screen that is a row of things to choose from.
func choiceKeys(choice *widget.Choice, verb, about string, more ...keys.Entry) screen.Keys {
	line := []keys.Entry{keys.Picks(choice.Count, verb), keys.LeftRight("look")}
	if _, focused := choice.Focus(); focused {
		line[0] = keys.Confirm.As(verb)
	}
	return screen.Keys{Context: keys.InRun, Line: append(line, more...), About: about}
}

// pickKey returns the key that takes the thing at index.
func pickKey(ctx *screen.Context, index int) string {
	if index >= 9 {
		return strconv.Itoa(index + 1)
	}
	return ctx.Keys.Key(keys.Pick1 + keys.Action(index))
}

// keyButton returns a button that does what a key does, and names the key.
func keyButton(ctx *screen.Context, action keys.Action, label string) widget.Button {
	return widget.Button{Label: label + " (" + ctx.Keys.Key(action) + ")", Tag: action.Tag()}
}
