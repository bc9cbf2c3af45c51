package serve

import (
	"maps"
	"slices"
	"sync"
)

// roster is who is connected, and whose games are kept until they can be written.
type roster struct {
	mu      sync.Mutex
	players map[string]*player
	// seated counts each player once, at the address of their latest connection.
	seated connCount
	// present holds the latest connection of each player and guest.
	present map[*connection]struct{}
	// kept counts the players who have left a game unwritten. Each takes the place of a connection.
	kept int
	// releases are the games that are being let go of. None is added once the roster is closed.
	releases sync.WaitGroup
	closed   bool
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
	others := r.kept
	if p.kept {
		others--
	}
	if err := r.seated.room(c.from, c.config.Limits, -others, 0); err != nil {
		if stale != nil {
			r.seated.add(stale.from, 1)
		}
		return nil, err
	}
	if stale != nil {
		stale.end(errTakenOver)
		delete(r.present, stale)
	}
	if r.players == nil {
		r.players, r.present = map[string]*player{}, map[*connection]struct{}{}
	}
	if c.id != "" {
		r.players[c.id] = p
	}
	r.seated.add(c.from, 1)
	r.kept, p.kept, p.latest = others, false, c
	r.present[c], c.player = struct{}{}, p
	p.connections++
	return p, nil
}

// hasWaiter reports whether another of the player's connections is waiting for the seat.
func (r *roster) hasWaiter(p *player) bool {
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
		delete(r.present, c)
		r.seated.add(c.from, -1)
	}
	switch p.connections--; {
	case p.connections > 0:
	case p.host != nil:
		r.kept, p.kept = r.kept+1, true
	default:
		delete(r.players, c.id)
	}
}

// connected reports whether the player has a connection.
func (r *roster) connected(p *player) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return p.connections > 0
}

// forget lets go of a player who was kept, unless they have just come back.
func (r *roster) forget(p *player, id string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if p.kept {
		r.kept, p.kept = r.kept-1, false
		delete(r.players, id)
	}
}

func (r *roster) all() map[string]*player {
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.players)
}

// connections returns one for each who is connected.
func (r *roster) connections() []*connection {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Keys(r.present))
}

func (r *roster) keptCount() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.kept
}

// end ends a player's connection, and reports whether they have one.
func (r *roster) end(p *player, why ending) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if p.latest != nil {
		p.latest.end(why)
	}
	return p.latest != nil
}

// later runs a release in the background.
func (r *roster) later(release func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.closed {
		r.releases.Go(release)
	}
}

// close waits for the releases that are under way.
func (r *roster) close() {
	r.mu.Lock()
	r.closed = true
	r.mu.Unlock()
	r.releases.Wait()
}
