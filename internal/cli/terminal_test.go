//go:build unix

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/creack/pty"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// terminal is the real program on a pseudo-terminal that answers no queries.
type terminal struct {
	t        *testing.T
	game     *exec.Cmd
	pty, tty *os.File
	before   *term.State

	mu     sync.Mutex
	output strings.Builder
}

func onTerminal(t *testing.T, args ...string) *terminal {
	return attach(t, binary(t, args...))
}

func attach(t *testing.T, game *exec.Cmd) *terminal {
	p := &terminal{t: t, game: game}
	var err error
	p.pty, p.tty, err = pty.Open()
	must(t, err)
	must(t, pty.Setsize(p.pty, &pty.Winsize{Cols: 80, Rows: 24}))
	p.before = p.state()
	p.game.Stdin, p.game.Stdout, p.game.Stderr = p.tty, p.tty, p.tty
	p.game.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	must(t, p.game.Start())
	t.Cleanup(func() { _, _, _ = p.game.Process.Kill(), p.tty.Close(), p.pty.Close() })
	go func() {
		buf := make([]byte, 4096)
		for n, err := p.pty.Read(buf); err == nil; n, err = p.pty.Read(buf) {
			p.mu.Lock()
			p.output.Write(buf[:n])
			p.mu.Unlock()
		}
	}()
	return p
}

func (p *terminal) state() *term.State {
	state, err := term.GetState(int(p.pty.Fd()))
	must(p.t, err)
	return state
}

func (p *terminal) send(keys string) {
	_, err := p.pty.WriteString(keys)
	must(p.t, err)
}

// await returns all the output, once that holds a text.
func (p *terminal) await(text string) string {
	p.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		p.mu.Lock()
		output := p.output.String()
		p.mu.Unlock()
		if strings.Contains(output, text) {
			return output
		} else if time.Now().After(deadline) {
			p.t.Fatalf("no %q in %q", text, output)
		}
	}
}

// The libraries wait five seconds for the cursor's position, which they ask for after the background colour.
func TestTheFirstFrameWaitsForNoAnswer(t *testing.T) {
	p := onTerminal(t, "--data-dir", t.TempDir())
	output := p.await("Quit")
	if !strings.HasPrefix(output, "\x1b[?") || strings.Contains(output, ansi.RequestCursorPositionReport) {
		t.Errorf("the terminal is queried before the first frame: %.80q", output)
	}
}

func TestADumbTerminalGetsPlainText(t *testing.T) {
	game := binary(t, "--data-dir", t.TempDir())
	game.Env = append(game.Env, "TERM=dumb")
	if output := attach(t, game).await("Title."); strings.Contains(output, "\x1b") {
		t.Errorf("it was sent escape codes: %q", output)
	}
}

func TestADoubleClickOnWindowsIsNotTurnedAway(t *testing.T) {
	if cobra.MousetrapHelpText != "" {
		t.Error("Cobra's mousetrap is set")
	}
}

func TestHoweverPlayEndsTheTerminalIsRestoredAndTheGameSaved(t *testing.T) {
	for name, end := range map[string]func(*terminal){
		"Ctrl+C":  func(p *terminal) { p.send("\x03") },
		"SIGTERM": func(p *terminal) { must(p.t, p.game.Process.Signal(syscall.SIGTERM)) },
		"SIGHUP":  func(p *terminal) { must(p.t, p.game.Process.Signal(syscall.SIGHUP)) },
	} {
		t.Run(name, func(t *testing.T) {
			slot := []string{"--data-dir", t.TempDir(), "--slot", "main"}
			agent(t, `{"do":"dive"}`, slot...)
			p := onTerminal(t, append(slot, "--reduced-motion")...)
			p.await("Path")
			p.send("1")
			p.await("Confirm")
			end(p)
			must(t, p.game.Wait())
			_, after, _ := strings.Cut(p.await(ansi.ResetModeAltScreenSaveCursor), ansi.SetModeAltScreenSaveCursor)
			if !strings.Contains(after, ansi.ShowCursor) || !reflect.DeepEqual(p.state(), p.before) {
				t.Error("the cursor is still hidden, or the terminal still raw")
			}
			if path := last(agent(t, "", slot...)).View.Path; path == nil || path.Chosen == nil {
				t.Errorf("the chosen path was not saved: %+v", path)
			}
		})
	}
}

func TestReplayPlaysToTheEndAndRestoresTheTerminal(t *testing.T) {
	dir := played(t)
	paths, err := filepath.Glob(filepath.Join(dir, "recordings", "*"))
	must(t, err)
	run(t, "", "replay", paths[0], "--data-dir", dir).fails("use --verify")

	p := onTerminal(t, "replay", paths[0], "--data-dir", dir, "--reduced-motion")
	p.await("Playing")
	p.send("kkkk") // faster
	p.await("The end")
	p.send("\x1b")
	p.await(ansi.ResetModeAltScreenSaveCursor)
	if must(t, p.game.Wait()); !reflect.DeepEqual(p.state(), p.before) {
		t.Error("the terminal is still raw")
	}
}
