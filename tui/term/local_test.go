//go:build unix

package term

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/creack/pty"
	"golang.org/x/sys/unix"
	xterm "golang.org/x/term"

	"lodefall/internal/early"
)

// saveVar makes the test binary a small game, which saves to the file it names.
const saveVar = "LODEFALL_TERM_TEST_SAVE"

func TestMain(m *testing.M) {
	early.Restore()
	save := os.Getenv(saveVar)
	if save == "" {
		os.Exit(m.Run())
	}
	_, err := Run(context.Background(), probe{})
	if os.WriteFile(save, fmt.Appendf(nil, "TERM=%s error=%v", os.Getenv("TERM"), err), 0o600) != nil {
		os.Exit(1)
	}
}

// player is that game on a pseudo-terminal that answers no queries.
type player struct {
	*testing.T
	game     *exec.Cmd
	pty, tty *os.File
	before   *xterm.State
	save     string
	output   chan string
	unread   string
}

func game(save string) *exec.Cmd {
	cmd := exec.Command(os.Args[0])
	// Without CI, which would stop Bubble Tea's query by itself.
	cmd.Env = []string{"TERM=xterm-256color", saveVar + "=" + save, "GORACE=atexit_sleep_ms=0"}
	return cmd
}

// start starts the game, under a shell's script if one is given.
func start(t *testing.T, shell ...string) *player {
	t.Helper()
	p := &player{T: t, save: filepath.Join(t.TempDir(), "save"), output: make(chan string, 1000)}
	var err error
	p.pty, p.tty, err = pty.Open()
	p.must(err)
	p.must(pty.Setsize(p.pty, &pty.Winsize{Cols: 90, Rows: 30}))
	p.before = p.state()
	p.game = game(p.save)
	if len(shell) > 0 {
		p.game.Path, p.game.Args = "/bin/sh", []string{"sh", "-mc", strings.Join(shell, "\n"), os.Args[0]}
	}
	p.game.Stdin, p.game.Stdout, p.game.Stderr = p.tty, p.tty, p.tty
	p.game.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	p.must(p.game.Start())
	t.Cleanup(func() { _, _, _ = p.game.Process.Kill(), p.tty.Close(), p.pty.Close() })
	go func() {
		buf := make([]byte, 4096)
		for n, err := p.pty.Read(buf); err == nil; n, err = p.pty.Read(buf) {
			p.output <- string(buf[:n])
		}
	}()
	return p
}

func (p *player) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *player) state() *xterm.State {
	state, err := xterm.GetState(int(p.pty.Fd()))
	p.must(err)
	return state
}

func (p *player) send(keys string) {
	_, err := p.pty.WriteString(keys)
	p.must(err)
}

// await reads up to text, and returns what came before it.
func (p *player) await(text string) string {
	p.Helper()
	for {
		if before, after, ok := strings.Cut(p.unread, text); ok {
			p.unread = after
			return before
		}
		select {
		case more := <-p.output:
			p.unread += more
		case <-time.After(time.Minute):
			p.Fatalf("no %q in %q", text, p.unread)
		}
	}
}

// saved waits for the game to end, and returns what it saved.
func (p *player) saved() string {
	p.Helper()
	p.must(p.game.Wait())
	data, err := os.ReadFile(p.save)
	p.must(err)
	return string(data)
}

// This guards the order in which package early and Bubble Tea are initialised.
func TestNothingIsAskedBeforeTheGameStarts(t *testing.T) {
	p := start(t)
	if before := p.await(enterModes); before != "" {
		t.Errorf("the terminal was sent %q while packages were initialised", before)
	}
	p.await("{Width:90 Height:30}")
	p.send("q")
	if got := p.saved(); !strings.HasPrefix(got, "TERM=xterm-256color ") {
		t.Errorf("TERM was not put back: %s", got)
	}
}

func TestTerminalIsRestoredAndCallerSaves(t *testing.T) {
	signal := func(s os.Signal) func(*player) { return func(p *player) { p.must(p.game.Process.Signal(s)) } }
	for name, c := range map[string]struct {
		end  func(*player)
		want string
	}{
		"quit":          {func(p *player) { p.send("q") }, "error=<nil>"},
		"SIGINT":        {signal(syscall.SIGINT), "error=<nil>"},
		"SIGTERM":       {signal(syscall.SIGTERM), "error=<nil>"},
		"SIGHUP":        {signal(syscall.SIGHUP), "error=<nil>"},
		"panic":         {func(p *player) { p.send("!") }, "error=internal error: boom"},
		"command panic": {func(p *player) { p.send("&") }, "error=internal error: boom"},
	} {
		t.Run(name, func(t *testing.T) {
			p := start(t)
			p.await("Height:30")
			if reflect.DeepEqual(p.state(), p.before) {
				t.Error("the terminal is not raw")
			}
			c.end(p)
			p.await(leaveModes)
			if got := p.saved(); !strings.Contains(got, c.want) {
				t.Errorf("got %s, want %s", got, c.want)
			}
			if !reflect.DeepEqual(p.state(), p.before) {
				t.Error("the terminal is still raw")
			}
		})
	}
}

func TestResizeBackgroundAndSuspend(t *testing.T) {
	p := start(t)
	p.await(ansi.RequestBackgroundColor)
	p.await("Height:30")
	p.must(pty.Setsize(p.pty, &pty.Winsize{Cols: 100, Rows: 40}))
	p.await("{Width:100 Height:40}")
	p.send("\x1b]11;rgb:ffff/ffff/ffff\a")
	p.await("{Light:true}")

	// No shell is there to continue the game, so it must play on.
	p.send("\x1az")
	if before := p.await("z"); strings.Contains(before, leaveModes) {
		t.Error("the game left the terminal")
	}
	p.send("q")
	if got := p.saved(); !strings.HasSuffix(got, "error=<nil>") || !reflect.DeepEqual(p.state(), p.before) {
		t.Errorf("got %s, or the terminal is still raw", got)
	}
}

func TestAStoppedGameGivesTheTerminalBackAndRedraws(t *testing.T) {
	for name, stop := range map[string]func(*player){
		"Ctrl+Z": func(p *player) { p.send("\x1a") },
		"SIGTSTP": func(p *player) {
			job, err := unix.IoctlGetInt(int(p.pty.Fd()), unix.TIOCGPGRP)
			p.must(err)
			p.must(syscall.Kill(job, syscall.SIGTSTP))
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := start(t, `"$0"`, "echo stopped; read line; fg")
			p.await("Height:30")
			p.send("@")
			p.await("@")
			stop(p)
			p.await(leaveModes)
			if p.await("stopped"); !reflect.DeepEqual(p.state(), p.before) {
				t.Error("the shell got a raw terminal")
			}
			p.send("\n")
			p.await(enterModes)
			p.await("@")
			p.send("q")
			if got := p.saved(); !strings.HasSuffix(got, "error=<nil>") || !reflect.DeepEqual(p.state(), p.before) {
				t.Errorf("got %s, or the terminal is still raw", got)
			}
		})
	}
}

func TestAStoppedGameCanBeKilledFromTheShell(t *testing.T) {
	p := start(t, `"$0"`, "echo stopped; read line")
	p.await("Height:30")
	job, err := unix.IoctlGetInt(int(p.pty.Fd()), unix.TIOCGPGRP)
	p.must(err)
	p.send("\x1a")
	p.await("stopped")
	p.must(syscall.Kill(-job, syscall.SIGTERM))
	p.must(syscall.Kill(-job, syscall.SIGCONT))
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		if data, _ := os.ReadFile(p.save); len(data) > 0 {
			break
		} else if time.Now().After(deadline) {
			t.Fatal("the game did not end")
		}
	}
	_, err = p.tty.WriteString("end")
	p.must(err)
	if written := p.await("end"); strings.Contains(written, "\x1b") {
		t.Errorf("the game wrote %q over the shell", written)
	}
	p.send("\n")
	if got := p.saved(); !strings.HasSuffix(got, "error=<nil>") {
		t.Errorf("got %s", got)
	}
}

func TestNoTerminal(t *testing.T) {
	p := &player{T: t, save: filepath.Join(t.TempDir(), "save")}
	p.game = game(p.save)
	p.must(p.game.Start())
	if got := p.saved(); !strings.HasSuffix(got, ErrNoTerminal.Error()) {
		t.Errorf("got %s", got)
	}
}
