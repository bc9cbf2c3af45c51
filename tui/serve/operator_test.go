package serve

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves/postgres"
	"lodefall/tui/internal/tuitest"
	"lodefall/tui/serve/admin"
)

// pair starts two servers on one store. With a folder they are one and the same.
type pair func(t *testing.T, config Config) (a, b *site)

// onEitherStore are the tests that run both on a folder and on a database.
var onEitherStore = map[string]func(*testing.T, pair){
	"the operator lists, tells and kicks":          listsTellsAndKicks,
	"a ban holds until it is lifted":               bansHold,
	"a name and a score are taken down at once":    takeDown,
	"a score leads to its recording":               scoreToRecording,
	"nothing gives today's dive away":              nothingGivenAway,
	"new keys make way, and real progress doesn't": newKeysMakeWay,
}

func TestOnAFolder(t *testing.T) {
	for name, test := range onEitherStore {
		t.Run(name, func(t *testing.T) {
			test(t, func(t *testing.T, config Config) (a, b *site) {
				a = start(t, config)
				return a, a
			})
		})
	}
}

// ask makes a request as lodefall admin does.
func (s *site) ask(r admin.Request) (string, error) {
	var out strings.Builder
	if s.config.Database == "" {
		err := admin.Call(s.config.Dir, r, &out)
		return out.String(), err
	}
	db, err := postgres.Open(postgres.Config{URL: s.config.Database, Patience: patience})
	must(s.t, err)
	err = errors.Join(admin.OnDatabase(db).Do(r, &out), db.Close())
	return out.String(), err
}

// admin makes a request, whose output or error must hold a text.
func (s *site) admin(do admin.Verb, who, text, want string) string {
	s.t.Helper()
	out, err := s.ask(admin.Request{Do: do, Who: who, Text: text})
	if !strings.Contains(fmt.Sprint(out, err), want) || err != nil && !strings.Contains(err.Error(), want) {
		s.t.Fatalf("%s %s gave %q (%v), want %q", do, who, out, err, want)
	}
	return out
}

func hardyDiver(t *testing.T) string { return tuitest.Read(t, "mods/hardy/diver.toml") }

// hardy is a server whose diver outlasts any number of turns.
func hardy(t *testing.T) Config { return newConfig(t, hardyDiver(t)) }

func idOf(key ssh.Signer) string { return admin.PlayerID(key.PublicKey()) }

func listsTellsAndKicks(t *testing.T, start pair) {
	a, b := start(t, hardy(t))
	key, away := a.diver(view.Settings{Name: "Zoë"}), a.diver(view.Settings{Name: "zoë"})
	c, visitor := a.play(key), b.playInLines(guest())
	c.endTurn(2)
	visitor.hear("You are a guest")

	out, err := b.ask(admin.Request{Do: admin.Players, JSON: true})
	var listed []struct {
		Player, Name, Address string
		Connected             bool
	}
	must(t, errors.Join(err, json.Unmarshal([]byte(out), &listed)))
	for _, want := range []string{idOf(key) + " Zoë 127.0.0.1 true", "{  127.0.0.1 true", idOf(away) + " zoë  false}]"} {
		if got := fmt.Sprint(listed); len(listed) != 3 || !strings.Contains(got, want) {
			t.Errorf("the players are %s, want %s among them", got, want)
		}
	}

	b.admin(admin.Say, "", "\x1b[2J", "control characters")
	b.admin(admin.Say, "", "Back at\nnoon", "Told 2 players")
	visitor.hear("Back at noon")
	c.endTurn(3)
	c.see("Back at noon")

	b.admin(admin.Kick, "Zoë", "", "fits 2 players")
	b.admin(admin.Kick, "../nobody", "", "is no player's")
	b.admin(admin.Kick, ssh.FingerprintSHA256(away.PublicKey()), "", idOf(away)+" is not connected")
	b.admin(admin.Kick, "Zoë #"+idOf(key)[:6], "cool down", "Ended 1 connection")
	c.ends(1, "Cool down.", "Your game is saved")
	b.play(key).endTurn(4)
}

func bansHold(t *testing.T, start pair) {
	a, b := start(t, hardy(t))
	key := newKey(t)
	c, other := a.play(key), a.session("", guest()).shell("xterm", 80, 24)
	c.see(onTitle)
	other.see(onTitle)
	b.admin(admin.Ban, string(ssh.MarshalAuthorizedKey(key.PublicKey())), "spam", "ended 1 connection")
	c.ends(1, "banned", "Spam.")
	b.play(key).ends(1, "banned")
	if _, err := b.download(key); err == nil {
		t.Error("a banned key got its saves")
	}

	b.admin(admin.Ban, "127.0.0.9/8", "", "Banned 127.0.0.0/8")
	other.ends(1, "banned")
	a.stop()
	b.stop()
	a, b = start(t, a.config)
	if _, err := a.dial(ssh.ClientConfig{Auth: []ssh.AuthMethod{guest()}}); err == nil || !strings.Contains(err.Error(), "banned") {
		t.Errorf("a banned address got %v", err)
	}
	b.admin(admin.Bans, "", "", "spam")
	b.admin(admin.Unban, "127.0.0.1", "", "there is no ban")
	b.admin(admin.Unban, "127.0.0.0/8", "", "Lifted")
	b.admin(admin.Unban, idOf(key)[:8], "", "Lifted")
	a.play(key).see(onTitle)
}

func takeDown(t *testing.T, start pair) {
	a, b := start(t, hardy(t))
	key := newKey(t)
	tag := " #" + idOf(key)[:4]
	c, other := a.play(key), b.play(newKey(t))
	c.giveUpDaily("one scored try")
	c.click(onTitle)
	c.press("4\rRude\r")
	c.see("Rude" + tag)
	c.press("j\r")
	c.see(" on")
	other.click(onTitle)
	other.turnTo("3", "Rude"+tag)

	b.admin(admin.Rename, "Rude", "A#B", "cannot hold #")
	b.admin(admin.Rename, "Rude", "", "is shown as Diver"+tag)
	c.turnTo("4", "Diver"+tag)
	c.lose("Rude")
	other.turnTo("3", "Diver"+tag, "between runs")
	other.turnTo("1", "Diver"+tag, "died on floor 1")

	b.admin(admin.Unscore, idOf(key), "1999-01-01", "has no score for")
	b.admin(admin.Unscore, idOf(key), "", "Removed 1 score")
	other.turnTo("1", "Nobody is on this board")
}

func scoreToRecording(t *testing.T, start pair) {
	a, b := start(t, newConfig(t, tuitest.Easy(t)))
	p := new(player)
	must(t, a.open(p, "ann"))
	must(t, p.host.Daily())
	apply(t, p.host, command.GiveUp)
	must(t, p.host.Create("Main", false))
	winRun(t, p.host)
	must(t, p.close(false))
	tomorrow := host.ReadStored(a.store.Saves("ann"), time.Now().Add(50*time.Hour))
	runs, err := tomorrow.Runs()
	must(t, err)
	_, err = tomorrow.Recording(runs[0].Run)
	must(t, err)

	c := b.play(newKey(t))
	c.click(onTitle)
	c.see("died on floor 1")
	c.press("\r")
	c.see("once its day is over")
	c.press("2\r")
	c.see("Choose Your Path")
}

// download is ssh HOST saves.
func (s *site) download(key ssh.Signer) ([]byte, error) {
	c := s.session("", ssh.PublicKeys(key))
	defer c.conn.Close() //nolint:errcheck // the server may have been first
	c.session.Stdout = nil
	return c.session.Output("saves")
}

func nothingGivenAway(t *testing.T, start pair) {
	a, b := start(t, hardy(t))
	key := a.diver(view.Settings{})
	c := a.play(key)
	c.endTurn(2)
	c.press("q")
	c.click("quit to title")
	c.beginDaily("one scored try")
	seed := a.secret.seed(time.Now().UTC().Format(time.DateOnly))

	check := func(archive []byte, err error) *host.Host {
		t.Helper()
		must(t, err)
		files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
		must(t, err)
		for _, file := range files.File {
			if data, err := fs.ReadFile(files, file.Name); err != nil || bytes.Contains(data, []byte(seed)) || strings.Contains(file.Name, "daily") {
				t.Errorf("%s gives the dive away (%v)", file.Name, err)
			}
		}
		dir := t.TempDir()
		must(t, os.CopyFS(dir, files))
		h := host.New(host.Options{Dir: dir, Library: a.config.Library})
		if must(t, h.Open("Main")); h.View().Battle.Turn != 2 {
			t.Errorf("the slot is at turn %d", h.View().Battle.Turn)
		}
		must(t, h.Close())
		return h
	}
	check(b.download(key))
	c.giveUp() // the download took nothing over
	c.see(host.SecretSeed)
	check([]byte(b.admin(admin.Export, idOf(key), "", "PK")), nil)
	if runs, err := check(b.download(key)).History(9); err != nil || len(runs) != 1 {
		t.Errorf("the history is %v (%v)", runs, err)
	}
	if runs := b.admin(admin.Runs, "", "", `{"player":"`+idOf(key)); strings.Contains(runs, seed) || strings.Count(runs, "\n") != 1 {
		t.Errorf("the runs are %s", runs)
	}

	var later bytes.Buffer
	if must(t, host.ReadStored(a.store.Saves(idOf(key)), time.Now().Add(50*time.Hour)).Archive(&later)); !strings.Contains(later.String(), "recordings/daily_") {
		t.Error("the dive is still withheld once its day is over")
	}
}

func newKeysMakeWay(t *testing.T, start pair) {
	config := newConfig(t, tuitest.Easy(t))
	config.Limits.Players, config.Limits.Expiry = 2, time.Hour
	a, b := start(t, config)
	veteran, newcomer, third := newKey(t), a.diver(view.Settings{}), newKey(t)
	a.locally(veteran.PublicKey(), func(h *host.Host) {
		must(t, h.Create("Main", false))
		winRun(t, h)
	})
	b.play(third).ends(1, "no room for new players")
	visitor, c := b.session("", guest()).shell("xterm", 80, 24), b.play(newcomer)
	visitor.see(onTitle)
	c.see(inBattle)
	visitor.drop()
	c.drop()
	a.stop()
	b.stop()

	config = a.config
	config.Limits.Expiry = time.Millisecond
	a, b = start(t, config)
	eventually(t, func() string {
		if all, err := a.store.Players(); len(all) != 1 || all[0].ID != idOf(veteran) {
			return fmt.Sprint("the players are ", all, err)
		}
		return ""
	})
	c = b.play(third)
	c.see(onTitle)
	a.play(newcomer).ends(1, "no room") // whoever is connected stays
	c.press("\x03")
	c.ends(0)
	time.Sleep(2 * config.Limits.Expiry)
	a.play(newcomer).see(onTitle)
	b.play(veteran).see("Continue")
}

func TestOnlyTheServersUserReachesItsSocket(t *testing.T) {
	config := newConfig(t)
	config.Dir = filepath.Join(config.Dir, strings.Repeat("longer than a socket's address ", 4))
	must(t, os.MkdirAll(filepath.Join(config.Dir, "admin"), 0o777))
	s := start(t, config)
	s.admin(admin.Players, "", "", "PLAYER")
	if info, err := os.Stat(filepath.Join(config.Dir, "admin")); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o700 {
		t.Errorf("got %v, %v", info, err)
	}
	s.stop()
	s.admin(admin.Players, "", "", "no server is running")
}
