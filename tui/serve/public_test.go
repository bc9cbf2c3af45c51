package serve

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pires/go-proxyproto"
	"golang.org/x/crypto/ssh"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/serve/admin"
)

func withMetrics(t *testing.T, config Config) Config {
	var err error
	config.Metrics, err = net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	return config
}

// scrape waits for a page of the server's to have a status, and some lines.
func (s *site) scrape(path string, status int, lines ...string) {
	s.t.Helper()
	eventually(s.t, func() string {
		response, err := http.Get("http://" + s.config.Metrics.Addr().String() + path)
		must(s.t, err)
		body, err := io.ReadAll(response.Body)
		must(s.t, errors.Join(err, response.Body.Close()))
		if response.StatusCode != status || slices.ContainsFunc(lines, func(line string) bool { return !strings.Contains(string(body), line+"\n") }) {
			return fmt.Sprintf("%s gave %s, want %d and %q:\n%s", path, response.Status, status, lines, body)
		}
		return ""
	})
}

func TestMetricsCountWhatHappens(t *testing.T) {
	s := start(t, withMetrics(t, newConfig(t)))
	s.scrape("/healthz?from=test", http.StatusOK, "ok")
	s.scrape("/", http.StatusNotFound)
	c := s.play(s.diver(view.Settings{}))
	c.endTurn(2)
	s.session("", guest()).shell("xterm", 80, 24).see(onTitle)
	s.scrape("/metrics", http.StatusOK, "lodefall_players 2", "lodefall_guests 1", "lodefall_store_up 1",
		"# TYPE lodefall_key_seconds histogram", `lodefall_key_seconds_bucket{le="+Inf"} 1`, "lodefall_key_seconds_count 1")
	c.press("\x03")
	s.scrape("/metrics", http.StatusOK, "lodefall_players 1", `lodefall_left_total{reason="quit"} 1`, "lodefall_save_failures_total 0")
}

func TestAStopIsAnnouncedAndPlayGoesOnUntilThen(t *testing.T) {
	config := withMetrics(t, newConfig(t))
	config.Warning = time.Hour
	s := start(t, config)
	key := s.diver(view.Settings{})
	c, lines := s.play(key), s.playInLines(guest())
	c.see(inBattle)
	lines.hear("You are a guest")
	var stopping sync.WaitGroup
	stopping.Go(s.stop)
	c.see("The server stops in 60 minutes")
	lines.hear("The server stops in 60 minutes")
	s.scrape("/healthz", http.StatusServiceUnavailable, "the server is stopping")
	c.endTurn(2)
	lines.drop()
	s.Hurry()
	c.ends(0, "shutting down", "saved")
	if stopping.Wait(); s.savedTurn(key) != 2 {
		t.Error("the turn was lost")
	}
}

func TestTheMessageOfTheDayGreetsEveryone(t *testing.T) {
	config := newConfig(t)
	config.Motd = filepath.Join(t.TempDir(), "motd")
	for text, want := range map[string]string{strings.Repeat("long ", 50): "at most 200 characters", "caf\xe9": "UTF-8", "\x1b[31mred": "control"} {
		must(t, os.WriteFile(config.Motd, []byte(text), 0o600))
		if _, err := New(config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", text, err)
		}
	}
	must(t, os.WriteFile(config.Motd, []byte("\ufeffRace on\r\nFriday\r\n"), 0o600))
	s := start(t, config)
	s.play(newKey(t)).see(onTitle, "Race on Friday")
	s.play(s.diver(view.Settings{})).see(inBattle, "Race on Friday")
	s.session("", guest()).shell("xterm", 80, 24).see("You are a guest", "Race on Friday")
	must(t, os.WriteFile(config.Motd, []byte("Race over"), 0o600))
	s.playInLines(guest()).hear("Race over")
}

func TestAKeyTakenOffTheListIsDisconnected(t *testing.T) {
	config, stays, goes := newConfig(t), newKey(t), newKey(t)
	config.Allow, config.Limits.Players = filepath.Join(t.TempDir(), "keys"), 1 // a private server has no cap
	kept := ssh.MarshalAuthorizedKey(stays.PublicKey())
	must(t, os.WriteFile(config.Allow, append(ssh.MarshalAuthorizedKey(goes.PublicKey()), kept...), 0o600))
	s := start(t, config)
	friend, c := s.play(stays), s.play(goes)
	friend.see(onTitle)
	c.see(onTitle)
	must(t, os.WriteFile(config.Allow, kept, 0o600))
	c.ends(1, "taken off", "saved")
	friend.click(onTitle)
	friend.see("Best times")
}

// viaProxy connects as a proxy would for a client, with a header of some version.
func (s *site) viaProxy(version byte, client string) error {
	socket := s.socket()
	from := net.TCPAddrFromAddrPort(netip.MustParseAddrPort(client))
	_, err := proxyproto.HeaderProxyFromAddrs(version, from, from).WriteTo(socket)
	must(s.t, err)
	_, _, _, err = ssh.NewClientConn(socket, s.address, &ssh.ClientConfig{Auth: []ssh.AuthMethod{guest()}, HostKeyCallback: ssh.InsecureIgnoreHostKey()})
	return err
}

func TestBehindAProxyLimitsAndBansGoByTheClient(t *testing.T) {
	config := newConfig(t)
	config.Limits.PerAddress, config.Proxies = 1, []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	s := start(t, config)
	s.admin(admin.Ban, "2001:db8::1", "", "Banned 2001:db8::/64")
	for i := range 1 + sparePerAddress {
		must(t, s.viaProxy(byte(1+i%2), "192.0.2.1:1"))
	}
	for client, want := range map[string]string{"192.0.2.1:2": "from your address", "192.0.2.2:1": "<nil>", "[2001:db8::2]:1": "banned"} {
		if err := s.viaProxy(2, client); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s got %v, want %s", client, err, want)
		}
	}
	if _, err := s.dial(ssh.ClientConfig{Auth: []ssh.AuthMethod{guest()}}); err == nil {
		t.Error("a proxy got in without a header")
	}
}

func TestAHeaderThatNamesNoClientStandsForTheProxy(t *testing.T) {
	config := newConfig(t)
	config.Proxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	s := start(t, config)
	for _, header := range []string{"PROXY UNKNOWN\r\n", string(proxyproto.SIGV2) + "\x20\x00\x00\x00"} {
		socket := s.socket()
		_, err := io.WriteString(socket, header)
		must(t, err)
		_, _, _, err = ssh.NewClientConn(socket, s.address, &ssh.ClientConfig{Auth: []ssh.AuthMethod{guest()}, HostKeyCallback: ssh.InsecureIgnoreHostKey()})
		must(t, err)
	}
}

func TestAHeaderFromElsewhereCountsForNothing(t *testing.T) {
	config := newConfig(t)
	config.Proxies = []netip.Prefix{netip.MustParsePrefix("198.51.100.0/24")}
	s := start(t, config)
	s.admin(admin.Ban, "127.0.0.1", "", "Banned")
	if err := s.viaProxy(1, "192.0.2.1:1"); err == nil || !strings.Contains(err.Error(), "banned") {
		t.Errorf("got %v", err)
	}
}

func TestOnlySoManyRecordingsAreHeld(t *testing.T) {
	s, p := start(t, newConfig(t)), new(player)
	must(t, s.open(p, "ann"))
	must(t, p.host.Create("Main", false))
	apply(t, p.host, command.Dive, command.GiveUp)
	run, _ := p.host.Reviewable()
	must(t, p.close(false))
	var held []view.Recording
	for rec, err := s.recording("ann", run); err == nil && len(held) <= mostReplays; rec, err = s.recording("ann", run) {
		held = append(held, rec)
	}
	if runtime.KeepAlive(held); len(held) != mostReplays {
		t.Fatalf("%d are held", len(held))
	}
	eventually(t, func() string {
		runtime.GC()
		if _, err := s.recording("ann", run); err != nil {
			return err.Error()
		}
		return ""
	})
}
