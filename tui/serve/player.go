package serve

import (
	"errors"
	"math"
	"sync"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
	"lodefall/saves/hosting"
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
	// claim goes with the host, unless that is a guest's.
	claim hosting.Claim
	// bookmark says whether the next connection opens on the game, once it is closed.
	bookmark bool
	share    sharer
}

// open opens a player's saves, where they were if they were cut off. Its error is an [ending].
func (s *Server) open(p *player, id string) (err error) {
	limits := s.config.Limits
	options := host.Options{
		Library: s.config.Library, Seed: s.config.Seed, Played: p.share.played,
		Limits: &host.Limits{Slots: limits.Slots, Disk: limits.Disk},
	}
	if id == "" {
		options.Limits.Disk, options.Limits.Unrecorded = min(limits.Disk, guestDisk), true // a recording is larger than all else that a guest takes
	} else {
		if p.claim, err = s.claim(p, id); errors.Is(err, hosting.ErrFull) {
			return errNoRoom
		} else if err != nil {
			return errNoStore
		}
		options.Files, options.DailySeed, options.Rules = p.claim.Files(), s.secret.seed, s.rulesOf
		options.Scored = func(r view.Record) error { return s.score(id, r) }
		options.ScoredRuns = func() ([]view.RunID, error) { return s.board.Runs(id) }
		options.Saving = func(err error) { s.saving(p, id, err) }
		options.Wrote = s.counts.wrote
	}
	p.host = host.New(options)
	if errors.Is(p.host.ProfileErr(), saves.ErrUnavailable) || s.share(p, id) != nil {
		_ = p.close(false) // nothing has been played
		return errNoStore
	}
	p.host.Resume()
	return nil
}

func (s *Server) claim(p *player, id string) (hosting.Claim, error) {
	most, wanted := s.config.Limits.Players, func() { s.yield(p, id) }
	if s.config.Allow != "" {
		most = math.MaxInt
	}
	claim, err := s.store.Claim(id, most, wanted)
	if errors.Is(err, hosting.ErrFull) && s.makeRoom() {
		return s.store.Claim(id, most, wanted)
	}
	return claim, err
}

// share lets others see a player, under the name that the scoreboard has for them. So the operator changes it in one place.
func (s *Server) share(p *player, id string) error {
	p.share.start(&s.hub, p.host, id)
	if id == "" {
		return nil
	}
	name, err := s.board.Name(id)
	if err == nil {
		p.share.rename(name)
	}
	return err
}

// yield hands a player over to another server, at once if they are connected, and with a last try at saving if their game is kept.
func (s *Server) yield(p *player, id string) {
	if !s.roster.end(p, errTakenOver) {
		s.roster.later(func() { s.release(p, id, false) })
	}
}

// saving tells the operator when a player's saves fail or recover. Then a game that was kept can be let go.
func (s *Server) saving(p *player, id string, err error) {
	if err != nil {
		s.config.Log.Error("saving fails", "player", id, "error", err)
		return
	}
	s.config.Log.Info("saving works again", "player", id)
	s.roster.later(func() { s.release(p, id, false) })
}

// release closes the game of a player who has gone: once it is written, or else if it must.
func (s *Server) release(p *player, id string, must bool) {
	if s.roster.connected(p) { // their connection holds the seat, and sees to the game as it ends
		return
	}
	p.seat.Lock()
	defer p.seat.Unlock()
	if p.host == nil || s.roster.connected(p) || !must && p.host.Flush() != nil && p.host.Retrying() {
		return
	}
	s.discard(p, id)
	s.roster.forget(p, id)
}

// discard closes a game that nobody is there to be told about.
func (s *Server) discard(p *player, id string) {
	if err := p.close(p.bookmark); err != nil {
		s.notSaved(s.config.Log.With("player", id), err)
	}
}

// releaseAll gives the games that are kept their last try, once every connection has ended.
func (s *Server) releaseAll() {
	for id, p := range s.roster.all() {
		s.release(p, id, true)
	}
	s.roster.close()
}

// close saves the player's game and frees it. With bookmark, their next connection opens on it.
func (p *player) close(bookmark bool) error {
	h := p.host
	if p.claim != nil {
		defer p.claim.Release()
	}
	p.host, p.claim = nil, nil
	p.share.stop()
	if bookmark {
		_ = h.Bookmark() // without one they come back to the title, and lose nothing
	}
	return h.Close()
}

func (s *Server) score(id string, r view.Record) error {
	if err := s.board.Add(id, r); err != nil {
		return err
	}
	s.config.Log.Info("scored", "player", id, "mode", r.Mode.String(), "dive", r.LevelID,
		"score", r.Score, "floor", r.Floor, "turns", r.Turns, "rules", r.Rules)
	s.counts.scored.Add(r.Mode.String())
	return nil
}
