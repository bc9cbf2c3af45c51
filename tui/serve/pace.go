package serve

import (
	"runtime"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

const (
	// framesPerCore is how many frames the server means to draw in a second, among all players.
	// Those that answer keys are always drawn, and animation has what they leave.
	framesPerCore = 300
	// slowestFrame is the longest that a frame is put off.
	slowestFrame = time.Second
	// Timers up to usualLag late are the system's own doing. Lag beyond that puts frames off by backOff times as much.
	usualLag = 2 * time.Millisecond
	backOff  = 200
	// lagMemory is how long it takes to forget a lag.
	lagMemory = 250 * time.Millisecond
)

// pacer shares out the frames of animation. On a busy server animations take as long as ever,
// in fewer frames, and on a crowded one no more begin. So keys do not queue behind them.
type pacer struct {
	mu sync.Mutex
	// next is when the next frame may be drawn.
	next time.Time
	// lag is how late timers have been lately, as of noted.
	lag   time.Duration
	noted time.Time
}

// delay returns how long to wait for a frame that is wanted after wait.
func (p *pacer) delay(now time.Time, wait time.Duration) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	wait = min(max(wait, p.next.Sub(now)), slowestFrame)
	p.next = now.Add(wait + frameShare())
	return max(wait, p.backedOff(now))
}

// answer counts the frame that answers a key, which does not wait.
func (p *pacer) answer(now time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.next = now.Add(min(max(p.next.Sub(now), 0)+frameShare(), slowestFrame))
}

func frameShare() time.Duration {
	return time.Second / time.Duration(framesPerCore*runtime.GOMAXPROCS(0))
}

func (p *pacer) backedOff(now time.Time) time.Duration {
	if now.Sub(p.noted) >= lagMemory {
		return 0
	}
	return min(backOff*(p.lag-usualLag), slowestFrame)
}

// backlog returns how long a frame would have to wait.
func (p *pacer) backlog() time.Duration {
	now := time.Now()
	p.mu.Lock()
	defer p.mu.Unlock()
	return max(p.next.Sub(now), p.backedOff(now))
}

// busy reports whether more frames are wanted than can be drawn on time.
func (p *pacer) busy() bool { return p.backlog() > 50*time.Millisecond }

// crowded reports whether another animation would have too few frames to be worth the wait for its end.
func (p *pacer) crowded() bool { return p.backlog() > 100*time.Millisecond }

// note takes in how late a timer was.
func (p *pacer) note(now time.Time, late time.Duration) {
	const samples = 8
	p.mu.Lock()
	defer p.mu.Unlock()
	if now.Sub(p.noted) >= lagMemory {
		p.lag = 0
	}
	p.lag, p.noted = p.lag+(late-p.lag)/samples, now
}

// clock is a connection's time. Its timers end with the connection.
type clock struct {
	done  <-chan struct{}
	pacer *pacer
}

func (clock) Now() time.Time { return time.Now() }

func (c clock) pace(usual time.Duration) time.Duration { return c.pacer.delay(time.Now(), usual) }

func (c clock) After(wait time.Duration, msg tea.Msg) tea.Cmd {
	due := time.Now().Add(wait)
	return func() tea.Msg {
		timer := time.NewTimer(time.Until(due))
		defer timer.Stop()
		select {
		case <-timer.C:
			c.pacer.note(time.Now(), time.Since(due))
			return msg
		case <-c.done:
			return nil
		}
	}
}
