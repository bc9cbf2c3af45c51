package postgres

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"lodefall/content/contenttest"
	"lodefall/game/view"
	"lodefall/saves"
	"lodefall/saves/hosting"
	"lodefall/saves/hosting/hostingtest"
	"lodefall/saves/postgres/postgrestest"
	"lodefall/saves/scores"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// server joins a database, and gives others so long to hand a player over.
func server(t *testing.T, url string, patience time.Duration) *DB {
	t.Helper()
	db, err := Open(Config{URL: url, Rules: hostingtest.Rules, Patience: patience})
	must(t, err)
	db.Join("test", func(Mail) {})
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func claimAnn(t *testing.T, db *DB, wanted func()) hosting.Claim {
	t.Helper()
	c, err := db.Claim("ann", math.MaxInt, wanted)
	must(t, err)
	return c
}

func readSlot(t *testing.T, files saves.Files) string {
	t.Helper()
	file, err := files.Open("slot")
	must(t, err)
	data, err := io.ReadAll(file)
	must(t, errors.Join(err, file.Close()))
	return string(data)
}

func TestOnPostgreSQL(t *testing.T) {
	cluster := postgrestest.Start(t)
	t.Run("the contract of the store", func(t *testing.T) {
		hostingtest.Run(t, func(t *testing.T) hosting.Store { return server(t, cluster.NewDatabase(t), 0) })
	})
	for name, test := range map[string]func(*testing.T, string){
		"servers that start at once make one schema and one secret": startAtOnce,
		"a migration is applied once, wholly or not at all":         migrations,
		"a server hands a player over with their last move":         handOver,
		"a server that does not answer can write no more":           fence,
		"a write that comes late does not undo a later one":         lateWrite,
		"a silent database is given up on at once":                  giveUp,
		"newcomers on all servers share one cap":                    sharedCap,
		"a folder is imported byte for byte, and only once":         importFolder,
		"a ban's time is in UTC, whatever the database's zone":      banInUTC,
		"a wrong password is not repeated":                          wrongPassword,
	} {
		t.Run(name, func(t *testing.T) { test(t, cluster.NewDatabase(t)) })
	}
}

func startAtOnce(t *testing.T, url string) {
	var all sync.WaitGroup
	secrets := make([][]byte, 6)
	for i := range secrets {
		all.Go(func() {
			db, err := Open(Config{URL: url})
			if err == nil {
				secrets[i], err = db.Secret("s", func() ([]byte, error) { return []byte{byte(i)}, nil })
				err = errors.Join(err, db.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if len(secrets[0]) != 1 || !bytes.Equal(bytes.Join(secrets, nil), bytes.Repeat(secrets[0], len(secrets))) {
		t.Errorf("the secrets are %v", secrets)
	}
}

func migrations(t *testing.T, url string) {
	must(t, claimAnn(t, server(t, url, 0), nil).Files().Write("slot", []byte("kept")))
	settings, err := parseURL(url)
	must(t, err)
	later := fstest.MapFS{}
	released, err := schema.ReadDir("schema")
	must(t, err)
	for _, file := range released {
		later["schema/"+file.Name()] = &fstest.MapFile{Data: []byte("not to be run again")}
	}
	later["schema/998.sql"] = &fstest.MapFile{Data: []byte("ALTER TABLE lodefall.files ADD note text")}
	later["schema/999.sql"] = &fstest.MapFile{Data: []byte("nonsense")}
	if err := migrate(settings, later); err == nil || !strings.Contains(err.Error(), "999.sql") {
		t.Errorf("a broken migration gave %v", err)
	}
	delete(later, "schema/999.sql")
	must(t, errors.Join(migrate(settings, later), migrate(settings, later)))
	var data string
	must(t, postgrestest.Open(t, url).QueryRow(`SELECT data FROM lodefall.files WHERE note IS NULL`).Scan(&data))
	if _, err := Open(Config{URL: url}); data != "kept" || err == nil || !strings.Contains(err.Error(), "update Lodefall") {
		t.Errorf("the file holds %q, and an older release gets %v", data, err)
	}
}

func handOver(t *testing.T, url string) {
	wanted := make(chan struct{})
	old := claimAnn(t, server(t, url, 0), func() { close(wanted) })
	var leaving sync.WaitGroup
	defer leaving.Wait()
	leaving.Go(func() {
		<-wanted
		if err := old.Files().Write("slot", []byte("last")); err != nil {
			t.Error(err)
		}
		old.Release()
	})
	if got := readSlot(t, claimAnn(t, server(t, url, time.Minute), nil).Files()); got != "last" {
		t.Errorf("the slot holds %q", got)
	}
}

func fence(t *testing.T, url string) {
	wire, told := postgrestest.NewWire(t, url), new(atomic.Bool)
	old := claimAnn(t, server(t, wire.URL, 0), func() { told.Store(true) })
	must(t, old.Files().Write("slot", []byte("old")))
	other := server(t, url, time.Millisecond)

	wire.Stall(true)
	inFlight := make(chan error)
	go func() { inFlight <- old.Files().Write("slot", []byte("stale")) }()
	newer := claimAnn(t, other, nil)
	must(t, newer.Files().Write("slot", []byte("newer")))
	wire.Stall(false)

	f := old.Files()
	for _, err := range []error{<-inFlight, f.Append("slot", nil), f.Remove("slot"), f.Rename("slot", "x"), f.Link("slot", "x")} {
		if !errors.Is(err, saves.ErrTakenOver) {
			t.Errorf("the old server got %v", err)
		}
	}
	if old.Release(); readSlot(t, newer.Files()) != "newer" || !told.Load() || !old.Lost() || newer.Lost() {
		t.Errorf("the slot holds %q; the old server was told: %v", readSlot(t, newer.Files()), told.Load())
	}
}

func lateWrite(t *testing.T, url string) {
	c := claimAnn(t, server(t, url, 0), func() {}).(*claim)
	must(t, errors.Join(c.Files().Write("slot", []byte("first")), c.Files().Write("slot", []byte("second"))))
	c.writes = 0 // as the first would be numbered, if it had been held up on its way
	if err := c.Files().Write("slot", []byte("first")); err == nil || readSlot(t, c.Files()) != "second" {
		t.Errorf("got %v, and the slot holds %q", err, readSlot(t, c.Files()))
	}
}

func giveUp(t *testing.T, url string) {
	wire := postgrestest.NewWire(t, url)
	db, err := Open(Config{URL: wire.URL})
	must(t, err)
	_, err = db.Bans() // its connection is now idle, with a prepared statement
	must(t, err)
	wire.Stall(true)
	began := time.Now()
	if db.lose(io.EOF); time.Since(began) >= timeout {
		t.Errorf("an idle connection was waited for, for %v", time.Since(began))
	}
	wire.Stall(false)
	db.regain()
	_, err = db.Bans()
	must(t, errors.Join(err, db.Close()))
}

func sharedCap(t *testing.T, url string) {
	servers := []*DB{server(t, url, 0), server(t, url, 0)}
	var all sync.WaitGroup
	var admitted atomic.Int32
	for i := range 40 {
		all.Go(func() {
			if _, err := servers[i%2].Claim(fmt.Sprint(i), 5, nil); err == nil {
				admitted.Add(1)
			} else if !errors.Is(err, hosting.ErrFull) {
				t.Error(err)
			}
		})
	}
	if all.Wait(); admitted.Load() != 5 || servers[0].pool.Stats().OpenConnections > connections+1 {
		t.Errorf("%d were admitted, on %d connections", admitted.Load(), servers[0].pool.Stats().OpenConnections)
	}
}

func importFolder(t *testing.T, url string) {
	dir, released := t.TempDir(), contenttest.Path("saves/format1")
	must(t, os.CopyFS(filepath.Join(dir, "players", "ann"), os.DirFS(released)))
	folder, err := hosting.OpenFolder(dir, scores.Config{Rules: "old", Mods: []string{"hardy"}})
	must(t, err)
	defer func() { must(t, folder.Close()) }()
	ann, key := folder.Saves("ann"), func() ([]byte, error) { return []byte("key"), nil }
	_, err = folder.Secret(hosting.HostKey, key)
	must(t, errors.Join(err, ann.Write("bookmark", nil), ann.Write("profile.json.bak", nil), ann.Write("locks/x.lock", nil), folder.Ban(hosting.Ban{Target: "bob"}),
		folder.Board().Rename(scores.Player{ID: "ann", Name: "Ann"}), folder.Board().Add("ann", view.Record{Rules: "old", LevelID: "plain", Turns: 9})))

	db := server(t, url, 0)
	claimAnn(t, db, nil).Release() // she has looked in, and saved nothing
	for _, want := range []string{"{1 1 1 [] []}", "{0 1 1 [ann] []}"} {
		if done, err := db.Import(folder); fmt.Sprint(done) != want || err != nil {
			t.Errorf("got %v (%v), want %s", done, err, want)
		}
	}
	want, err := (&saves.Store{Files: saves.Folder(released)}).Contents()
	must(t, err)
	want["bookmark"] = nil
	got, err := (&saves.Store{Files: db.Saves("ann")}).Contents()
	if must(t, err); len(got) < 10 || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%d files came of %d, or one has changed", len(got), len(want))
	}
	secret, err := db.Secret(hosting.HostKey, nil)
	if got := fmt.Sprintln(string(secret), err, db.Board().Rules()[1], db.Board().Times("old", "plain")[0].Player); got != "key <nil> {old [hardy] false} {ann Ann}\n" {
		t.Errorf("got %s", got)
	}
}

func banInUTC(t *testing.T, url string) {
	db := server(t, url+"&timezone=XYZ-9", 0)
	must(t, db.Ban(hosting.Ban{Target: "bob", Since: time.Date(2030, 3, 14, 20, 0, 0, 0, time.UTC)}))
	bans, err := db.Bans()
	if must(t, err); bans[0].Since.Format(time.RFC3339) != "2030-03-14T20:00:00Z" {
		t.Errorf("it is since %v", bans[0].Since)
	}
}

func wrongPassword(t *testing.T, url string) {
	_, err := Open(Config{URL: strings.Replace(url, postgrestest.Password, "swordfish", 1)})
	if err == nil || strings.Contains(err.Error(), "swordfish") || !strings.Contains(err.Error(), "password authentication failed") {
		t.Errorf("got %v", err)
	}
}

func TestAURLThatCannotBeReadIsNotRepeated(t *testing.T) {
	for _, url := range []string{
		"postgres://ann:se/same@db/x", "postgres://ann:12/same@db/x", "postgres://ann:12?same@db/x", "postgres://ann:12#same@db/x",
		"postgres://ann:%same@db/x", "postgres://ann:se same@db/x", "host=db password=sesame", "mysql://ann:sesame@db/x", "postgres://ann:sesame@db/x?sslmode=maybe",
		"postgres://ann@db/x?password=%same", "postgres://ann:sesame@db/x?sslmode=verify-full;sslrootcert=ca.pem",
	} {
		if _, err := parseURL(url); err == nil || strings.Contains(err.Error(), "same") {
			t.Errorf("%s gave %v", url, err)
		}
	}
}

// unset keeps the machine's own settings out of a test.
func unset(t *testing.T, variables ...string) {
	t.Helper()
	for _, name := range variables {
		t.Setenv(name, "")
		must(t, os.Unsetenv(name))
	}
}

func TestTLSIsRequiredOnlyOffTheMachine(t *testing.T) {
	unset(t, "PGSSLMODE")
	for url, want := range map[string]string{
		"postgres://ann:se@same@localhost/x\r\n": "disable", "postgresql://[::1]:5433/x?user=a@b": "disable",
		"postgres://[::1]/x": "disable", "postgres:///x?host=/run/postgresql": "disable",
		"postgres://db.example/x": "require", "postgres:///x?hostaddr=192.0.2.1": "require", "postgres://localhost/x?sslmode=verify-full": "verify-full",
	} {
		if settings, err := parseURL(url); err != nil || string(settings.SSLMode) != want {
			t.Errorf("%s has the mode %q (%v), want %s", url, settings.SSLMode, err, want)
		}
	}
}

func TestAURLLeadsWhereItWouldInPsql(t *testing.T) {
	unset(t, "PGDATABASE", "PGPORT", "PGHOSTADDR")
	for url, want := range map[string]string{
		"postgres://[2001:db8::1]/x":      "x on [2001:db8::1]:5432",
		"postgres://[2001:db8::1]:5433/x": "x on [2001:db8::1]:5433",
		"postgres://ann@db":               "ann on db:5432",
	} {
		if settings, err := parseURL(url); err != nil || describe(settings) != want {
			t.Errorf("%s leads to %q (%v), want %q", url, describe(settings), err, want)
		}
	}
}
