package tui

import (
	"maps"

	"lodefall/game/view"
	"lodefall/tui/hud"
	"lodefall/tui/internal/camp"
	"lodefall/tui/internal/daily"
	"lodefall/tui/internal/devtools"
	"lodefall/tui/internal/dive"
	"lodefall/tui/internal/fight"
	"lodefall/tui/internal/menu"
	"lodefall/tui/internal/screen"
)

// screens holds a screen for each thing that the game can wait on.
var screens = func() map[view.Screen]screen.Maker {
	all := maps.Clone(dive.Screens)
	all[view.ScreenCamp], all[view.ScreenBattle], all[view.ScreenGameOver] = camp.New, fight.New, dive.NewGameOver
	return all
}()

// pages holds the overlays that screens open by name.
var pages = map[screen.Page]screen.Maker{
	screen.PagePause:    dive.NewPause,
	screen.PageTrack:    dive.NewTrack,
	screen.PageSandbox:  devtools.NewSandbox,
	screen.PageMods:     devtools.NewMods,
	screen.PageDevTools: devtools.NewTools,
	screen.PageDaily:    daily.New,
	screen.PageDeck:     dive.NewDeck,

	screen.PageSlots:        menu.NewSlots,
	screen.PageHistory:      menu.NewHistory,
	screen.PageStatistics:   menu.NewStatistics,
	screen.PageCompendium:   menu.NewCompendium,
	screen.PageSettings:     menu.NewSettings,
	screen.PageSkills:       camp.NewSkills,
	screen.PageStash:        camp.NewStash,
	screen.PageBlueprints:   camp.NewBlueprints,
	screen.PageAchievements: camp.NewAchievements,
}

// hudPages holds the pages that the HUD asks for.
var hudPages = [...]screen.Page{hud.OpenMenu: screen.PagePause, hud.OpenDeck: screen.PageDeck, hud.OpenTrack: screen.PageTrack}
