// Package dive holds the screens of a run that have no board: the paths, the
// stops between fights, the results, and the overlays for track and deck.
package dive

import (
	"strconv"

	"lodefall/game/command"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// floorRows is how many rows of rock pass between one floor and the next.
const floorRows = 48

// stage draws the shaft at the run's depth, and returns a clearing of at most w
// by h in the middle of it.
func stage(ctx *screen.Context, c canvas.Canvas, w, h int) canvas.Canvas {
	art.Shaft(c, ctx.Biome(), float64(ctx.View.Run.Floor*floorRows), w)
	return c.Centered(w, h)
}

// grow returns small in the smallest window and large in a large one, and goes
// evenly between the two as the width grows.
func grow(c canvas.Canvas, small, large int) int {
	const span = screen.LargeWidth - screen.MinWidth
	return small + (large-small)*min(max(c.W()-screen.MinWidth, 0), span)/span
}

// vast reports whether c has room for pictures at twice their size.
func vast(c canvas.Canvas) bool { return c.W() >= 160 && c.H() >= 42 }

// take applies Choose for the thing in focus, if msg took it.
func take(ctx *screen.Context, choice *widget.Choice, chosen bool) {
	if index, _ := choice.Focus(); chosen {
		ctx.Apply(command.Command{Do: command.Choose, Index: index})
	}
}

// choiceKeys returns the keys of a screen that is a row of things to choose from.
func choiceKeys(choice *widget.Choice, verb, about string, more ...keys.Entry) screen.Keys {
	line := []keys.Entry{keys.Picks(choice.Count, verb), keys.LeftRight("look")}
	_, focused := choice.Focus()
	if focused {
		line[0] = keys.Confirm.As(verb)
	}
	return screen.Keys{Context: keys.InRun, Line: append(line, more...), Final: focused, About: about}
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
