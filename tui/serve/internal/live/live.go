// Package live carries runs from those who play them to those who watch. Only
// views pass, and only one way: a watcher holds nothing that reaches the game,
// and however slow they are, the player never waits.
package live

import (
	"context"
	"slices"
	"sync"

	"lodefall/game/view"
	"lodefall/saves/scores"
)

// Hub is where the feeds are found, those of other servers too. Its zero value is empty.
type Hub struct {
	mu    sync.Mutex
	feeds []*Feed
	// opened counts this server's own.
	opened int
	relay
}

// Snapshot is the latest of a feed. All its watchers share it, so none may change it.
type Snapshot struct {
	Player scores.Player
	// Frame has no Run in its view while the player is between runs.
	Frame view.Frame
	// Withheld says that the player is in a scored daily dive which this watcher may not see yet. Frame is then empty.
	Withheld bool
	// Brief says that the feed is another server's, of whose frame only what a list shows has come.
	Brief bool
	// Number counts the frames, so that a watcher can tell if it missed one.
	Number   int
	Watchers int
	// Over says that the player has gone, or no longer lets others watch.
	Over bool
}

// Feed is one player's runs, as watchers get them.
type Feed struct {
	// id tells it from this server's others. Another server's has none.
	id int

	mu  sync.Mutex
	now Snapshot
	// watchers are those on this server, and elsewhere the rest.
	watchers, elsewhere int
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
	feed := h.add(p)
	h.opened++
	feed.id = h.opened
	return &Source{h, feed}
}

func (h *Hub) add(p scores.Player) *Feed {
	feed := &Feed{now: Snapshot{Player: p, Number: 1}, changed: make(chan struct{})}
	h.feeds = append(h.feeds, feed)
	return feed
}

func (h *Hub) remove(feed *Feed) {
	h.feeds = slices.DeleteFunc(h.feeds, func(f *Feed) bool { return f == feed })
	feed.advance(func(m *Snapshot) { m.Frame, m.Over, feed.day = view.Frame{}, true, "" })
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
	s.feed.advance(func(m *Snapshot) { m.Player, m.Frame, s.feed.day = p, frame, day })
}

// Rename changes the name that the feed is shown under.
func (s *Source) Rename(name string) {
	s.feed.advance(func(m *Snapshot) { m.Player.Name, m.Frame.Events = name, nil })
}

// Close ends the feed, and leaves nothing of it to be seen.
func (s *Source) Close() {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	s.hub.remove(s.feed)
}

func (f *Feed) advance(change func(*Snapshot)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change(&f.now)
	f.now.Number++
	close(f.changed)
	f.changed = make(chan struct{})
}

// Now returns the latest moment, for a watcher who may see the scored daily dives up to a day.
func (f *Feed) Now(upTo string) Snapshot {
	f.mu.Lock()
	defer f.mu.Unlock()
	now := f.now
	now.Watchers = f.watchers + f.elsewhere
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
		f.watchers += n
	}
	count(1)
	context.AfterFunc(ctx, func() { count(-1) })
}

func (f *Feed) watchersHere() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.watchers
}

func (f *Feed) countElsewhere(watchers int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.elsewhere = max(watchers, 0)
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
