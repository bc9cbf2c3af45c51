package postgres

import (
	"context"
	"database/sql"
	"slices"
	"sync"
	"time"
)

// Servers fetch their mail from a table. LISTEN would spare an idle one the asking, but it loses
// what is sent while a connection is down, and NOTIFY takes only 8,000 bytes, which is less than a view.
const (
	pollEvery = 100 * time.Millisecond
	beatEvery = 2 * time.Second
	// silentAfter is when a server without a beat counts as gone, and a message as out of date.
	silentAfter = 10 * time.Second
)

// Mail is a message from another process.
type Mail struct {
	From string
	Body []byte
}

// Server is one that shares the database.
type Server struct{ ID, Name string }

// Join lists this process as a server until Close. It calls receive with each message, in order and on one goroutine.
// From then on the database's errors are logged, and returned as [saves.ErrUnavailable].
func (db *DB) Join(name string, receive func(Mail)) {
	ctx, stop := context.WithCancel(context.Background())
	var polling sync.WaitGroup
	db.mu.Lock()
	db.leave = func() {
		stop()
		polling.Wait()
		_ = db.exec(`DELETE FROM lodefall.servers WHERE id = $1`, db.id) // or else it falls silent
	}
	db.mu.Unlock()
	var beaten time.Time
	poll := func() {
		var err error
		if time.Since(beaten) >= beatEvery || db.Err() != nil {
			beaten, err = time.Now(), db.beat(name)
		}
		if err == nil {
			err = db.deliver(receive)
		}
		if err != nil {
			db.lose(err)
		}
	}
	poll()
	polling.Go(func() {
		for tick := time.Tick(pollEvery); ; poll() {
			select {
			case <-ctx.Done():
				return
			case <-tick:
			}
		}
	})
}

// beat says that this server is running, and clears away what others left behind when they died.
func (db *DB) beat(name string) error {
	err := db.run(nil, `WITH
		gone AS (DELETE FROM lodefall.servers WHERE id <> $1 AND beat < now() - interval '1 day'),
		unread AS (DELETE FROM lodefall.mail WHERE ctid IN (
			SELECT ctid FROM lodefall.mail WHERE sent < now() - interval '1 hour' FOR UPDATE SKIP LOCKED))
		INSERT INTO lodefall.servers VALUES ($1, $2, now()) ON CONFLICT (id) DO UPDATE SET beat = now()`, db.id, name)
	if err == nil {
		db.regain()
	}
	return err
}

func (db *DB) deliver(receive func(Mail)) error {
	type letter struct {
		Mail
		player string
		claim  int64
	}
	var letters []letter
	err := db.run(func(rows *sql.Rows) error {
		var l letter
		err := rows.Scan(&l.From, &l.Body, &l.player, &l.claim)
		letters = append(letters, l)
		return err
	}, `WITH taken AS (DELETE FROM lodefall.mail WHERE recipient = $1 RETURNING *)
		SELECT sender, body, coalesce(player, ''), coalesce(claim, 0) FROM taken
		WHERE claim IS NOT NULL OR sent > now() - make_interval(secs => $2) ORDER BY id`, db.id, silentAfter.Seconds())
	if err != nil {
		return err
	}
	for _, l := range letters {
		if l.claim != 0 {
			db.yield(l.player, l.claim)
		} else {
			receive(l.Mail)
		}
	}
	return nil
}

// Send sends one process a message, which may be lost, or after a broken connection come twice.
func (db *DB) Send(to string, body []byte) error {
	return db.exec(`INSERT INTO lodefall.mail (recipient, sender, body) VALUES ($1, $2, $3)`, to, db.id, body)
}

// Broadcast sends a message to every other server that is running, and returns those.
func (db *DB) Broadcast(body []byte) (to []Server, _ error) {
	err := db.query(func(rows *sql.Rows) error {
		var s Server
		err := rows.Scan(&s.ID, &s.Name)
		to = append(to, s)
		return err
	}, `WITH
		others AS (SELECT id, name FROM lodefall.servers WHERE id <> $1 AND beat > now() - make_interval(secs => $3)),
		sent AS (INSERT INTO lodefall.mail (recipient, sender, body) SELECT id, $1, $2 FROM others)
		SELECT id, name FROM others ORDER BY name`, db.id, body, silentAfter.Seconds())
	return to, err
}

// Ask broadcasts a message from a process that has not joined, and returns the replies, and who gave none in time.
func (db *DB) Ask(body []byte) (replies []Mail, silent []Server, err error) {
	silent, err = db.Broadcast(body)
	for deadline := time.Now().Add(db.config.Patience); err == nil && len(silent) > 0 && time.Now().Before(deadline); {
		time.Sleep(pollEvery / 2)
		err = db.deliver(func(m Mail) {
			if i := slices.IndexFunc(silent, func(s Server) bool { return s.ID == m.From }); i >= 0 {
				replies, silent = append(replies, m), slices.Delete(silent, i, i+1)
			}
		})
	}
	return replies, silent, err
}
