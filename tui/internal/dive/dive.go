// Package dive holds the screens of a run that have no board: the choices between
// fights, the results, and the overlays for pause and deck.
package dive

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/assembly"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/track"
)

// sparksLength is how long a burst of sparks lasts.
const sparksLength = 600 * time.Millisecond

// Screens holds the screens of a run that have no board. A watcher has no open
// game, so they are made and drawn from [screen.Context.View] alone.
var Screens = map[view.Screen]screen.Maker{
	view.ScreenPath:     func(ctx *screen.Context) screen.Screen { return screen.Embed(ctx, track.New(ctx.View)) },
	view.ScreenAssembly: func(ctx *screen.Context) screen.Screen { return screen.Embed(ctx, assembly.New(ctx.View)) },
	view.ScreenReward:   NewReward,
	view.ScreenRelic:    NewRelic,
	view.ScreenBuild:    NewBuild,
	view.ScreenShop:     NewShop,
	view.ScreenEvent:    NewEvent,
	view.ScreenPick:     NewPick,
	view.ScreenExit:     NewExit,
	view.ScreenBoon:     NewDescent,
	view.ScreenResult:   NewResult,
}

// NewTrack returns the overlay that shows the track.
func NewTrack(ctx *screen.Context) screen.Screen {
	model := track.New(ctx.View)
	model.Overview = true
	return struct {
		screen.Cover
		screen.Screen
	}{Screen: screen.Embed(ctx, model)}
}

// take gives a message to a choice, and applies Choose for the thing that it takes.
func take(ctx *screen.Context, choice *widget.Choice, msg tea.Msg) {
	if screen.Choose(choice, msg) {
		index, _ := choice.Focus()
		ctx.Apply(command.Command{Do: command.Choose, Index: index})
	}
}
