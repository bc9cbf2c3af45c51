package serve

import (
	"io"
	"net"
	"net/netip"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"lodefall/game/view"
	"lodefall/tui/serve/admin"
	"lodefall/tui/term"
)

func limited(t *testing.T, change func(*Limits)) *site {
	config := newConfig(t)
	change(&config.Limits)
	return start(t, config)
}

func TestConnectionsAreLimited(t *testing.T) {
	for words, change := range map[string]func(*Limits){
		"This server is full: its limit on connections is 2": func(l *Limits) { l.Connections = 2 },
		"come from your address: the limit is 2":             func(l *Limits) { l.PerAddress = 2 },
	} {
		s := limited(t, change)
		first := s.play(newKey(t))
		first.see(onTitle)
		s.session("", guest()).shell("xterm", 80, 24).see(onTitle)
		s.play(newKey(t)).ends(1, words)
		first.press("\x03")
		first.ends(0)
		s.play(newKey(t)).see(onTitle)
	}
}

func TestConnectionsThatNeverStartAreLimitedToo(t *testing.T) {
	s := limited(t, func(l *Limits) { l.PerAddress = 1 })
	for range 1 + sparePerAddress {
		_, err := s.socket().Read(make([]byte, 1)) // the server has counted it
		must(t, err)
	}
	if _, err := s.dial(ssh.ClientConfig{}); err == nil || !strings.Contains(err.Error(), "come from your address") {
		t.Errorf("got %v", err)
	}
}

func TestWhatCountsAsOneAddress(t *testing.T) {
	for text, want := range map[string]string{
		"192.0.2.1:5": "192.0.2.1/32", "[::ffff:192.0.2.1]:6": "192.0.2.1/32", "[2001:db8:0:1:2:3:4:5]:7": "2001:db8:0:1::/64",
	} {
		if got := admin.Network(ipOf(net.TCPAddrFromAddrPort(netip.MustParseAddrPort(text)))); got.String() != want {
			t.Errorf("%s counts as %s, want %s", text, got, want)
		}
	}
}

func TestAHandshakeHasATimeLimit(t *testing.T) {
	s := limited(t, func(l *Limits) { l.Handshake = 200 * time.Millisecond })
	silent := s.socket()
	if conn, err := s.dial(ssh.ClientConfig{Auth: []ssh.AuthMethod{guest()}}); err == nil { // it never asks for the game
		_ = conn.Wait()
	}
	_, _ = io.Copy(io.Discard, silent)
	s.log.await(t, "handshake_time", 2)
	s.empty()
}

func TestAnIdleConnectionIsSavedAndEnded(t *testing.T) {
	s := limited(t, func(l *Limits) { l.Idle = 100 * time.Millisecond })
	key := s.diver(view.Settings{})
	s.play(key).ends(0, "No key was pressed for 100ms", "Your game is saved")
	if turn := s.savedTurn(key); turn != 1 {
		t.Errorf("the slot is at turn %d", turn)
	}
}

func TestALargeWindowIsUsedUpToTheLimit(t *testing.T) {
	s := limited(t, func(l *Limits) { l.Window = term.Size{Width: 90, Height: 30} })
	c := s.session("", ssh.PublicKeys(newKey(t))).shell("xterm", 140, 50)
	within := func(texts ...string) {
		t.Helper()
		for y, line := range strings.Split(c.see(texts...), "\n") {
			if width := len([]rune(strings.TrimRight(line, " "))); width > 90 || y >= 30 && width > 0 {
				t.Fatalf("line %d is %d wide", y, width)
			}
		}
	}
	within("at most 90×30", "? help")
	c.resize(100, 10)
	c.see("90×10")
	must(t, c.session.WindowChange(1<<30, 1<<30))
	c.resize(140, 50)
	within(onTitle, "? help")
}

func TestInputIsSlowedToItsRateAndNoneIsLost(t *testing.T) {
	const rate, over = 20, 6
	s := limited(t, func(l *Limits) { l.InputRate = rate })
	began := time.Now()
	c := s.play(s.diver(view.Settings{}))
	c.press("e" + strings.Repeat("z", burst*rate+over-2) + "e")
	c.see("Turn 3")
	if took := time.Since(began); took < over*time.Second/rate {
		t.Errorf("all was taken in %v", took)
	}
}

func TestAFloodOfInputEndsTheConnection(t *testing.T) {
	s := limited(t, func(l *Limits) { l.InputRate = 1 })
	c := s.play(newKey(t))
	c.press(strings.Repeat("z", 2*maxBacklog))
	c.ends(1, "More input came than this server takes")
}

func TestSlotsAndDiskAreLimited(t *testing.T) {
	for words, change := range map[string]func(*Limits){
		"all 1 of your slots are taken": func(l *Limits) { l.Slots = 1 },
		"reached their limit of 1 KiB":  func(l *Limits) { l.Disk = 1 << 10 },
	} {
		s := limited(t, change)
		c := s.play(s.diver(view.Settings{}))
		c.see(inBattle)
		c.press("q")
		c.click("quit to title")
		c.see(onTitle)
		c.click("New")
		c.see(words)
	}
}

func TestALimitMustLeaveRoomToPlay(t *testing.T) {
	for words, change := range map[string]func(*Limits){
		"limit on idle time must be more than zero": func(l *Limits) { l.Idle = 0 },
		"window size must be from 80x24 to 500x200": func(l *Limits) { l.Window.Height = 23 },
	} {
		limits := DefaultLimits()
		change(&limits)
		if _, err := New(Config{Limits: limits}); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}

func TestFramesArePutOffOnlyWhileTheServerIsBusy(t *testing.T) {
	const usual = 33 * time.Millisecond
	var p pacer
	now := time.Now()
	waits := func(want time.Duration, when string) {
		t.Helper()
		if got := p.delay(now, usual); got != want {
			t.Errorf("%s a frame waits %v, want %v", when, got, want)
		}
		now = now.Add(2 * slowestFrame)
	}
	p.note(now, usualLag)
	waits(usual, "alone")
	for range framesPerCore * runtime.GOMAXPROCS(0) {
		p.delay(now, usual)
	}
	waits(slowestFrame, "behind a second's worth of others")
	p.note(now, time.Second)
	waits(slowestFrame, "while timers are late")
	waits(usual, "afterwards")
}

func TestAnimationHasTheFramesThatKeysLeave(t *testing.T) {
	all := framesPerCore * runtime.GOMAXPROCS(0)
	for keys, crowded := range map[int]bool{all / 2: false, 2 * all: true} {
		var p pacer
		began := time.Now().Add(-time.Second)
		for i := range keys {
			p.answer(began.Add(time.Second * time.Duration(i) / time.Duration(keys)))
		}
		if backlog := p.next.Sub(began.Add(time.Second)); backlog > slowestFrame/2 != crowded || backlog > slowestFrame {
			t.Errorf("after %d keys in a second, a frame waits %v", keys, backlog)
		}
	}
}
