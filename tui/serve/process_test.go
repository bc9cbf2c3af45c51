//go:build unix

package serve

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"lodefall/game/view"
)

// onProcesses are the tests on a database that kill or freeze a server.
var onProcesses = map[string]func(*testing.T, pair){
	"a server is killed in mid-play":       killedInPlay,
	"a server is frozen in mid-play":       frozenInPlay,
	"a server is killed in mid-settlement": func(t *testing.T, two pair) { stoppedInSettlement(t, two, syscall.SIGKILL) },
	"a server is frozen in mid-settlement": func(t *testing.T, two pair) { stoppedInSettlement(t, two, syscall.SIGSTOP) },
}

const childVariable = "LODEFALL_TEST_DATABASE"

// TestChild is the server that another test has started as a process, until its input ends.
func TestChild(t *testing.T) {
	config := newConfigIn(t, "", hardyDiver(t))
	if config.Database = os.Getenv(childVariable); config.Database == "" {
		t.Skip("it is only run by other tests")
	}
	fmt.Println(start(t, config).address)
	_, _ = io.Copy(io.Discard, os.Stdin)
}

// child starts another server on s's database. Only its clients and its process can be used.
func (s *site) child() (*site, *os.Process) {
	cmd := exec.Command(os.Args[0], "-test.run=^TestChild$")
	cmd.Env = append(os.Environ(), childVariable+"="+s.config.Database)
	_, err := cmd.StdinPipe()
	must(s.t, err)
	out, err := cmd.StdoutPipe()
	must(s.t, err)
	must(s.t, cmd.Start())
	s.t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have been killed already
		_ = cmd.Wait()
	})
	address, err := bufio.NewReader(out).ReadString('\n')
	must(s.t, err)
	return &site{Server: s.Server, t: s.t, address: strings.TrimSpace(address)}, cmd.Process
}

func killedInPlay(t *testing.T, two pair) {
	b, _ := two(t, hardy(t))
	a, process := b.child()
	key := b.diver(view.Settings{})
	a.play(key).endTurn(2)
	b.awaitTurn(key, 2)
	must(t, process.Kill())
	c := b.play(key)
	c.click("Continue")
	c.endTurn(3)
	b.awaitTurn(key, 3)
}

func frozenInPlay(t *testing.T, two pair) {
	b, _ := two(t, hardy(t))
	a, process := b.child()
	key := b.diver(view.Settings{})
	stale := a.play(key)
	stale.endTurn(2)
	b.awaitTurn(key, 2)
	must(t, process.Signal(syscall.SIGSTOP))
	c := b.play(key)
	c.click("Continue")
	stale.press("e") // which it plays on thawing, or not
	c.endTurn(3)
	c.endTurn(4)
	b.awaitTurn(key, 4)
	must(t, process.Signal(syscall.SIGCONT))
	stale.hear("connected again")
	b.awaitTurn(key, 4)
}

func stoppedInSettlement(t *testing.T, two pair, signal syscall.Signal) {
	b, _ := two(t, hardy(t))
	a, process := b.child()
	key := newKey(t)
	stale := a.play(key)
	unlock := stopInSettlement(t, b, stale)
	must(t, process.Signal(signal))
	unlock()
	b.play(key).see(onTitle)
	b.settledOnce(key)
	if signal == syscall.SIGSTOP {
		must(t, process.Signal(syscall.SIGCONT))
		stale.hear("connected again")
		b.settledOnce(key)
	}
}
