// Package stops lists the screens of a run that have no board, for those who play it and those who watch.
package stops

import (
	"lodefall/game/view"
	"lodefall/tui/internal/assembly"
	"lodefall/tui/internal/dive"
	"lodefall/tui/internal/screen"
)

// Screens holds the screen of each stop. A watcher has no open game, so they
// are made and drawn from [screen.Context.View] alone.
var Screens = map[view.Screen]screen.Maker{
	view.ScreenPath:     dive.NewPath,
	view.ScreenReward:   dive.NewReward,
	view.ScreenShop:     dive.NewShop,
	view.ScreenEvent:    dive.NewEvent,
	view.ScreenPick:     dive.NewPick,
	view.ScreenExit:     dive.NewExit,
	view.ScreenBoon:     dive.NewDescent,
	view.ScreenAssembly: assembly.New,
	view.ScreenResult:   dive.NewResult,
}
