package load

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// server is a process of lodefall serve.
type server struct {
	b       *testing.B
	process *exec.Cmd
	address string
	// logged is closed when its log has ended.
	logged chan struct{}
}

func startServer(b *testing.B, w *world) *server {
	b.Helper()
	path := *binary
	if path == "" {
		path = filepath.Join(b.TempDir(), "lodefall")
		if out, err := exec.Command("go", "build", "-o", path, "lodefall").CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, out)
		}
	}
	limit := fmt.Sprint(len(w.players))
	s := &server{b: b, logged: make(chan struct{}), process: exec.Command(path, "serve", "--listen", "127.0.0.1:0",
		"--data-dir", w.dir, "--mod", w.mod, "--max-connections", limit, "--max-per-address", limit)}
	log, err := s.process.StderrPipe()
	must(b, err)
	must(b, s.process.Start())
	b.Cleanup(s.kill)

	lines := bufio.NewScanner(log)
	lines.Scan()
	var first struct{ Address string }
	err = json.Unmarshal(lines.Bytes(), &first)
	if s.address = first.Address; err != nil {
		b.Errorf("the server said: %s", lines.Text())
	}
	go func() {
		defer close(s.logged)
		for lines.Scan() {
			if strings.Contains(lines.Text(), `"level":"ERROR"`) {
				b.Errorf("the server said: %s", lines.Text())
			}
		}
	}()
	must(b, err)
	return s
}

// kill is kill -9.
func (s *server) kill() {
	_ = s.process.Process.Kill() // it may have been killed already
	<-s.logged
	_ = s.process.Wait() // it says only that it was killed
}

func (s *server) proc(file string) string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", s.process.Process.Pid, file))
	must(s.b, err)
	return string(data)
}

// megabytes returns a field of the process's status: VmRSS is its resident memory, and VmHWM the peak of that.
func (s *server) megabytes(field string) float64 {
	_, rest, _ := strings.Cut(s.proc("status"), field+":")
	var kib float64
	_, err := fmt.Sscan(rest, &kib)
	must(s.b, err)
	return kib * 1024 / 1e6
}

// cpu returns the percent of one core that the process takes while do runs.
func (s *server) cpu(do func()) float64 {
	const userField, ticksPerSecond = 11, 100
	ticks := func() float64 {
		_, rest, _ := strings.Cut(s.proc("stat"), ") ")
		var user, system float64
		_, err := fmt.Sscan(strings.Join(strings.Fields(rest)[userField:], " "), &user, &system)
		must(s.b, err)
		return user + system
	}
	before, began := ticks(), time.Now()
	do()
	return 100 * (ticks() - before) / ticksPerSecond / time.Since(began).Seconds()
}
