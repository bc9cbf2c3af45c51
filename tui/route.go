package tui

import (
	"maps"
	"slices"

	"lodefall/game/command"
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

// place is where the player is. Each place gets a screen of its own; the zero
// place is nowhere.
type place struct {
	title, playing bool
	screen         view.Screen
	mode           view.Mode
	floor          floor
}

// floor tells one board from the next.
type floor struct{ run, number, lesson int }

func placeOf(v view.View) place {
	if v.Camp == nil && v.Run == nil {
		return place{title: true}
	}
	p := place{playing: true, screen: v.Screen}
	if v.Run != nil {
		p.mode, p.floor = v.Run.Mode, floor{run: v.Run.Number, number: v.Run.Floor}
	}
	if v.Lesson != nil {
		p.floor.lesson = v.Lesson.Stage
	}
	return p
}

// catchUp moves the screens on until they show the game as it is, or a playback
// has to be waited for. It lets each Wait and Gate pass as its playback ends.
func (m *root) catchUp() {
	for {
		if m.played != nil {
			m.play()
			continue
		}
		if m.ctx.Clock.Held() {
			return
		}
		m.ctx.View = m.view
		m.route()
		m.announce()
		if s, ok := m.top().(screen.Resting); ok {
			s.Rest()
		}
		battle := m.view.Battle
		waits := battle != nil && (battle.Hold == view.HoldWait || battle.Hold == view.HoldGate)
		if !waits || !m.apply(command.Command{Do: command.Release}) {
			return
		}
	}
}

// skip ends all animation, and so brings the screens up to date.
func (m *root) skip() {
	for m.ctx.Clock.Skip(); ; m.ctx.Clock.Skip() {
		if m.catchUp(); !m.ctx.Clock.Held() {
			return
		}
	}
}

// play tells the screen what its commands did.
func (m *root) play() {
	msg := *m.played
	m.played = nil
	m.lines.pending = append(m.lines.pending, msg.Events...)
	if m.place == (place{}) {
		return
	}
	if placeOf(msg.After) != m.place {
		m.ctx.View = msg.Before
	}
	m.base.Update(msg)
	if m.board != nil && m.board != m.base {
		m.board.Update(msg)
	}
	if m.ctx.Clock.Held() {
		m.ctx.View = msg.Before
	}
}

// route switches to the screen of the place that the game is in.
func (m *root) route() {
	to := placeOf(m.view)
	if to == m.place {
		return
	}
	if m.view.Battle == nil || to.floor != m.place.floor {
		m.board = nil
	}
	if m.view.Battle != nil && m.board == nil && to.screen != view.ScreenResult {
		m.board = screens[view.ScreenBattle](&m.ctx)
	}
	if ended := to.screen == view.ScreenResult; ended || to.floor != m.place.floor {
		m.lines.moveOn(ended)
	}
	m.place, m.overlays = to, nil
	if m.parked != nil && !m.ctx.Host.InRetry() {
		m.overlays, m.parked = m.parked, nil
	}
	switch {
	case to.title:
		m.base = newTitle(m)
	case to.screen == view.ScreenBattle:
		m.base = m.board
	default:
		m.base = screens[to.screen](&m.ctx)
	}
}

// layers returns the screens that are drawn, from the bottom.
func (m *root) layers() []screen.Screen {
	for i, overlay := range slices.Backward(m.overlays) {
		if _, covers := overlay.(screen.Covering); covers {
			return m.overlays[i:]
		}
	}
	var layers []screen.Screen
	if m.board != nil && m.place.screen == view.ScreenReward {
		layers = append(layers, m.board)
	}
	return append(append(layers, m.base), m.overlays...)
}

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
	screen.PageRelics:   dive.NewRelics,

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
var hudPages = [...]screen.Page{hud.OpenMenu: screen.PagePause, hud.OpenDeck: screen.PageDeck, hud.OpenTrack: screen.PageTrack, hud.OpenRelics: screen.PageRelics}
