// Package serve hosts the game over SSH. A player is their public key, and has
// a data folder of their own. Each connection gets one terminal with the game
// in it, and nothing else.
//
// A connection passes through these files in turn, led by connection.go:
// gate.go counts it, auth.go finds out who it is, channel.go takes its
// requests, roster.go seats it, player.go opens their saves, and play.go runs
// the screens.
package serve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/def"
	"lodefall/host"
	"lodefall/saves"
	"lodefall/tui"
	"lodefall/tui/serve/internal/live"
	"lodefall/tui/serve/internal/scores"
)

// Config sets a server up.
type Config struct {
	// Dir holds the host keys, the daily secret, the scoreboard and the players' folders.
	Dir string
	// Allow, if set, is a file in authorized_keys form. Only its keys get in.
	Allow string
	// Library is the content that everyone plays.
	Library *host.Library
	Limits  Limits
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
	lock io.Closer

	// screens is [tui.New], but in tests.
	screens func(tui.Config) (tea.Model, error)
	// grace is how long a client gets to read the closing message before it is cut off.
	grace time.Duration

	gate   gate
	roster roster
	pacer  pacer
	board  *scores.Board
	hub    live.Hub
}

const defaultGrace = time.Second

// New makes a server, and those of its secrets that it lacks. It holds the folder until Close.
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
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	s, folder := &Server{config: config, content: content, screens: newScreens, grace: defaultGrace}, saves.Folder(config.Dir)
	if s.lock, err = folder.Lock("server.lock"); errors.Is(err, saves.ErrLocked) {
		return nil, fmt.Errorf("another server is using %s", config.Dir)
	} else if err != nil {
		return nil, fmt.Errorf("the data folder cannot be used: %w", err)
	}
	s.rules = s.rulesOf(content)
	if s.secrets, err = loadSecrets(folder); err == nil {
		s.board, err = scores.Open(scores.Config{
			Files: folder, Rules: s.rules, Mods: content.Mods, Log: config.Log, Names: func() map[string]string { return profileNames(folder) },
		})
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close lets go of the folder. Call it once Serve has returned.
func (s *Server) Close() error { return s.lock.Close() }

// Serve takes connections until ctx is done or the listener is closed. Then it
// saves everyone, tells them, and returns once nothing is left running.
func (s *Server) Serve(ctx context.Context, listener net.Listener) {
	log := s.config.Log
	keys := s.fingerprints()
	log.Info("listening", "address", listener.Addr().String(), "host_key", keys[0], "other_host_keys", keys[1:],
		"data", s.config.Dir, "private", s.config.Allow != "", "rules", s.rules)
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })() // Accept tells of it

	serving, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	var connections sync.WaitGroup
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			break
		} else if err != nil { // out of descriptors, as a rule, until someone leaves
			log.Error("accept failed", "error", err)
			time.Sleep(100 * time.Millisecond)
			continue
		}
		connections.Go(func() { s.connect(serving, conn) })
	}
	log.Info("stopping", "players", s.roster.count())
	stop(errShutdown)
	connections.Wait()
	s.releaseAll()
	s.board.Close()
	log.Info("stopped")
}
