// Package postgrestest runs a real PostgreSQL for a test, on loopback and in a temporary folder.
package postgrestest

import (
	"database/sql"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	_ "github.com/lib/pq" // the driver
)

// Password is in every URL, for tests to look for where it must not be.
const Password = "hunter2-sesame"

// Cluster is a running PostgreSQL.
type Cluster struct {
	tb       testing.TB
	bin, dir string
	address  string
	options  []string
	process  *exec.Cmd
	made     atomic.Int32
}

// Start starts one that never waits for the disk, which only a power cut would show. It skips
// the test if there is no PostgreSQL, or under -short.
func Start(tb testing.TB) *Cluster {
	tb.Helper()
	return start(tb, "-c", "fsync=off")
}

// StartDurable is [Start] with PostgreSQL's own settings, for benchmarks.
func StartDurable(tb testing.TB) *Cluster {
	tb.Helper()
	return start(tb)
}

func start(tb testing.TB, options ...string) *Cluster {
	tb.Helper()
	if testing.Short() {
		tb.Skip("it starts PostgreSQL")
	}
	c := &Cluster{tb: tb, bin: find(), options: options}
	if c.bin == "" {
		skip(tb)
	}
	var err error
	c.dir, err = os.MkdirTemp("", "lodefall-postgres") // a test's own folder is closed to other users
	c.must(err)
	tb.Cleanup(func() {
		c.Crash()
		c.must(os.RemoveAll(c.dir))
	})
	password := filepath.Join(c.dir, "password")
	c.must(os.WriteFile(password, []byte(Password), 0o600))
	c.must(handOver(c.dir, password))
	initdb := c.command("initdb", "--no-sync", "--no-locale", "--encoding=UTF8", "--username=lodefall", "--auth=scram-sha-256", "--pwfile="+password, "data")
	if out, err := initdb.CombinedOutput(); err != nil {
		tb.Fatalf("initdb: %v\n%s", err, out)
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	c.must(err)
	c.address = free.Addr().String()
	c.must(free.Close())
	c.Restart()
	return c
}

// find returns the folder of PostgreSQL's programs, which Debian keeps off the PATH.
func find() string {
	if path, err := exec.LookPath("initdb"); err == nil {
		if path, err = filepath.EvalSymlinks(path); err == nil {
			return filepath.Dir(path)
		}
	}
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(found) > 0 {
		return filepath.Dir(found[len(found)-1])
	}
	return ""
}

// skip also tells the terminal, as go test shows nothing of a package that passes.
func skip(tb testing.TB) {
	tb.Helper()
	const why = "PostgreSQL is not installed: put its initdb on the PATH, or use .ci/run"
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		fmt.Fprintf(terminal, "skipped %s: %s\n", tb.Name(), why)
		_ = terminal.Close() // it has been said
	}
	tb.Skip(why)
}

func (c *Cluster) must(err error) {
	c.tb.Helper()
	if err != nil {
		c.tb.Fatal(err)
	}
}

func (c *Cluster) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(c.bin, name), args...)
	cmd.Dir, cmd.SysProcAttr = c.dir, attributes()
	return cmd
}

// Crash stops it with no checkpoint and no goodbye, so that the next start has to recover.
func (c *Cluster) Crash() {
	if c.process == nil {
		return
	}
	if c.process.Process.Signal(syscall.SIGQUIT) != nil {
		_ = c.process.Process.Kill() // Windows has no signals
	}
	_ = c.process.Wait() // it says only how it was stopped
	c.process = nil
}

// Restart starts it again after a crash, and returns once it answers.
func (c *Cluster) Restart() {
	c.tb.Helper()
	host, port, _ := net.SplitHostPort(c.address)
	log, err := os.Create(filepath.Join(c.dir, "log"))
	c.must(err)
	c.process = c.command("postgres", append([]string{"-D", "data", "-h", host, "-p", port, "-k", ""}, c.options...)...)
	c.process.Stderr = log
	c.must(c.process.Start())
	c.must(log.Close())
	db := Open(c.tb, c.url("postgres"))
	for deadline := time.Now().Add(time.Minute); db.Ping() != nil; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			text, _ := os.ReadFile(log.Name())
			c.tb.Fatalf("PostgreSQL did not start:\n%s", text)
		}
	}
	c.must(db.Close())
}

// PID is that of its first process, whose children are the rest.
func (c *Cluster) PID() int { return c.process.Process.Pid }

func (c *Cluster) url(database string) string {
	return fmt.Sprintf("postgres://lodefall:%s@%s/%s?sslmode=disable", Password, c.address, database)
}

// NewDatabase makes an empty one, and returns its URL.
func (c *Cluster) NewDatabase(tb testing.TB) string {
	tb.Helper()
	db, name := Open(tb, c.url("postgres")), fmt.Sprint("test", c.made.Add(1))
	if _, err := db.Exec("CREATE DATABASE " + name); errors.Join(err, db.Close()) != nil {
		tb.Fatal(err)
	}
	return c.url(name)
}

// Open returns connections for a test's own statements.
func Open(tb testing.TB, url string) *sql.DB {
	tb.Helper()
	db, err := sql.Open("postgres", url)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = db.Close() }) // the database may have crashed
	return db
}
