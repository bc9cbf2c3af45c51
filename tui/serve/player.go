package serve

import (
	"path/filepath"
	"sync"

	"lodefall/game/view"
	"lodefall/internal/host"
	"lodefall/saves"
	"lodefall/tui/serve/internal/scores"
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

// roster is who is connected.
type roster struct {
	mu      sync.Mutex
	players map[string]*player
	// seated counts each player once, at the address of their latest connection.
	seated census
}

func (r *roster) count() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.seated.all
}

// join admits a connection, and ends any other of its player's, whose room it takes.
func (r *roster) join(c *connection) (*player, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.players[c.id]
	if p == nil {
		p = new(player)
	}
	stale := p.latest
	if stale != nil {
		r.seated.add(stale.from, -1)
	}
	if err := r.seated.room(c.from, c.config.Limits, 0, 0); err != nil {
		if stale != nil {
			r.seated.add(stale.from, 1)
		}
		return nil, err
	}
	if stale != nil {
		stale.end(errTakenOver)
	}
	if r.players == nil {
		r.players = map[string]*player{}
	}
	if c.id != "" {
		r.players[c.id] = p
	}
	r.seated.add(c.from, 1)
	p.latest = c
	p.connections++
	return p, nil
}

// awaited reports whether another of the player's connections is waiting for the seat.
func (r *roster) awaited(p *player) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return p.connections > 1
}

// leave is called with the seat still held, so that whoever takes it next sees who is left.
func (r *roster) leave(c *connection, p *player) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if p.latest == c {
		p.latest = nil
		r.seated.add(c.from, -1)
	}
	if p.connections--; p.connections == 0 {
		delete(r.players, c.id)
	}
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
		options.Scored = func(r view.Record) { s.score(scores.Player{ID: id, Name: p.host.Settings().Name}, r) }
	}
	p.host = host.New(options)
	p.share = sharer{hub: &s.hub, host: p.host, id: id}
	p.host.Resume()
}

func (s *Server) score(p scores.Player, r view.Record) {
	log := s.config.Log.With("player", p.ID)
	log.Info("scored", "mode", r.Mode.String(), "dive", r.LevelID, "score", r.Score, "floor", r.Floor, "turns", r.Turns)
	if err := s.board.Add(p, r); err != nil {
		log.Error("scoreboard not saved", "error", err)
	}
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
