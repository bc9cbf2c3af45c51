package serve

import (
	"path/filepath"
	"sync"

	"lodefall/game/view"
	"lodefall/internal/host"
	"lodefall/saves"
)

// guestDisk bounds a guest's saves, which are in memory.
const guestDisk = 1 << 20

// guestFiles leave out the recordings, each of which is larger than all else that a guest takes.
type guestFiles struct{ saves.Memory }

func (*guestFiles) Append(string, []byte) error { return nil }

func (*guestFiles) Sync(string) error { return nil }

// player is someone who is connected. Their open game passes from one of their connections to the next.
type player struct {
	// Under the roster's lock: the connection that plays, or is about to, and how many have yet to leave.
	latest      *connection
	connections int

	// seat is held by the connection that plays, and guards the rest.
	seat  sync.Mutex
	host  *host.Host
	share sharer
}

// open opens a player's saves, where they were if they were cut off.
func (s *Server) open(p *player, id string) {
	limits := s.config.Limits
	options := host.Options{
		Library: s.config.Library, Seed: s.config.Seed, Played: p.share.played,
		Limits: &host.Limits{Slots: limits.Slots, Disk: limits.Disk},
	}
	if id == "" {
		options.Files, options.Limits.Disk = new(guestFiles), min(limits.Disk, guestDisk)
	} else {
		options.Dir = filepath.Join(s.config.Dir, "players", id)
		options.DailySeed, options.Rules = s.secret.seed, s.rules
		options.Scored = func(r view.Record) { s.score(id, r) }
	}
	p.host = host.New(options)
	p.share = sharer{hub: &s.hub, host: p.host, id: id}
	s.giveName(p.host, id)
	p.host.Resume()
}

// close saves the player's game and frees it. With bookmark, their next connection opens on it.
func (p *player) close(bookmark bool) error {
	h := p.host
	p.host = nil
	p.share.stop()
	if bookmark {
		_ = h.Bookmark() // without one they come back to the title, and lose nothing
	}
	return h.Close()
}
