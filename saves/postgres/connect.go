package postgres

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/lib/pq"
)

// timeout is how long the database may stay silent.
const timeout = 5 * time.Second

// parseURL repeats nothing of a URL that it cannot read, as any part of that may be the password.
func parseURL(text string) (pq.Config, error) {
	text = strings.TrimSpace(text)
	u, err := url.Parse(text)
	if err == nil {
		_, err = url.ParseQuery(u.RawQuery) // the driver drops a setting that it cannot read, sslmode too
	}
	if err != nil || !strings.HasPrefix(text, "postgres://") && !strings.HasPrefix(text, "postgresql://") || splitsPassword(u) {
		return pq.Config{}, errors.New("the database must be a URL like postgres://USER:PASSWORD@HOST/NAME; in a password, write / as %2F, ? as %3F, # as %23 and % as %25")
	}
	settings, err := pq.NewConfig(text)
	if err != nil {
		return pq.Config{}, fmt.Errorf("the database's URL cannot be used: %w", err)
	}
	settings.Host = strings.Trim(settings.Host, "[]")            // the driver takes them off only before a port
	settings.Database = cmp.Or(settings.Database, settings.User) // PostgreSQL's default, which the driver does not look for in .pgpass
	if onThisMachine(settings) {
		settings.SSLMode = cmp.Or(settings.SSLMode, pq.SSLModeDisable)
	}
	settings.SSLMode = cmp.Or(settings.SSLMode, pq.SSLModeRequire) // left empty, it would pass over ~/.postgresql/root.crt
	return settings, nil
}

func onThisMachine(settings pq.Config) bool {
	ip, _ := netip.ParseAddr(hostOf(settings))
	return len(settings.Multi) == 0 && (hostOf(settings) == "localhost" || ip.IsLoopback())
}

// hostOf returns what the driver dials: with a hostaddr, the host is only a name for TLS.
func hostOf(settings pq.Config) string {
	if settings.Hostaddr.IsValid() {
		return settings.Hostaddr.String()
	}
	return settings.Host
}

// splitsPassword reports whether a / ? or # in a password has ended the URL's host before its @.
func splitsPassword(u *url.URL) bool {
	if strings.Contains(u.Path+u.Fragment, "@") {
		return true
	}
	for pair := range strings.SplitSeq(u.RawQuery, "&") {
		if key, _, _ := strings.Cut(pair, "="); strings.Contains(pair, "@") && key != "user" && key != "password" {
			return true
		}
	}
	return false
}

func describe(settings pq.Config) string {
	return fmt.Sprintf("%s on %s", settings.Database, net.JoinHostPort(hostOf(settings), strconv.Itoa(int(settings.Port))))
}

func advise(err error) error {
	if errors.Is(err, pq.ErrSSLNotSupported) {
		return fmt.Errorf("%w; on a network that you trust, add ?sslmode=disable to the URL", err)
	}
	return err
}

// connect returns a pool whose connections a dialer makes.
func connect(settings pq.Config, d *dialer) *sql.DB {
	settings = settings.Clone()
	for name, value := range map[string]string{
		"statement_timeout":                   fmt.Sprint((d.silence - time.Second).Milliseconds()), // first, as it keeps the connection
		"idle_in_transaction_session_timeout": fmt.Sprint(timeout.Milliseconds()),
		"default_transaction_isolation":       "read committed", // an UPDATE that has waited for a row checks it again
	} {
		settings.Runtime[name] = value
	}
	if settings.ApplicationName == "" {
		settings.ApplicationName = "lodefall"
	}
	connector, _ := pq.NewConnectorConfig(settings) // it never fails
	connector.Dialer(d)
	return sql.OpenDB(connector)
}

// dialer bounds each read and write. A context would not: on its end the driver asks the
// database to cancel the statement, and goes on waiting for a database that may be frozen.
type dialer struct {
	silence time.Duration
	// muted counts those who want every write to fail for now.
	muted atomic.Int32
}

func (d *dialer) Dial(network, address string) (net.Conn, error) {
	return d.DialTimeout(network, address, timeout)
}

func (d *dialer) DialTimeout(network, address string, wait time.Duration) (net.Conn, error) {
	conn, err := net.DialTimeout(network, address, wait)
	if err != nil {
		return nil, err
	}
	return boundedConn{conn, d}, nil
}

type boundedConn struct {
	net.Conn
	dialer *dialer
}

func (c boundedConn) Read(p []byte) (int, error) {
	_ = c.SetReadDeadline(time.Now().Add(c.dialer.silence)) // if it is closed, reading says so
	return c.Conn.Read(p)
}

func (c boundedConn) Write(p []byte) (int, error) {
	if c.dialer.muted.Load() > 0 {
		return 0, net.ErrClosed
	}
	_ = c.SetWriteDeadline(time.Now().Add(c.dialer.silence)) // if it is closed, writing says so
	return c.Conn.Write(p)
}
