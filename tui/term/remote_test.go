package term

import (
	"context"
	"errors"
	"io"
	"net"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// probe is a model that lists what it receives, and misbehaves on request.
type probe struct {
	seen   []string
	inputs []InputMsg
}

func (p probe) Init() tea.Cmd { return nil }

func (p probe) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if input, ok := msg.(InputMsg); ok {
		p.inputs = append(p.inputs, input)
		return p, nil
	}
	p.seen = append(p.seen, describe(msg))
	boom := func() tea.Msg { panic("boom") }
	switch describe(msg) {
	case "q":
		return p, tea.Quit
	case "b":
		return p, Bell
	case "!":
		boom()
	case "&":
		return p, tea.Batch(Bell, tea.Sequence(Bell, boom))
	}
	return p, nil
}

func (p probe) View() string {
	if slices.Contains(p.seen, "%") {
		panic("boom")
	}
	return strings.Join(p.seen, "\n")
}

// client is the far end of RunRemote. Its tests run in a synctest bubble,
// which has its own clock and fails if a goroutine is left behind.
type client struct {
	net.Conn
	resizes chan Size
	cancel  context.CancelFunc
	done    chan struct{}
	model   tea.Model
	err     error
}

func connect(m tea.Model) *client {
	near, far := net.Pipe()
	ctx, cancel := context.WithCancel(context.Background())
	c := &client{Conn: far, resizes: make(chan Size), cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(c.done)
		c.model, c.err = RunRemote(ctx, m, Remote{In: near, Out: near, Resizes: c.resizes})
		_ = near.Close()
	}()
	return c
}

// record reads all output, and returns a way to see it once things are still.
func (c *client) record() func() string {
	var out strings.Builder
	go func() { _, _ = io.Copy(&out, c) }()
	return func() string {
		synctest.Wait()
		return out.String()
	}
}

func (c *client) send(keys string, pause time.Duration) {
	_, _ = io.WriteString(c, keys)
	time.Sleep(pause)
	synctest.Wait()
}

func TestKeysComeWithTheTimeOfTheirRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, start := connect(probe{}), time.Now()
		c.record()
		c.send("jjk", time.Second)
		c.send("q", 0)
		<-c.done
		want := []InputMsg{{start, 3}, {start.Add(time.Second), 1}}
		if got := c.model.(probe).inputs; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestRemotePlay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(probe{})
		output := c.record()
		c.send("jk\x1b", 80*time.Millisecond)
		c.send("[A\x1b", 2*remoteEscWait)
		c.resizes <- Size{9000, 30}
		c.resizes <- Size{}
		c.resizes <- Size{90, 0}
		close(c.resizes)
		c.send("\x1ab", 0)

		before := output()
		time.Sleep(time.Hour)
		if after := output(); after != before || !strings.HasSuffix(after, "\a") {
			t.Errorf("want the bell and then silence, got %q", after)
		}
		c.send("\x0c", 0)
		if redrawn := output()[len(before):]; !strings.Contains(redrawn, "Width:80") {
			t.Errorf("Ctrl+L wrote %q", redrawn)
		}

		c.send("q", 0)
		<-c.done
		want := []string{"{Width:80 Height:24}", "j", "k", "up", "esc", "{Width:500 Height:30}", "{Width:500 Height:30}", "{Width:90 Height:30}", "b", "q"}
		if got := c.model.(probe).seen; c.err != nil || !slices.Equal(got, want) {
			t.Errorf("got %q, %v; want %q", got, c.err, want)
		}
		if got := output(); !strings.HasPrefix(got, enterModes) || !strings.HasSuffix(got, leaveModes) {
			t.Errorf("modes were not set and reset: %q", got)
		}
	})
}

func TestRemotePanicIsAnError(t *testing.T) {
	for place, key := range map[string]string{"update": "!", "view": "%", "nested command": "&"} {
		synctest.Test(t, func(t *testing.T) {
			c := connect(probe{})
			output := c.record()
			c.send(key, 0)
			<-c.done
			if p, ok := errors.AsType[*PanicError](c.err); !ok || p.Value != "boom" || !strings.Contains(p.Error(), "probe") {
				t.Errorf("%s: got %v", place, c.err)
			}
			if !strings.HasSuffix(output(), leaveModes) {
				t.Errorf("%s: modes were not reset", place)
			}
		})
	}
}

func TestRemoteClientVanishes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(probe{})
		c.record()
		c.send("j", 0)
		_ = c.Close()
		<-c.done
		if c.err != nil || !slices.Contains(c.model.(probe).seen, "j") {
			t.Errorf("got %v, %v", c.model, c.err)
		}
	})
}

func TestRemoteClientStopsReading(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(probe{})
		time.Sleep(time.Minute)
		c.cancel()
		_ = c.Close()
		<-c.done
		if !errors.Is(c.err, context.Canceled) {
			t.Errorf("got %v", c.err)
		}
	})
}

// flipper shows two frames by turns, so that a benchmark measures only this package.
type flipper [2]string

func (f flipper) Init() tea.Cmd                       { return nil }
func (f flipper) Update(tea.Msg) (tea.Model, tea.Cmd) { return flipper{f[1], f[0]}, nil }
func (f flipper) View() string                        { return f[0] }

// join connects a player, and reads up to the first frame.
func join(b *testing.B, m tea.Model, buf []byte) *client {
	c := connect(m)
	b.Cleanup(func() { _ = c.Close() })
	for range 2 {
		if _, err := c.Read(buf); err != nil {
			b.Fatal(err)
		}
	}
	return c
}

// BenchmarkKeyToOutput moves a cursor between two rows of a full-colour board.
func BenchmarkKeyToOutput(b *testing.B) {
	buf := make([]byte, 1<<16)
	c := join(b, flipper{board(25), board(45)}, buf)
	written := 0
	for b.Loop() {
		_, _ = io.WriteString(c, "j")
		n, err := c.Read(buf)
		if err != nil {
			b.Fatal(err)
		}
		written += n
	}
	b.ReportMetric(float64(written)/float64(b.N), "bytes/key")
}

func BenchmarkPlayerMemory(b *testing.B) {
	inUse := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc + stats.StackInuse)
	}
	buf, m := make([]byte, 1<<16), flipper{board(25), board(45)}
	before := inUse()
	for b.Loop() {
		join(b, m, buf)
	}
	b.ReportMetric((inUse()-before)/float64(b.N)/1024, "KiB/player")
}
