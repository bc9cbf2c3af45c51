package serve

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"fmt"
	"log/slog"
	"math"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/crypto/ssh"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/host/leaktest"
	"lodefall/saves"
	"lodefall/saves/hosting"
	"lodefall/saves/scores"
	"lodefall/tui"
	"lodefall/tui/serve/admin"
)

func TestMain(m *testing.M) { leaktest.Main(m) }

// patience is only ever used up by a test that fails.
const patience = time.Minute

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually fails with what check last said, unless it comes to say nothing.
func eventually(t *testing.T, check func() (complaint string)) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(5 * time.Millisecond) {
		if complaint := check(); complaint == "" {
			return
		} else if time.Now().After(deadline) {
			t.Fatal(complaint)
		}
	}
}

// transcript is text that is written while a test reads it.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (r *transcript) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.text.Write(p)
}

func (r *transcript) String() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.text.String()
}

func (r *transcript) await(t *testing.T, text string, times int) {
	t.Helper()
	eventually(t, func() string {
		if got := r.String(); strings.Count(got, text) < times {
			return "no " + text + " in:\n" + got
		}
		return ""
	})
}

// site is a server on a free port of loopback, with the test content and no animation.
type site struct {
	*Server
	t       *testing.T
	address string
	log     *transcript
	// stop is what SIGTERM does. It returns when the server has.
	stop func()
	// served is what Serve returned, once it has stopped.
	served error
}

var rsaKey = sync.OnceValues(hostKeyKinds[len(hostKeyKinds)-1].create)

// newFolder returns a server's folder that has the one key which is slow to make.
func newFolder(t *testing.T) string {
	key, err := rsaKey()
	must(t, err)
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, hosting.HostKeyRSA), key, 0o600))
	return dir
}

func newConfig(t *testing.T, patches ...string) Config {
	return newConfigIn(t, newFolder(t), patches...)
}

func newConfigIn(t *testing.T, dir string, patches ...string) Config {
	return Config{Dir: dir, Library: host.LibraryOf(contenttest.Rules(t, patches...)), Limits: DefaultLimits(), Seed: "lode"}
}

func start(t *testing.T, config Config) *site {
	t.Helper()
	return startWith(t, config, patience)
}

// startWith starts a server that waits so long for a client to take its last words.
func startWith(t *testing.T, config Config, grace time.Duration) *site {
	t.Helper()
	s := &site{t: t, log: new(transcript)}
	config.Log = slog.New(slog.NewJSONHandler(s.log, nil))
	var err error
	s.Server, err = New(config)
	must(t, err)
	s.grace = grace
	s.screens = func(config tui.Config) (tea.Model, error) {
		config.Animate = false
		model, err := tui.New(config)
		return &fragile{Model: model}, err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	s.address = listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() { s.served = s.Serve(ctx, listener) })
	s.stop = sync.OnceFunc(func() {
		cancel()
		serving.Wait()
		must(t, s.Close())
	})
	t.Cleanup(s.stop)
	s.log.await(t, "listening", 1)
	return s
}

// fragile is a model whose View panics once ! has been pressed.
type fragile struct {
	tea.Model
	broken bool
}

func (m *fragile) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	if key, ok := msg.(tea.KeyMsg); ok && key.String() == "!" {
		m.broken = true
	}
	m.Model, cmd = m.Model.Update(msg)
	return m, cmd
}

func (m *fragile) View() string {
	if m.broken {
		panic("the view is broken")
	}
	return m.Model.View()
}

// empty waits until the server holds nothing of any connection.
func (s *site) empty() {
	s.t.Helper()
	eventually(s.t, func() string {
		s.gate.mu.Lock()
		defer s.gate.mu.Unlock()
		s.roster.mu.Lock()
		defer s.roster.mu.Unlock()
		if s.gate.open.all+len(s.gate.open.byAddress)+s.roster.seated.all+len(s.roster.players)+len(s.hub.Feeds()) != 0 {
			return "the server still holds a connection:\n" + s.log.String()
		}
		return ""
	})
}

func newKey(t *testing.T) ssh.Signer {
	t.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	key, err := ssh.NewSignerFromKey(private)
	must(t, err)
	return key
}

// locally opens a player's saves as the game does on their own machine.
func (s *site) locally(key ssh.PublicKey, do func(*host.Host)) {
	s.t.Helper()
	claim, err := s.store.Claim(admin.PlayerID(key), math.MaxInt, func() {})
	must(s.t, err)
	defer claim.Release()
	h := host.New(host.Options{Files: claim.Files(), Library: s.config.Library, Seed: "lode"})
	do(h)
	must(s.t, h.Close())
}

// diver returns the key of a player whose next connection opens in their first battle.
func (s *site) diver(settings view.Settings) ssh.Signer {
	s.t.Helper()
	key := newKey(s.t)
	s.locally(key.PublicKey(), func(h *host.Host) {
		must(s.t, h.SetSettings(settings))
		must(s.t, h.Create("Main", false))
		for _, do := range []command.Do{command.Dive, command.Choose, command.Confirm} {
			_, err := h.Apply(command.Command{Do: do})
			must(s.t, err)
		}
		must(s.t, h.Bookmark())
	})
	must(s.t, s.board.Rename(scores.Player{ID: admin.PlayerID(key.PublicKey()), Name: settings.Name}))
	return key
}

// savedTurn returns the turn of the battle in a player's slot, which nobody may have open.
func (s *site) savedTurn(key ssh.Signer) (turn int) {
	s.t.Helper()
	s.locally(key.PublicKey(), func(h *host.Host) {
		must(s.t, h.Open("Main"))
		turn = h.View().Battle.Turn
	})
	return turn
}

// stored opens a copy of what the store has of a player just now, whoever is playing.
func (s *site) stored(key ssh.Signer) *host.Host {
	s.t.Helper()
	files, err := (&saves.Store{Files: s.store.Saves(admin.PlayerID(key.PublicKey()))}).Contents()
	must(s.t, err)
	copied := new(saves.Memory)
	for name, data := range files {
		must(s.t, copied.Write(name, data))
	}
	return host.New(host.Options{Files: copied, Library: s.config.Library})
}

// awaitTurn waits for the battle in a player's slot to be stored at a turn.
func (s *site) awaitTurn(key ssh.Signer, want int) {
	s.t.Helper()
	eventually(s.t, func() string {
		h := s.stored(key)
		must(s.t, h.Open("Main"))
		turn := h.View().Battle.Turn
		if must(s.t, h.Close()); turn != want {
			return fmt.Sprintf("the slot is at turn %d, want %d", turn, want)
		}
		return ""
	})
}
