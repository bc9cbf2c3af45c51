package tui

import (
	"lodefall/game/view"
	"lodefall/tui/internal/assembly"
	"lodefall/tui/internal/camp"
	"lodefall/tui/internal/daily"
	"lodefall/tui/internal/dive"
	"lodefall/tui/internal/fight"
	"lodefall/tui/internal/lab"
	"lodefall/tui/internal/menu"
	"lodefall/tui/internal/screen"
)

// maker makes a screen for the game as the context shows it.
type maker func(*screen.Context) screen.Screen

// screens holds a screen for each thing that the game can wait on.
var screens = map[view.Screen]maker{
	view.ScreenCamp:     camp.New,
	view.ScreenPath:     dive.NewPath,
	view.ScreenBattle:   fight.New,
	view.ScreenReward:   dive.NewReward,
	view.ScreenShop:     dive.NewShop,
	view.ScreenEvent:    dive.NewEvent,
	view.ScreenPick:     dive.NewPick,
	view.ScreenExit:     dive.NewExit,
	view.ScreenBoon:     dive.NewDescent,
	view.ScreenAssembly: assembly.New,
	view.ScreenResult:   dive.NewResult,
	view.ScreenGameOver: dive.NewGameOver,
}

// pages holds the overlays that screens open by name.
var pages = map[screen.Page]maker{
	screen.PagePause:    dive.NewPause,
	screen.PageTrack:    dive.NewTrack,
	screen.PageSandbox:  lab.NewSandbox,
	screen.PageMods:     lab.NewMods,
	screen.PageDevTools: lab.NewTools,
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
