//go:build unix

package cli_test

import (
	"bufio"
	"encoding/json"
	"io"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"
)

func TestServeTellsItsPlayersAndExitsZeroOnSIGTERM(t *testing.T) {
	cmd := binary(t, "serve", "--listen", "127.0.0.1:0", "--data-dir", t.TempDir(), "--stop-warning", "100ms", "--max-disk", "2MiB", "--max-window", "100x30")
	stderr, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Process.Kill() }) // only if the test has failed is it still there
	log := json.NewDecoder(stderr)
	var listening struct{ Address string }
	must(t, log.Decode(&listening))

	guest := ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })
	conn, err := ssh.Dial("tcp", listening.Address, &ssh.ClientConfig{Auth: []ssh.AuthMethod{guest}, HostKeyCallback: ssh.InsecureIgnoreHostKey()})
	must(t, err)
	session, err := conn.NewSession()
	must(t, err)
	out, err := session.StdoutPipe()
	must(t, err)
	_, err = session.StdinPipe() // to keep it open
	must(t, err)
	must(t, session.RequestPty("xterm", 24, 80, nil))
	must(t, session.Shell())
	screen := bufio.NewReader(out)
	_, err = screen.Peek(1)
	must(t, err)

	must(t, cmd.Process.Signal(syscall.SIGTERM))
	if told, _ := io.ReadAll(screen); !strings.Contains(string(told), "The server is shutting down") {
		t.Errorf("the player was told %q", told)
	}
	must(t, session.Wait())
	must(t, conn.Close())
	must(t, cmd.Wait())
}

func TestServeHonoursAnIgnoredSignal(t *testing.T) {
	cmd := binary(t, "serve", "--listen", "127.0.0.1:0", "--data-dir", t.TempDir())
	cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", `trap '' HUP INT; exec "$@"`, "sh", cmd.Path}, cmd.Args[1:]...)
	stderr, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Process.Kill() }) // only if the test has failed is it still there
	var listening struct{ Address string }
	must(t, json.NewDecoder(stderr).Decode(&listening))

	for _, ignored := range []syscall.Signal{syscall.SIGHUP, syscall.SIGINT} {
		must(t, cmd.Process.Signal(ignored))
		guest := ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })
		conn, err := ssh.Dial("tcp", listening.Address, &ssh.ClientConfig{Auth: []ssh.AuthMethod{guest}, HostKeyCallback: ssh.InsecureIgnoreHostKey()})
		must(t, err)
		must(t, conn.Close())
	}
	must(t, cmd.Process.Signal(syscall.SIGTERM))
	must(t, cmd.Wait())
}

func TestServeRefusesBadFlags(t *testing.T) {
	dir := t.TempDir()
	for want, args := range map[string][]string{
		"such as 32MiB":                  {"--max-disk", "32"},
		"write it like 80x24":            {"--max-window", "wide"},
		"from 80x24":                     {"--max-window", "40x10"},
		"connections must be more":       {"--max-connections", "0"},
		"--allow takes":                  {"--allow", ""},
		"the allow list cannot be read":  {"--allow", filepath.Join(dir, "absent")},
		"the data folder cannot be used": {"--data-dir", write(t, filepath.Join(dir, "file"), "")},
		"--database takes":               {"--database", ""},
		"must be a URL like":             {"--database", "host=db"},
		"such as 10.0.0.5":               {"--proxy-from", "10.0.0.5,balancer"},
		"--metrics 9323":                 {"--metrics", "9323"},
		"message of the day":             {"--motd", filepath.Join(dir, "absent")},
		"players must be more":           {"--max-players", "0"},
		"missing port":                   {"--listen", "2323"},
	} {
		run(t, "", append([]string{"serve", "--listen", "127.0.0.1:0", "--data-dir", dir}, args...)...).fails(want)
	}
	run(t, "", "serve", "--help").prints(`(default "127.0.0.1:2323")`)
}
