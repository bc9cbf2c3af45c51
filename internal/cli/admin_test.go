//go:build unix

package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"lodefall/saves/postgres/postgrestest"
)

// listening is a server's first line.
type listening struct {
	Metrics string
	HostKey string `json:"host_key"`
}

// serving starts a server, and returns a function that stops it.
func serving(t *testing.T, cmd *exec.Cmd) (said listening, stop func()) {
	t.Helper()
	stderr, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Process.Kill() }) // only if the test has failed is it still there
	must(t, json.NewDecoder(stderr).Decode(&said))
	return said, func() {
		must(t, cmd.Process.Signal(syscall.SIGTERM))
		must(t, cmd.Wait())
	}
}

func TestAnOperatorMovesFromAFolderToADatabase(t *testing.T) {
	const player = "3fa9c0ffee3fa9c0ffee3fa9c0ffee00"
	dir, url := t.TempDir(), postgrestest.Start(t).NewDatabase(t)
	must(t, os.CopyFS(filepath.Join(dir, "players", player), os.DirFS("../../testdata/saves/format1")))
	before, stop := serving(t, binary(t, "serve", "--listen", "127.0.0.1:0", "--data-dir", dir, "--metrics", ":0"))
	if !strings.HasPrefix(before.Metrics, "127.0.0.1:") {
		t.Errorf("the metrics are on %s", before.Metrics)
	}
	run(t, "", "admin", "rename", "#3fa9", "Old", "Hand", "--data-dir", dir).prints("Old Hand #3fa9")
	run(t, "", "admin", "--data-dir", dir, "ban", "192.0.2.7", "Too", "many").prints("Banned 192.0.2.7/32")
	stop()

	run(t, "", "admin", "import", t.TempDir(), "--database", url).fails("is not a server's data folder")
	run(t, "", "admin", "import", dir, "--database", url).prints("Imported 1 player, 0 scores and 1 ban.")
	cmd := binary(t, "serve", "--listen", "127.0.0.1:0", "--database="+url)
	after, stop := serving(t, cmd)
	defer stop()
	if after.HostKey != before.HostKey {
		t.Error("the host key has changed")
	}
	if shown, err := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", cmd.Process.Pid)); runtime.GOOS == "linux" && (err != nil || strings.Contains(string(shown), postgrestest.Password)) {
		t.Errorf("the process list shows %q (%v)", shown, err)
	}

	t.Setenv("LODEFALL_DATABASE", url)
	run(t, "", "admin", "players").prints(player, "away", "Old Hand")
	run(t, "", "admin", "bans", "--json").prints(`"reason": "Too many"`)
	run(t, "", "admin", "export", "--runs").prints(`{"player":"` + player)
	zip := filepath.Join(t.TempDir(), "saves.zip")
	run(t, "", "admin", "export", "nobody", "-o", zip).fails("is no player's")
	run(t, "", "admin", "export", "old hand", "-o", zip).prints()
	run(t, "", "admin", "export", "old hand", "-o", zip).fails("exists")
}

func TestAMisplacedURLIsRepeatedWithoutItsPassword(t *testing.T) {
	run(t, "", "serve", "postgres://ann:se/s@me@db/x").fails("ann:*******@db/x")
	run(t, "", "admin", "postgresql://db/x?password=sesame&user=ann").fails("password=******&user")
}
