package load

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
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
	b                *testing.B
	process          *exec.Cmd
	address, metrics string
	killed           sync.Once
	// logged is closed when its log has ended.
	logged chan struct{}
}

func startServer(b *testing.B, w *world, store ...string) *server {
	b.Helper()
	path := *binary
	if path == "" {
		path = filepath.Join(b.TempDir(), "lodefall")
		if out, err := exec.Command("go", "build", "-o", path, "lodefall").CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, out)
		}
	}
	limit := fmt.Sprint(len(w.players))
	s := &server{b: b, logged: make(chan struct{}), process: exec.Command(path, append([]string{"serve", "--listen", "127.0.0.1:0",
		"--metrics", "127.0.0.1:0", "--mod", w.mod, "--max-connections", limit, "--max-per-address", limit}, store...)...)}
	log, err := s.process.StderrPipe()
	must(b, err)
	must(b, s.process.Start())
	b.Cleanup(s.kill)

	lines := bufio.NewScanner(log)
	lines.Scan()
	var first struct{ Address, Metrics string }
	err = json.Unmarshal(lines.Bytes(), &first)
	if s.address, s.metrics = first.Address, first.Metrics; err != nil {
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
	s.killed.Do(func() {
		_ = s.process.Process.Kill() // it may have died
		<-s.logged
		_ = s.process.Wait() // it says only that it was killed
	})
}

// servers are measured as one.
type servers []*server

func (all servers) kill() {
	for _, s := range all {
		s.kill()
	}
}

func (all servers) sum(of func(*server) float64) (total float64) {
	for _, s := range all {
		total += of(s)
	}
	return total
}

// numberAfter returns the one that follows a label in a text.
func numberAfter(b *testing.B, label string, text []byte, err error) (n float64) {
	must(b, err)
	_, rest, _ := strings.Cut(string(text), label)
	_, err = fmt.Sscan(rest, &n)
	must(b, err)
	return n
}

// megabytes returns a field of the processes' status: VmRSS is their resident memory, and VmHWM the peak of that.
func (all servers) megabytes(field string) float64 {
	return all.sum(func(s *server) float64 {
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
		return numberAfter(s.b, field+":", status, err) * 1024 / 1e6
	})
}

// saves returns how many have been written.
func (all servers) saves() float64 {
	return all.sum(func(s *server) float64 {
		response, err := http.Get("http://" + s.metrics + "/metrics")
		must(s.b, err)
		page, err := io.ReadAll(response.Body)
		return numberAfter(s.b, "lodefall_save_seconds_count", page, errors.Join(err, response.Body.Close()))
	})
}

// cpu returns the percent of one core that the processes take while do runs.
func (all servers) cpu(do func()) float64 {
	seconds := func(s *server) float64 { return cpuSeconds(s.process.Process.Pid, false) }
	before, began := all.sum(seconds), time.Now()
	do()
	return 100 * (all.sum(seconds) - before) / time.Since(began).Seconds()
}

// cpuSeconds is the time that a process has had, and if asked its children, those that have ended too.
func cpuSeconds(pid int, children bool) (seconds float64) {
	const parentField, userField, ticksPerSecond = 1, 11, 100
	own := fmt.Sprintf("/proc/%d/stat", pid)
	paths := []string{own}
	if children {
		paths, _ = filepath.Glob("/proc/[0-9]*/stat")
	}
	for _, path := range paths {
		stat, _ := os.ReadFile(path) // it may have ended
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) == 0 || path != own && fields[parentField] != strconv.Itoa(pid) {
			continue
		}
		for _, field := range fields[userField:][:4] {
			ticks, _ := strconv.ParseFloat(field, 64)
			seconds += ticks / ticksPerSecond
		}
	}
	return seconds
}
