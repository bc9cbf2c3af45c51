// Package live carries runs from those who play them to those who watch. Only
// views pass, and only one way: a watcher holds nothing that reaches the game,
// and however slow they are, the player never waits.
package live

import (
	"context"
	"slices"
	"sync"

	"lodefall/game/view"
	"lodefall/tui/serve/internal/scores"
)

// Hub is where the feeds of one server are found. Its zero value is empty.
type Hub struct {
	mu    sync.Mutex
	feeds []*Feed
}

// Snapshot is the latest of a feed. All its watchers share it, so none may change it.
type Snapshot struct {
	Player scores.Player
	// Frame has no Run in its view while the player is between runs.
	Frame view.Frame
	// Withheld says that the player is in a scored daily dive which this watcher may not see yet. Frame is then empty.
	Withheld bool
	// Number counts the frames, so that a watcher can tell if it missed one.
	Number   int
	Watchers int
	// Over says that the player has gone, or no longer lets others watch.
	Over bool
}

// Feed is one player's runs, as watchers get them.
type Feed struct {
	mu  sync.Mutex
	now Snapshot
	// day is that of the scored daily dive in the frame, if it is one.
	day     string
	changed chan struct{}
}

// Source is the player's end of a feed.
type Source struct {
	hub  *Hub
	feed *Feed
}

// Open lists a new feed.
func (h *Hub) Open(p scores.Player) *Source {
	h.mu.Lock()
	defer h.mu.Unlock()
	feed := &Feed{now: Snapshot{Player: p}, changed: make(chan struct{})}
	h.feeds = append(h.feeds, feed)
	return &Source{h, feed}
}

// Feeds returns the open feeds, the oldest first.
func (h *Hub) Feeds() []*Feed {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.feeds)
}

// Feed returns what the source's watchers get.
func (s *Source) Feed() *Feed { return s.feed }

// Show replaces the feed's frame. Day is that of a scored daily dive, as 2006-01-02, and otherwise "".
func (s *Source) Show(p scores.Player, frame view.Frame, day string) {
	s.feed.advance(day, func(m *Snapshot) { m.Player, m.Frame = p, frame })
}

// Close ends the feed, and leaves nothing of it to be seen.
func (s *Source) Close() {
	s.hub.mu.Lock()
	s.hub.feeds = slices.DeleteFunc(s.hub.feeds, func(f *Feed) bool { return f == s.feed })
	s.hub.mu.Unlock()
	s.feed.advance("", func(m *Snapshot) { m.Frame, m.Over = view.Frame{}, true })
}

func (f *Feed) advance(day string, change func(*Snapshot)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change(&f.now)
	f.day = day
	f.now.Number++
	close(f.changed)
	f.changed = make(chan struct{})
}

// Now returns the latest moment, for a watcher who may see the scored daily dives up to a day.
func (f *Feed) Now(upTo string) Snapshot {
	f.mu.Lock()
	defer f.mu.Unlock()
	now := f.now
	if f.day > upTo {
		now.Frame, now.Withheld = view.Frame{}, true
	}
	return now
}

// Join counts a watcher, until ctx is done.
func (f *Feed) Join(ctx context.Context) {
	count := func(n int) {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.now.Watchers += n
	}
	count(1)
	context.AfterFunc(ctx, func() { count(-1) })
}

// After waits for a moment that is later than the one with a number, or until ctx is done.
func (f *Feed) After(ctx context.Context, number int, upTo string) Snapshot {
	f.mu.Lock()
	later, changed := f.now.Number > number, f.changed
	f.mu.Unlock()
	if !later {
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
	return f.Now(upTo)
}
