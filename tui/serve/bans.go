package serve

import (
	"net/netip"
	"sync"

	"lodefall/tui/serve/admin"
)

// banList is the store's bans, as last read.
type banList struct {
	// reading is held while the store is, so that an older list never replaces a newer one.
	reading sync.Mutex
	mu      sync.Mutex
	// reasons are by target. Networks lists those that are addresses.
	reasons  map[admin.Target]string
	networks []admin.Target
}

// check returns the refusal for someone who is banned. A guest, or a client that has yet to say who it is, has no id.
func (b *banList) check(id string, from netip.Addr) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if reason, banned := b.reasons[admin.Target{Player: id}]; banned {
		return errBanned(reason)
	}
	for _, target := range b.networks {
		if target.Covers(id, from) {
			return errBanned(b.reasons[target])
		}
	}
	return nil
}

// readBans keeps the list as it is if the store cannot be read.
func (s *Server) readBans() error {
	s.bans.reading.Lock()
	defer s.bans.reading.Unlock()
	bans, err := s.store.Bans()
	if err != nil {
		return err
	}
	b := &s.bans
	b.mu.Lock()
	defer b.mu.Unlock()
	b.reasons, b.networks = map[admin.Target]string{}, nil
	for _, ban := range bans {
		if target, ok := admin.ParseTarget(ban.Target); ok {
			if b.reasons[target] = ban.Reason; target.Player == "" {
				b.networks = append(b.networks, target)
			}
		}
	}
	return nil
}

// enforceBans ends the connections of those who are banned, and returns them.
func (s *Server) enforceBans() (ended []*connection) {
	_ = s.readBans() // the store logs it, and it is tried again
	for _, c := range s.roster.connections() {
		if err := s.bans.check(c.id, c.ip); err != nil {
			c.end(err)
			ended = append(ended, c)
		}
	}
	return ended
}
