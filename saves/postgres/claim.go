package postgres

import (
	"sync"
	"sync/atomic"
	"time"

	"lodefall/saves"
	"lodefall/saves/hosting"
)

// claim is this server's right to write a player's files, for as long as their row has its number.
type claim struct {
	db     *DB
	player string
	number int64
	wanted func()
	lost   atomic.Bool
	// locks need be nowhere but here, as there is no other writer.
	locks saves.Memory

	// writing is held through a write, and guards their count.
	writing sync.Mutex
	writes  int64
}

// Claim implements [hosting.Store].
func (db *DB) Claim(id string, most int, wanted func()) (hosting.Claim, error) {
	const pause = 50 * time.Millisecond
	var asked int64
	for deadline := time.Now().Add(db.config.Patience); ; time.Sleep(pause) {
		if room, _, err := first[bool](db, `SELECT lodefall.enrol($1, $2)`, id, most); err != nil {
			return nil, err
		} else if !room {
			return nil, hosting.ErrFull
		}
		held, found, err := first[int64](db, `INSERT INTO lodefall.mail (recipient, sender, player, claim)
			SELECT server, $2, id, claim FROM lodefall.players WHERE id = $1 AND server <> $2 AND claim <> $3 RETURNING claim`, id, db.id, asked)
		if err != nil {
			return nil, err
		} else if found {
			asked = held
		}
		if c, err := db.take(id, time.Now().After(deadline), wanted); err != nil {
			return nil, err
		} else if c != nil {
			return c, nil
		}
	}
}

// take returns no claim if another server has one, may be running, and is not to be forced.
func (db *DB) take(id string, force bool, wanted func()) (*claim, error) {
	number, found, err := first[int64](db, `UPDATE lodefall.players p
		SET server = $2, claim = nextval('lodefall.claims'), writes = 0, seen = now()
		WHERE id = $1 AND ($3 OR server = $2 OR NOT EXISTS (
			SELECT FROM lodefall.servers s WHERE s.id = p.server AND (s.beat > now() - make_interval(secs => $4) OR $5)))
		RETURNING claim`, id, db.id, force, silentAfter.Seconds(), db.justReached())
	if !found {
		return nil, err
	}
	c := &claim{db: db, player: id, number: number, wanted: wanted}
	db.mu.Lock()
	defer db.mu.Unlock()
	db.claims[number] = c
	return c, nil
}

// justReached reports whether other servers may be silent only because the database was away.
func (db *DB) justReached() bool {
	db.mu.Lock()
	defer db.mu.Unlock()
	return time.Since(db.reached) < silentAfter
}

// yield answers another server's request for a claim.
func (db *DB) yield(player string, number int64) {
	db.mu.Lock()
	c := db.claims[number]
	db.mu.Unlock()
	if c != nil {
		c.wanted()
	} else { // it was given up while the database was away
		db.release(player, number)
	}
}

func (db *DB) release(player string, number int64) {
	// If this fails, whoever wants the player next asks again.
	_ = db.exec(`UPDATE lodefall.players SET server = NULL, claim = NULL, seen = now() WHERE id = $1 AND claim = $2`, player, number)
}

func (c *claim) Files() saves.Files { return files{c.db, c.player, c} }

func (c *claim) Lost() bool {
	_, held, err := first[bool](c.db, `SELECT true FROM lodefall.players WHERE id = $1 AND claim = $2`, c.player, c.number)
	return c.lost.Load() || !held && err == nil
}

func (c *claim) Release() {
	c.lost.Store(true)
	c.db.mu.Lock()
	delete(c.db.claims, c.number)
	c.db.mu.Unlock()
	c.db.release(c.player, c.number)
}

// write runs a change to the player's files, with arguments from $4 on, and reports whether it changed any.
//
// The change is WITH queries, of which one is named changed. It must draw on held, which has the player's
// id only if the claim is the latest. Updating their row makes a new claim wait for the write, or the write see
// the new claim. Counting the writes stops one that timed out, and is still on its way, from undoing a later one.
func (c *claim) write(change string, args ...any) (changed bool, _ error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	if c.lost.Load() {
		return false, saves.ErrTakenOver
	}
	c.writes++
	changed, held, err := first[bool](c.db, `WITH
		held AS (UPDATE lodefall.players SET writes = $3 WHERE id = $1 AND claim = $2 AND writes <= $3 RETURNING id),
		`+change+`
		SELECT EXISTS (SELECT FROM changed) FROM held`, append([]any{c.player, c.number, c.writes}, args...)...)
	if err == nil && !held {
		c.lost.Store(true)
		c.wanted()
		return false, saves.ErrTakenOver
	}
	return changed, err
}
