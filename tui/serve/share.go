package serve

import (
	"sync"

	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves/scores"
	"lodefall/tui/serve/internal/live"
)

// sharer shows a player's runs to watchers, for as long as the player allows it.
type sharer struct {
	hub *live.Hub
	id  string
	// mu is held to change host and source, which only whoever has the seat does, and by all others to read them.
	mu     sync.Mutex
	host   *host.Host
	source *live.Source

	// What has been played since the last frame, and what that frame was of.
	events  []event.Event
	moved   bool
	playing bool
	who     scores.Player
}

func (s *sharer) start(hub *live.Hub, h *host.Host, id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hub, s.host, s.id = hub, h, id
}

// rename gives the player a name, at once for those who watch too. Any goroutine may call it.
func (s *sharer) rename(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.host == nil || s.host.Settings().Name == name {
		return
	}
	settings := s.host.Settings()
	if settings.Name = name; s.host.SetSettings(settings) != nil { // the operator wrote what cannot be a name
		settings.Name = ""
		_ = s.host.SetSettings(settings) // the rest is as it was
	}
	if s.source != nil {
		s.source.Rename(settings.Name)
	}
}

// shownAs returns the player with an id as others see them. Any goroutine may call it.
func (s *sharer) shownAs(id string) scores.Player {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.host == nil {
		return scores.Player{ID: id}
	}
	return scores.Player{ID: id, Name: s.host.Settings().Name}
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
		s.closeFeed()
		return
	}
	who, playing := scores.Player{ID: s.id, Name: settings.Name}, s.host.Playing()
	if s.source == nil {
		s.mu.Lock()
		s.source, s.moved = s.hub.Open(who), true
		s.mu.Unlock()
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
	s.closeFeed()
	s.start(nil, nil, "")
}

func (s *sharer) closeFeed() {
	if s.source != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.source.Close()
		s.source, s.events = nil, nil
	}
}
