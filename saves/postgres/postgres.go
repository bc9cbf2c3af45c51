// Package postgres is a [hosting.Store] on PostgreSQL, which any number of servers share.
//
// Every change is one statement. So a server that is frozen or cut off holds no lock that
// others wait for, and a player's row, which names the latest claim, refuses its writes.
package postgres

import (
	"cmp"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/lib/pq"
	"golang.org/x/time/rate"

	"lodefall/saves"
	"lodefall/saves/hosting"
	"lodefall/saves/scores"
)

// connections is how many statements one server runs at a time, however many play. Its mail has one more.
const connections = 8

// Config says which database, and for what.
type Config struct {
	// URL is as postgres://USER:PASSWORD@HOST/NAME.
	URL string
	// Rules names those that a server plays by, with these Mods. Whoever is not a server has none.
	Rules string
	Mods  []string
	// Log, if set, is told of the database's errors, of which players hear only [saves.ErrUnavailable].
	Log *slog.Logger
	// Patience, if set, is how long another server gets to hand over a player.
	Patience time.Duration
}

// DB is one process's use of the database.
type DB struct {
	config Config
	// id is this process's, among those that share the database.
	id    string
	where string
	board board

	dialer dialer
	pool   *sql.DB
	// turns holds a token for each statement that is under way.
	turns      chan struct{}
	statements sync.Map
	complain   rate.Sometimes

	mu sync.Mutex
	// leave is set once the process has joined as a server.
	leave func()
	// reached is since when the database has been answering, and zero while it is not.
	reached time.Time
	claims  map[int64]*claim
}

var _ hosting.Store = (*DB)(nil)

// Open connects, and makes or migrates the schema. No error of its holds the password.
func Open(config Config) (*DB, error) {
	settings, err := parseURL(config.URL)
	if err != nil {
		return nil, err
	}
	config.URL, config.Log = "", cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.Patience = cmp.Or(config.Patience, 3*time.Second)
	db := &DB{
		config: config, id: strings.ToLower(rand.Text()[:12]), where: describe(settings), dialer: dialer{silence: timeout},
		turns: make(chan struct{}, connections), complain: rate.Sometimes{Interval: 10 * time.Second},
		reached: time.Now(), claims: map[int64]*claim{},
	}
	db.board.db, db.pool = db, connect(settings, &db.dialer)
	db.pool.SetMaxOpenConns(connections + 1)
	db.pool.SetMaxIdleConns(connections + 1)
	if err = db.pool.Ping(); err == nil {
		err = migrate(settings, schema)
	}
	if err == nil && config.Rules != "" {
		err = db.board.use(scores.Rules{ID: config.Rules, Mods: config.Mods})
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the database %s cannot be used: %w", db.where, advise(err)), db.pool.Close())
	}
	return db, nil
}

// Where implements [hosting.Store].
func (db *DB) Where() string { return db.where }

// Err implements [hosting.Store].
func (db *DB) Err() error {
	db.mu.Lock()
	defer db.mu.Unlock()
	if db.reached.IsZero() {
		return saves.ErrUnavailable
	}
	return nil
}

// Close implements [hosting.Store].
func (db *DB) Close() error {
	if leave := db.joined(); leave != nil {
		leave()
	}
	return db.pool.Close()
}

func (db *DB) joined() (leave func()) {
	db.mu.Lock()
	defer db.mu.Unlock()
	return db.leave
}

// Secret implements [hosting.Store]. Of servers that create one at once, all get the first.
func (db *DB) Secret(name string, create func() ([]byte, error)) ([]byte, error) {
	for {
		if data, found, err := first[[]byte](db, `SELECT data FROM lodefall.secrets WHERE name = $1`, name); found || err != nil {
			return data, err
		}
		data, err := create()
		if err == nil {
			err = db.exec(`INSERT INTO lodefall.secrets VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, data)
		}
		if err != nil {
			return nil, err
		}
	}
}

// query runs a statement, and calls row for each that it returns. While the database
// is away it fails at once, so that nobody waits for more than the first timeout.
func (db *DB) query(row func(*sql.Rows) error, text string, args ...any) error {
	db.turns <- struct{}{}
	defer func() { <-db.turns }()
	if err := db.Err(); err != nil {
		return err
	}
	err := db.run(row, text, args...)
	if err == nil || db.joined() == nil {
		return err
	}
	if _, answered := errors.AsType[*pq.Error](err); answered {
		db.complain.Do(func() { db.config.Log.Error("database error", "error", err) })
	} else {
		db.lose(err)
	}
	return saves.ErrUnavailable
}

// run may run a statement twice, as database/sql repeats one whose connection has broken.
func (db *DB) run(row func(*sql.Rows) error, text string, args ...any) error {
	known, ok := db.statements.Load(text)
	if !ok {
		prepared, err := db.pool.Prepare(text)
		if err != nil {
			return err
		}
		known, _ = db.statements.LoadOrStore(text, prepared) // a spare one goes with the pool
	}
	rows, err := known.(*sql.Stmt).Query(args...)
	if err != nil {
		return err
	}
	for err == nil && rows.Next() { // to the end, as only that says whether it was committed
		if row != nil {
			err = row(rows)
		}
	}
	return cmp.Or(err, rows.Err(), rows.Close())
}

func (db *DB) exec(text string, args ...any) error { return db.query(nil, text, args...) }

// column returns the one column of a statement's rows.
func column[T any](db *DB, text string, args ...any) (values []T, _ error) {
	err := db.query(func(rows *sql.Rows) error {
		values = append(values, *new(T))
		return rows.Scan(&values[len(values)-1])
	}, text, args...)
	if err != nil {
		return nil, err
	}
	return values, nil
}

// first is [column] for one row at most.
func first[T any](db *DB, text string, args ...any) (value T, found bool, _ error) {
	values, err := column[T](db, text, args...)
	if len(values) == 0 {
		return value, false, err
	}
	return values[0], true, nil
}

// lose notes that the database is away, until the mail gets through again.
func (db *DB) lose(cause error) {
	db.mu.Lock()
	if !db.reached.IsZero() {
		db.config.Log.Error("database lost", "error", cause)
	}
	db.reached = time.Time{}
	db.mu.Unlock()
	db.dropIdle()
}

// dropIdle closes the idle connections, as each would fail in its turn. They are muted for it, or else
// the driver would wait for the database to confirm the closing of their statements, one after another.
func (db *DB) dropIdle() {
	db.dialer.muted.Add(1)
	defer db.dialer.muted.Add(-1)
	db.pool.SetMaxIdleConns(0)
	db.pool.SetMaxIdleConns(connections + 1)
}

func (db *DB) regain() {
	db.mu.Lock()
	defer db.mu.Unlock()
	if db.reached.IsZero() {
		db.config.Log.Info("database back")
		db.reached = time.Now()
	}
}
