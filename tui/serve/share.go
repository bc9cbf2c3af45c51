package serve

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/screen"
	"lodefall/tui/serve/internal/live"
	"lodefall/tui/serve/internal/scores"
)

// sharer shows a player's runs to watchers, for as long as the player allows it.
type sharer struct {
	hub    *live.Hub
	host   *host.Host
	id     string
	source *live.Source

	// What has been played since the last frame, and what that frame was of.
	events  []event.Event
	moved   bool
	playing bool
	who     scores.Player
}

func (s *sharer) played(events []event.Event) {
	if s.source != nil {
		s.events, s.moved = append(s.events, events...), true
	}
}

// follow brings the feed up to date.
func (s *sharer) follow() {
	settings := s.host.Settings()
	if !settings.Watchable {
		s.stop()
		return
	}
	who, playing := scores.Player{ID: s.id, Name: settings.Name}, s.host.Playing()
	if s.source == nil {
		s.source, s.moved = s.hub.Open(who), true
	}
	if !s.moved && playing == s.playing && who == s.who {
		return
	}
	var frame view.Frame
	if v := s.host.View(); v.Run != nil { // the camp is the player's own
		frame = view.Frame{View: v, Events: s.events}
	}
	s.source.Show(who, frame, s.host.SecretDay())
	s.events, s.moved, s.playing, s.who = nil, false, playing, who
}

// feed returns the player's own feed, or nil if they have none.
func (s *sharer) feed() *live.Feed {
	if s.source == nil {
		return nil
	}
	return s.source.Feed()
}

func (s *sharer) stop() {
	if s.source != nil {
		s.source.Close()
		s.source, s.events = nil, nil
	}
}

// sharedModel is the game's model, with its sharer following each step.
type sharedModel struct {
	tea.Model
	sharer *sharer
	lobby  screen.Entry
}

func (m *sharedModel) Init() tea.Cmd {
	_, cmd := m.Update(m.lobby)
	return tea.Batch(cmd, m.Model.Init())
}

func (m *sharedModel) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	m.Model, cmd = m.Model.Update(msg)
	m.sharer.follow()
	return m, cmd
}
