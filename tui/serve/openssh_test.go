//go:build unix

package serve

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"lodefall/tui/serve/admin"
)

// openSSH returns a maker of ssh commands that know this server, and nothing of the user's own set-up.
func (s *site) openSSH() func(args ...string) *exec.Cmd {
	path, err := exec.LookPath("ssh")
	if err != nil {
		s.t.Skip("there is no OpenSSH client")
	}
	known := filepath.Join(s.t.TempDir(), "known_hosts")
	must(s.t, os.WriteFile(known, []byte(knownhosts.Line([]string{s.address}, s.hostKeys[0].PublicKey())+"\n"), 0o600))
	name, port, err := net.SplitHostPort(s.address)
	must(s.t, err)
	own := []string{
		"-F", os.DevNull, "-p", port, "-o", "UserKnownHostsFile=" + known, "-o", "GlobalKnownHostsFile=" + os.DevNull,
		"-o", "StrictHostKeyChecking=yes", "-o", "IdentityAgent=none", "-o", "IdentitiesOnly=yes",
	}
	return func(args ...string) *exec.Cmd {
		cmd := exec.CommandContext(s.t.Context(), path, slices.Concat(own, args, []string{name})...)
		cmd.Env = []string{"TERM=xterm-256color"}
		return cmd
	}
}

// inWindow runs a command on a terminal. The function that it returns waits for its end.
func inWindow(t *testing.T, cmd *exec.Cmd) (*window, func() error) {
	t.Helper()
	tty, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	must(t, err)
	w, read := newWindow(t, 80, 24), make(chan struct{})
	w.keys = tty
	go func() {
		defer close(read)
		_, _ = io.Copy(w, tty) // a terminal ends with an error
	}()
	return w, func() error {
		err := cmd.Wait()
		<-read
		must(t, tty.Close())
		return err
	}
}

// newKeyFile returns the name of a private key's file, and its public key.
func newKeyFile(t *testing.T) (string, ssh.PublicKey) {
	t.Helper()
	name := filepath.Join(t.TempDir(), "key")
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	block, err := ssh.MarshalPrivateKey(private, "")
	must(t, err)
	must(t, os.WriteFile(name, pem.EncodeToMemory(block), 0o600))
	key, err := ssh.NewPublicKey(public)
	must(t, err)
	return name, key
}

func TestOpenSSHPlaysDropsAndResumes(t *testing.T) {
	s := start(t, newConfig(t))
	command := s.openSSH()
	keyFile, _ := newKeyFile(t)

	first := command("-i", keyFile)
	w, wait := inWindow(t, first)
	w.click("New")
	w.see(atCamp)
	w.press("\r\r")
	w.see("Choose Your Path")
	w.press("1\r")
	w.endTurn(2)
	must(t, first.Process.Kill())
	_ = wait() // it was killed
	s.empty()

	w, wait = inWindow(t, command("-i", keyFile))
	w.see(inBattle, "Turn 2")
	w.endTurn(3)
	w.press("\x03")
	must(t, wait())
	w.see("Your game is saved")
}

func TestOpenSSHGetsAllOfADownloadThatIsReadSlowly(t *testing.T) {
	const grace = 20 * time.Millisecond
	s := startWith(t, newConfig(t), grace)
	keyFile, key := newKeyFile(t)
	// This is more than a pipe holds, and less than the window that ssh offers.
	must(t, s.store.Saves(admin.PlayerID(key)).Write("recordings/a_1.jsonl.zst", make([]byte, 1<<20)))

	cmd := s.openSSH()("-i", keyFile)
	cmd.Args = append(cmd.Args, downloadCommand)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	s.log.await(t, "downloaded", 1)
	time.Sleep(20 * grace)
	archive, err := io.ReadAll(out)
	if err = errors.Join(err, cmd.Wait()); err != nil || len(archive) < 1<<20 {
		t.Errorf("%d bytes came (%v)", len(archive), err)
	}
	s.empty()
}

func TestOpenSSHWithoutAKeyOrATerminal(t *testing.T) {
	s := limited(t, func(l *Limits) { l.PerAddress = 1 })
	command := s.openSSH()
	keyless := []string{"-o", "IdentityFile=none"}
	w, wait := inWindow(t, command(keyless...))
	w.see("You are a guest")
	w.press("\x03")
	must(t, wait())

	if out, err := command(append(keyless, "-T")...).CombinedOutput(); err == nil || string(out) != errNoTerminal.words+"\n" {
		t.Errorf("without a terminal: %v, %q", err, out)
	}
	s.empty()
	for range 1 + sparePerAddress {
		_, err := s.socket().Read(make([]byte, 1))
		must(t, err)
	}
	if out, err := command(append(keyless, "-T")...).CombinedOutput(); err == nil || !strings.Contains(string(out), "come from your address") {
		t.Errorf("past the limit: %v, %q", err, out)
	}
}
