package serve

import (
	"runtime"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

const (
	// framesPerCore is how many frames of animation the server draws in a second, among all players.
	framesPerCore = 400
	// slowestFrame is the longest that a frame is put off.
	slowestFrame = 500 * time.Millisecond
)

// pacer shares out the frames of animation. On a busy server animations take
// as long as ever, in fewer frames, and so keys never queue behind them.
type pacer struct {
	mu sync.Mutex
	// next is when the next frame may be drawn.
	next time.Time
}

// delay returns how long to wait for a frame that is wanted after wait.
func (p *pacer) delay(wait time.Duration) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	wait = min(max(wait, p.next.Sub(now)), slowestFrame)
	p.next = now.Add(wait + time.Second/time.Duration(framesPerCore*runtime.GOMAXPROCS(0)))
	return wait
}

// clock is a connection's [tui.Time]. Its timers end with the connection.
type clock struct{ done <-chan struct{} }

func (clock) Now() time.Time { return time.Now() }

func (c clock) After(wait time.Duration, msg tea.Msg) tea.Cmd {
	return func() tea.Msg {
		timer := time.NewTimer(wait)
		defer timer.Stop()
		select {
		case <-timer.C:
			return msg
		case <-c.done:
			return nil
		}
	}
}
