// Package serve hosts the game over SSH. A player is their public key, and has
// saves of their own. Each connection gets one terminal with the game in it, or
// those saves to download, and nothing else.
//
// A connection passes through these files in turn, led by connection.go:
// proxy.go finds where it is from, gate.go counts it, auth.go finds out who it
// is, channel.go takes its requests, roster.go seats it, player.go opens their
// saves, and play.go runs the screens. All else is started by chores.go.
package serve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"sync"
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/def"
	"lodefall/host"
	"lodefall/saves/hosting"
	"lodefall/saves/postgres"
	"lodefall/saves/scores"
	"lodefall/tui"
	"lodefall/tui/serve/admin"
	"lodefall/tui/serve/internal/live"
)

// Config sets a server up.
type Config struct {
	// Dir holds the host keys, the daily secret, the scoreboard and the players' folders.
	Dir string
	// Database, if set, is the URL of a PostgreSQL database that holds those in place of Dir.
	Database string
	// Allow, if set, is a file in authorized_keys form. Only its keys get in.
	Allow string
	// Library is the content that everyone plays.
	Library *host.Library
	Limits  Limits
	// Motd, if set, is a file with a message for all who connect.
	Motd string
	// Warning is how long those who are connected get before the server stops.
	Warning time.Duration
	// Proxies are the addresses that speak the PROXY protocol.
	Proxies []netip.Prefix
	// Metrics, if set, is where /metrics and /healthz are served. Serve closes it.
	Metrics net.Listener
	// Log, if set, is told who comes and goes, and of faults.
	Log *slog.Logger
	// Seed, if set, is that of the first run in every new slot.
	Seed string
}

// Server is the game's SSH server.
type Server struct {
	config  Config
	content *def.Content
	// rules names the content on the scoreboard, and fingerprintCache that of slots with fewer mods too.
	rules string
	fingerprintCache
	secrets
	store hosting.Store
	// database is the store, if other servers can share it.
	database *postgres.DB
	// name tells the operator which server this is.
	name     string
	started  time.Time
	stopping atomic.Bool
	// lost is set if the stop came before some game could be written.
	lost    atomic.Bool
	hurried atomic.Bool

	// screens is [tui.New], but in tests.
	screens func(tui.Config) (tea.Model, error)
	// grace is how long a client gets to read the closing message before it is cut off.
	grace time.Duration

	gate   gate
	roster roster
	pacer  pacer
	board  scores.Board
	hub    live.Hub
	counts counts
	bans   banList
	// downloading holds the ids of those who are being sent their saves.
	downloading sync.Map
	// replays counts the scoreboard's recordings that are in memory.
	replays atomic.Int32
}

const defaultGrace = time.Second

// New makes a server, and those of its secrets that it lacks. It holds the store until Close.
func New(config Config) (*Server, error) {
	if err := config.Limits.check(); err != nil {
		return nil, err
	}
	content, err := config.Library.Content()
	if err != nil {
		return nil, err
	}
	if config.Allow != "" {
		if _, err := readAllowed(config.Allow); err != nil {
			return nil, err
		}
	}
	if _, err := readMotd(config.Motd); err != nil {
		return nil, err
	}
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	s := &Server{config: config, content: content, screens: newScreens, grace: defaultGrace, started: time.Now()}
	s.rules = s.rulesOf(content)
	if config.Database != "" {
		s.database, err = postgres.Open(postgres.Config{URL: config.Database, Rules: s.rules, Mods: content.Mods, Log: config.Log})
		s.store = s.database
	} else {
		s.store, err = hosting.OpenFolder(config.Dir, scores.Config{Rules: s.rules, Mods: content.Mods, Log: config.Log})
	}
	if err != nil {
		return nil, err
	}
	if s.secrets, err = loadSecrets(s.store); err == nil {
		err = s.readBans()
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	s.board = s.store.Board()
	return s, nil
}

// Close lets go of the store. Call it once Serve has returned.
func (s *Server) Close() error {
	err := s.store.Close()
	if s.stopping.Load() {
		s.config.Log.Info("stopped")
	}
	return err
}

// Serve takes connections until ctx is done or the listener is closed. Then it warns
// everyone, saves them, tells them, and returns once they have all gone. It fails if that lost anyone's moves.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })() // Accept tells of it
	stopChores := s.startChores(s.announce(listener.Addr()))
	defer stopChores()

	serving, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	var connections sync.WaitGroup
	s.accept(listener, &connections, func(conn net.Conn) { s.connect(serving, conn) })
	s.stopping.Store(true)
	s.config.Log.Info("stopping", "players", s.roster.count())
	s.warnOfStop()
	stop(errShutdown)
	connections.Wait()
	s.releaseAll()
	if s.database != nil {
		s.relay()
	}
	if s.lost.Load() {
		return errLost
	}
	return nil
}

var errLost = errors.New(`some players' last moves could not be saved: the log has "not saved" for each`)

// notSaved tells the operator of a game that was closed with moves unwritten.
func (s *Server) notSaved(log *slog.Logger, err error) {
	log.Error("not saved", "error", err)
	if s.stopping.Load() {
		s.lost.Store(true)
	}
}

// announce makes the server known to the others or to its operator, and then logs that it is there.
func (s *Server) announce(address net.Addr) (operator net.Listener) {
	machine, _ := os.Hostname() // the port alone may do
	_, port, _ := net.SplitHostPort(address.String())
	s.name = net.JoinHostPort(machine, port)
	var err error
	if s.database != nil {
		s.database.Join(s.name, s.receive)
	} else {
		operator, err = admin.Listen(s.config.Dir)
	}
	log, keys := s.config.Log, s.fingerprints()
	if s.config.Metrics != nil {
		log = log.With("metrics", s.config.Metrics.Addr().String())
	}
	log.Info("listening", "address", address.String(), "host_key", keys[0], "other_host_keys", keys[1:],
		"data", s.store.Where(), "private", s.config.Allow != "", "rules", s.rules)
	if err != nil {
		s.config.Log.Error("no admin", "error", err)
	}
	return operator
}

// Hurry cuts short the warning before a stop.
func (s *Server) Hurry() { s.hurried.Store(true) }

// warnOfStop returns once the warning is over, or nobody is left to hear it.
func (s *Server) warnOfStop() {
	if s.config.Warning <= 0 {
		return
	}
	text := fmt.Sprintf("The server stops in %s.", formatDuration(s.config.Warning))
	if s.store.Err() == nil {
		text += " It is safe to play on until then."
	}
	for _, c := range s.roster.connections() {
		c.bulletin.post(text, s.config.Warning)
	}
	for end := time.Now().Add(s.config.Warning); time.Now().Before(end) && s.roster.count() > 0 && !s.hurried.Load(); {
		time.Sleep(50 * time.Millisecond)
	}
}
