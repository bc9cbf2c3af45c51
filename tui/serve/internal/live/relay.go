package live

import (
	"maps"
	"slices"
	"time"

	"lodefall/game/view"
	"lodefall/saves/scores"
)

// A hub mirrors the feeds of other servers. Each lists its own to all the rest, and sends
// whole frames only where they are being watched. Any letter may be lost, so all are repeated.
const (
	repeatEvery = 2 * time.Second
	// forgetAfter is when a server that has said nothing counts as gone.
	forgetAfter = 7 * time.Second
)

// Everyone is the address of a letter to all other servers.
const Everyone = ""

// Letter is what one server's hub tells another's.
type Letter struct {
	// List holds all the sender's feeds, with as much of their runs as a list shows.
	List []Item `json:"list,omitzero"`
	// Watching counts the sender's watchers, by the id of the recipient's feed.
	Watching map[int]int `json:"watching,omitzero"`
	// Frames are the latest of the sender's feeds that the recipient watches.
	Frames []Item `json:"frames,omitzero"`
}

// Item is a feed, as it travels.
type Item struct {
	ID       int           `json:"id"`
	Player   scores.Player `json:"player"`
	Frame    view.Frame    `json:"frame"`
	Day      string        `json:"day,omitempty"`
	Number   int           `json:"number"`
	Watchers int           `json:"watchers,omitempty"`
}

// relay is a hub's dealings with other servers, under its lock.
type relay struct {
	peers map[string]*peer
	// listed is who was on the latest list that was sent, and listedAt when.
	listed   []heading
	listedAt time.Time
}

// heading is the part of a feed whose change is sent at once.
type heading struct {
	id     int
	player scores.Player
}

type peer struct {
	// mirrors are its feeds, as of listedAt.
	mirrors  map[int]*mirror
	listedAt time.Time
	// asked is how many watch each of those from here, as it was told at askedAt.
	asked   map[int]int
	askedAt time.Time
	// watching is how many watch each of this hub's feeds from there, as of watchingAt, and sent the frame that it has.
	watching, sent map[int]int
	watchingAt     time.Time
}

type mirror struct {
	*Feed
	// number is that of its frame, as the other server counts.
	number int
}

func (f *Feed) item() Item {
	f.mu.Lock()
	defer f.mu.Unlock()
	return Item{f.id, f.now.Player, f.now.Frame, f.day, f.now.Number, f.watchers + f.elsewhere}
}

func (i Item) brief() Item {
	run := i.Frame.View.Run
	if i.Frame = (view.Frame{}); run != nil {
		i.Frame.View.Run = &view.Run{Mode: run.Mode, Level: run.Level, Floor: run.Floor, Health: run.Health, MaxHealth: run.MaxHealth, AtRisk: run.AtRisk}
	}
	return i
}

// Outgoing returns what there is to tell other servers, by address. Call it several times a second.
func (h *Hub) Outgoing(now time.Time) map[string]Letter {
	h.mu.Lock()
	defer h.mu.Unlock()
	letters, own := map[string]Letter{}, map[int]Item{}
	var headings []heading
	for _, f := range h.feeds {
		if f.id != 0 {
			elsewhere := 0
			for _, p := range h.peers {
				elsewhere += p.watching[f.id]
			}
			f.countElsewhere(elsewhere)
			own[f.id] = f.item()
			headings = append(headings, heading{f.id, own[f.id].Player})
		}
	}
	if !slices.Equal(headings, h.listed) || len(headings) > 0 && now.Sub(h.listedAt) >= repeatEvery {
		list := []Item{}
		for _, heading := range headings {
			list = append(list, own[heading.id].brief())
		}
		letters[Everyone], h.listed, h.listedAt = Letter{List: list}, headings, now
	}
	for name, p := range h.peers {
		if now.Sub(p.listedAt) > forgetAfter {
			h.mirror(p, nil)
		}
		if now.Sub(p.watchingAt) > forgetAfter {
			p.watching = nil
		}
		if letter := (Letter{Watching: p.ask(now), Frames: p.unsent(own)}); letter.Watching != nil || letter.Frames != nil {
			letters[name] = letter
		} else if len(p.mirrors)+len(p.watching) == 0 {
			delete(h.peers, name)
		}
	}
	return letters
}

// ask returns the watchers here of a peer's feeds, or nil if it need not be told.
func (p *peer) ask(now time.Time) map[int]int {
	watching := map[int]int{}
	for id, m := range p.mirrors {
		if n := m.watchersHere(); n > 0 {
			watching[id] = n
		}
	}
	if maps.Equal(watching, p.asked) && (len(watching) == 0 || now.Sub(p.askedAt) < repeatEvery) {
		return nil
	}
	p.asked, p.askedAt = watching, now
	return watching
}

func (p *peer) unsent(own map[int]Item) (frames []Item) {
	for id := range p.watching {
		if item, open := own[id]; open && p.sent[id] != item.Number {
			frames, p.sent[id] = append(frames, item), item.Number
		}
	}
	return frames
}

// Receive takes another server's letter.
func (h *Hub) Receive(from string, letter Letter, now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	p := h.peers[from]
	if p == nil {
		if p = (&peer{mirrors: map[int]*mirror{}}); h.peers == nil {
			h.peers = map[string]*peer{}
		}
		h.peers[from] = p
	}
	if letter.List != nil {
		p.listedAt = now
		h.mirror(p, letter.List)
	}
	if letter.Watching != nil {
		p.watching, p.sent, p.watchingAt = letter.Watching, map[int]int{}, now
	}
	for _, item := range letter.Frames {
		if m := p.mirrors[item.ID]; m != nil {
			m.show(item)
			m.countElsewhere(item.Watchers - p.asked[item.ID])
		}
	}
}

// mirror brings a peer's mirrors into line with its list.
func (h *Hub) mirror(p *peer, list []Item) {
	gone := p.mirrors
	p.mirrors = map[int]*mirror{}
	for _, item := range list {
		m := gone[item.ID]
		if m == nil {
			m = &mirror{Feed: h.add(item.Player)}
		}
		p.mirrors[item.ID] = m
		delete(gone, item.ID)
		if m.countElsewhere(item.Watchers - p.asked[item.ID]); m.number == 0 || m.watchersHere() == 0 {
			m.number = 0
			m.advance(func(s *Snapshot) { s.Player, s.Frame, s.Brief, m.day = item.Player, item.Frame, true, item.Day })
		}
	}
	for _, m := range gone {
		h.remove(m.Feed)
	}
}

func (m *mirror) show(item Item) {
	if item.Number == m.number {
		return
	}
	skipped := m.number == 0 || item.Number != m.number+1
	m.number = item.Number
	m.advance(func(s *Snapshot) {
		if s.Player, s.Frame, s.Brief, m.day = item.Player, item.Frame, false, item.Day; skipped {
			s.Number++
		}
	})
}
