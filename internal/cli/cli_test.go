package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"lodefall/internal/cli"
)

// scratch holds the binary, and stands for the system's data folder.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "lodefall-cli"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // the system clears what is left
	m.Run()
}

var built = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "lodefall.exe")
	if out, err := exec.Command("go", "build", "-o", path, "-buildvcs=false", "lodefall").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
})

// binary returns a command for the real program, run from an empty folder.
func binary(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	if testing.Short() {
		t.Skip("it builds the program")
	}
	path, err := built()
	must(t, err)
	cmd := exec.Command(path, args...)
	// Without CI, which by itself would keep Bubble Tea from querying the terminal.
	cmd.Dir, cmd.Env = t.TempDir(), []string{"TERM=xterm-256color", "LANG=C.UTF-8", "XDG_DATA_HOME=" + scratch}
	return cmd
}

// outcome is how a command line ended.
type outcome struct {
	t           *testing.T
	args        []string
	status      int
	out, errOut string
}

func run(t *testing.T, input string, args ...string) outcome {
	var out, errOut strings.Builder
	status := cli.Run(args, strings.NewReader(input), &out, &errOut)
	return outcome{t, args, status, out.String(), errOut.String()}
}

// prints checks for success, and returns the output.
func (o outcome) prints(wants ...string) string {
	o.t.Helper()
	if o.status != 0 {
		o.t.Fatalf("%q: status %d: %s", o.args, o.status, o.errOut)
	}
	for _, want := range wants {
		if !strings.Contains(o.out, want) {
			o.t.Errorf("%q: no %q in\n%.3000s", o.args, want, o.out)
		}
	}
	return o.out
}

// fails checks for an error, which must be on standard error alone.
func (o outcome) fails(wants ...string) {
	o.t.Helper()
	if o.status == 0 || o.out != "" || !strings.Contains(o.errOut, "lodefall: ") {
		o.t.Errorf("%q: status %d, output %.200q, errors %q", o.args, o.status, o.out, o.errOut)
	}
	for _, want := range wants {
		if !strings.Contains(o.errOut, want) {
			o.t.Errorf("%q: no %q in %q", o.args, want, o.errOut)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}
