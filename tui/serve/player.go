package serve

import (
	"os"
	"path/filepath"
	"sync"

	"lodefall/game"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
)

// guestDisk bounds a guest's saves, which are in memory.
const guestDisk = 1 << 20

// player is someone who is connected, or whose game has yet to be written. Their
// open game passes from one of their connections to the next.
type player struct {
	// Under the roster's lock: the connection that plays, or is about to, and how many have yet to leave.
	latest      *connection
	connections int
	// kept is set while they have no connection, and their game waits for the disk.
	kept bool

	// seat is held by the connection that plays, and guards the rest.
	seat sync.Mutex
	host *host.Host
	// bookmark says whether the next connection opens on the game, once it is closed.
	bookmark bool
	share    sharer
}

// open opens a player's saves, where they were if they were cut off.
func (s *Server) open(p *player, id string) {
	limits := s.config.Limits
	options := host.Options{
		Library: s.config.Library, Seed: s.config.Seed, Played: p.share.played,
		Limits: &host.Limits{Slots: limits.Slots, Disk: limits.Disk},
	}
	if id == "" {
		options.Limits.Disk, options.Limits.Unrecorded = min(limits.Disk, guestDisk), true // a recording is larger than all else that a guest takes
	} else {
		options.Dir = filepath.Join(s.config.Dir, "players", id)
		options.DailySeed, options.Rules = s.secret.seed, s.rulesOf
		options.Scored = func(r view.Record) { s.score(id, r) }
		options.Saving = func(err error) { s.saving(p, id, err) }
	}
	p.host = host.New(options)
	p.share = sharer{hub: &s.hub, host: p.host, id: id}
	s.syncName(p.host, id)
	p.host.Resume()
}

// saving tells the operator when a player's saves fail or recover. Then a game that was kept can be let go.
func (s *Server) saving(p *player, id string, err error) {
	if err != nil {
		s.config.Log.Error("saving fails", "player", id, "error", err)
		return
	}
	s.config.Log.Info("saving works again", "player", id)
	s.roster.releases.Go(func() { s.release(p, id, false) })
}

// release closes the game of a player who has gone: once it is written, or else if it must.
func (s *Server) release(p *player, id string, must bool) {
	if s.roster.connected(p) { // their connection holds the seat, and sees to the game as it ends
		return
	}
	p.seat.Lock()
	defer p.seat.Unlock()
	if p.host == nil || s.roster.connected(p) || !must && p.host.Retrying() {
		return
	}
	if err := p.close(p.bookmark); err != nil {
		s.config.Log.Error("not saved", "player", id, "error", err)
	}
	s.roster.forget(p, id)
}

// releaseAll gives the games that are kept their last try, once every connection has ended.
func (s *Server) releaseAll() {
	for id, p := range s.roster.all() {
		s.release(p, id, true)
	}
	s.roster.releases.Wait()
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

func (s *Server) score(id string, r view.Record) {
	s.config.Log.Info("scored", "player", id, "mode", r.Mode.String(), "dive", r.LevelID,
		"score", r.Score, "floor", r.Floor, "turns", r.Turns, "rules", r.Rules)
	s.board.Add(id, r)
}

// syncName gives a player the name that the scoreboard has for them, so that the operator removes it in one place.
func (s *Server) syncName(h *host.Host, id string) {
	settings := h.Settings()
	if name := s.board.Name(id); settings.Name != name {
		if settings.Name = name; h.SetSettings(settings) != nil { // the operator wrote what cannot be a name
			settings.Name = ""
			_ = h.SetSettings(settings) // the rest is as it was
		}
	}
}

// profileNames returns the names in the players' profiles, by id. It passes over what cannot be read.
func profileNames(folder saves.Folder) map[string]string {
	names := map[string]string{}
	players, _ := os.ReadDir(folder.Path("players"))
	for _, p := range players {
		store := saves.Store{Files: saves.Folder(folder.Path("players/" + p.Name()))}
		if player, err := game.LoadPlayer(store.Profile()); err == nil && player.Settings().Name != "" {
			names[p.Name()] = player.Settings().Name
		}
	}
	return names
}
