package serve

import (
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"
)

// Texts by which screens are known.
const (
	onTitle  = "Scores and live runs"
	atCamp   = "Back to title"
	inBattle = "When you end the turn"
)

// window is a terminal emulator, with all that it has been sent.
type window struct {
	t    *testing.T
	keys io.Writer
	sent transcript

	mu       sync.Mutex
	emulator *vt.Emulator
}

// newWindow returns a terminal that never answers a query.
func newWindow(t *testing.T, width, height int) *window {
	w := &window{t: t, emulator: vt.NewEmulator(width, height)}
	w.emulator.RegisterOscHandler(11, func([]byte) bool { return true })
	return w
}

func (w *window) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return io.MultiWriter(&w.sent, w.emulator).Write(p)
}

func (w *window) screen() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.emulator.String()
}

func (w *window) press(keys string) {
	w.t.Helper()
	_, err := io.WriteString(w.keys, keys)
	must(w.t, err)
}

// see waits for texts to be on the screen, and returns that screen.
func (w *window) see(texts ...string) (screen string) {
	w.t.Helper()
	eventually(w.t, func() string {
		screen = w.screen()
		for _, text := range texts {
			if !strings.Contains(screen, text) {
				return fmt.Sprintf("no %q on the screen:\n%s", text, screen)
			}
		}
		return ""
	})
	return screen
}

// click waits for a text, and clicks it.
func (w *window) click(text string) {
	w.t.Helper()
	above, _, _ := strings.Cut(w.see(text), text)
	x, y := ansi.StringWidth(above[strings.LastIndex(above, "\n")+1:])+1, strings.Count(above, "\n")+1
	w.press(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x, y))
}

// back presses Esc in a form that need not be waited on.
const back = "\x1b[27u"

// client is an SSH client with one session.
type client struct {
	*window
	conn    *ssh.Client
	session *ssh.Session
}

func guest() ssh.AuthMethod {
	return ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		if len(questions) > 0 {
			return nil, fmt.Errorf("asked %q", questions)
		}
		return nil, nil
	})
}

func (s *site) dial(config ssh.ClientConfig) (*ssh.Client, error) {
	config.HostKeyCallback, config.HostKeyAlgorithms = ssh.FixedHostKey(s.hostKeys[0].PublicKey()), []string{ssh.KeyAlgoED25519}
	conn, err := ssh.Dial("tcp", s.address, &config)
	if err == nil {
		s.t.Cleanup(func() { _ = conn.Close() })
	}
	return conn, err
}

// socket connects without speaking SSH.
func (s *site) socket() net.Conn {
	s.t.Helper()
	conn, err := net.Dial("tcp", s.address)
	must(s.t, err)
	s.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// session opens one, which has asked for nothing yet.
func (s *site) session(user string, auth ...ssh.AuthMethod) *client {
	s.t.Helper()
	conn, err := s.dial(ssh.ClientConfig{User: user, Auth: auth})
	must(s.t, err)
	c := &client{window: newWindow(s.t, 80, 24), conn: conn}
	c.session, err = conn.NewSession()
	must(s.t, err)
	c.keys, err = c.session.StdinPipe()
	must(s.t, err)
	c.session.Stdout, c.session.Stderr = c.window, &c.sent
	return c
}

// shell asks for a terminal, with an environment of NAME=value entries, and starts.
func (c *client) shell(term string, width, height int, env ...string) *client {
	c.t.Helper()
	for _, entry := range env {
		name, value, _ := strings.Cut(entry, "=")
		must(c.t, c.session.Setenv(name, value))
	}
	c.emulator.Resize(max(width, 80), max(height, 24))
	must(c.t, c.session.RequestPty(term, height, width, nil))
	must(c.t, c.session.Shell())
	return c
}

func (s *site) play(key ssh.Signer) *client {
	s.t.Helper()
	return s.session("player", ssh.PublicKeys(key)).shell("xterm-256color", 80, 24)
}

func (c *client) resize(width, height int) {
	c.t.Helper()
	c.mu.Lock()
	c.emulator.Resize(max(width, 1), max(height, 1))
	c.mu.Unlock()
	must(c.t, c.session.WindowChange(height, width))
}

// drop ends the connection without a word.
func (c *client) drop() { must(c.t, c.conn.Close()) }

// ends waits for the session to end with a status and some last words.
func (c *client) ends(status int, words ...string) {
	c.t.Helper()
	got, err := 0, c.session.Wait()
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		got, err = exit.ExitStatus(), nil
	}
	sent := c.sent.String()
	if _, after, ok := strings.Cut(sent, ansi.ResetModeAltScreenSaveCursor); ok {
		sent = after
	}
	if got != status || err != nil || strings.Count(sent, "\n") != 1 {
		c.t.Errorf("ended with status %d (%v) and %q, want %d and one line", got, err, sent, status)
	}
	for _, text := range words {
		if !strings.Contains(sent, text) {
			c.t.Errorf("the last words are %q, want %q in them", sent, text)
		}
	}
	_ = c.conn.Close() // the server may have been first
}

// endTurn ends one, and waits for the next.
func (w *window) endTurn(next int) {
	w.t.Helper()
	w.see(inBattle)
	w.press("e")
	w.see(fmt.Sprint("Turn ", next))
}

// lose waits for a text to have left the screen.
func (w *window) lose(text string) {
	w.t.Helper()
	eventually(w.t, func() string {
		if screen := w.screen(); strings.Contains(screen, text) {
			return fmt.Sprintf("%q is still on the screen:\n%s", text, screen)
		}
		return ""
	})
}

// turnTo opens a tab of the lobby until it shows some texts, as without animation it does not refresh by itself.
func (w *window) turnTo(tab string, texts ...string) {
	w.t.Helper()
	eventually(w.t, func() string {
		w.press(tab)
		time.Sleep(50 * time.Millisecond)
		if screen := w.screen(); slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(screen, text) }) {
			return fmt.Sprintf("no %q on the screen:\n%s", texts, screen)
		}
		return ""
	})
}
