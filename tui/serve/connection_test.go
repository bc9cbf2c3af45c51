package serve

import (
	"io"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"lodefall/game/view"
	"lodefall/tui/serve/admin"
)

func TestADroppedConnectionSavesAndFreesEverything(t *testing.T) {
	s := start(t, newConfig(t))
	key := s.diver(view.Settings{Watchable: true})
	c := s.play(key)
	c.endTurn(2)
	c.drop()
	s.empty()
	if turn := s.savedTurn(key); turn != 2 {
		t.Errorf("the slot is at turn %d", turn)
	}

	c = s.play(key)
	c.see(inBattle, "Turn 2")
	c.press("\x03")
	c.ends(0, "Your game is saved")
	s.play(key).see(onTitle, "Continue") // after a quit, as on one's own machine
}

func TestAForcedChoiceIsThereAfterADrop(t *testing.T) {
	s := start(t, newConfig(t, `kit.surveyor.deck = ["dilemma", "dilemma", "dilemma", "dilemma", "dilemma", "dilemma", "dilemma", "dilemma"]`))
	key := s.diver(view.Settings{})
	c := s.play(key)
	c.see(inBattle)
	c.click("Dilemma")
	c.press("\r")
	c.see("Brace", "Hurry", "choose one")
	c.drop()
	s.empty()
	c = s.play(key)
	c.see("Brace", "Hurry", "choose one")
	c.press("1")
	c.endTurn(2)
}

func TestAPlayerTakesOverFromTheirStaleConnection(t *testing.T) {
	config := newConfig(t)
	config.Limits.Connections, config.Limits.PerAddress = 1, 1 // which the stale one fills
	s := start(t, config)
	key := s.diver(view.Settings{})
	stale := s.play(key)
	stale.endTurn(2)
	fresh := s.play(key)
	fresh.see(inBattle, "Turn 2")
	stale.ends(0, "connected again")

	fresh.press("q")
	fresh.click("quit to title")
	fresh.click("Tutorial") // which is in no slot
	lesson, _, _ := strings.Cut(fresh.see(inBattle), "\n")
	s.play(key).see(inBattle, strings.TrimSpace(lesson))
}

func TestOfManyConnectionsAtOnceOnePlaysOn(t *testing.T) {
	s := start(t, newConfig(t))
	key := s.diver(view.Settings{})
	var clients []*client
	for range 6 {
		c := s.session("", ssh.PublicKeys(key))
		must(t, c.session.RequestPty("xterm", 24, 80, nil))
		clients = append(clients, c)
	}
	for _, c := range clients {
		must(t, c.session.Shell())
	}
	s.log.await(t, `"reason":"taken_over"`, len(clients)-1)
	last := s.play(key)
	last.endTurn(2)
	for _, c := range clients {
		c.ends(0, "connected again")
	}
}

func TestAPanicEndsOneConnectionWithTheGameSaved(t *testing.T) {
	s := start(t, newConfig(t))
	key := s.diver(view.Settings{})
	c, other := s.play(key), s.play(s.diver(view.Settings{}))
	c.see(inBattle)
	c.press("e!")
	c.ends(1, "internal error", "Your game is saved")
	if turn := s.savedTurn(key); turn != 2 {
		t.Errorf("the slot is at turn %d", turn)
	}
	if strings.Contains(c.sent.String(), "goroutine") {
		t.Error("the player was sent the stack")
	}
	s.log.await(t, "the view is broken", 1)
	other.endTurn(2)
	s.play(key).see(onTitle, "Continue") // and not the screen that panicked
}

func TestAFailedSaveIsToldWithoutTheServersPaths(t *testing.T) {
	s := start(t, newConfig(t))
	key := s.diver(view.Settings{})
	s.block(key)
	c := s.play(key)
	c.endTurn(2)
	c.press("\x03")
	c.ends(1, "could not be saved")
	if strings.Contains(c.sent.String(), admin.PlayerID(key.PublicKey())) {
		t.Errorf("the player was told a path:\n%s", c.screen())
	}
	s.stop()
	s.log.await(t, `"not saved"`, 1)
}

// deaf returns a client that has stopped reading, once the server's writes to it are stuck.
func (s *site) deaf(key ssh.Signer) *client {
	s.t.Helper()
	const window = 2 << 20 // what the client lets the server send unread
	c := s.session("", ssh.PublicKeys(key))
	c.session.Stdout = nil
	out, err := c.session.StdoutPipe()
	must(s.t, err)
	c.shell("xterm-256color", 240, 72, "COLORTERM=truecolor")
	_, err = io.CopyN(io.Discard, out, 1000)
	must(s.t, err)
	c.press(strings.Repeat("\x0c", window/1000)) // each paints the whole screen
	return c
}

func TestAClientThatStopsReadingDelaysNobody(t *testing.T) {
	if testing.Short() {
		t.Skip("it paints megabytes")
	}
	config := newConfig(t)
	config.Limits.InputRate = 1e6
	s := startWith(t, config, defaultGrace)
	key := s.diver(view.Settings{Watchable: true})
	s.deaf(key).press("e")
	s.deaf(newKey(t))
	s.play(s.diver(view.Settings{})).endTurn(2)
	time.Sleep(time.Second) // for the writes to stick; if they have not, less is tested
	s.play(key).see(inBattle, "Turn 1")
	s.stop()
}

func TestStoppingSavesEveryoneAndTellsThem(t *testing.T) {
	config := newConfig(t)
	s := start(t, config)
	key := s.diver(view.Settings{})
	player, visitor := s.play(key), s.session("", guest()).shell("xterm", 80, 24)
	s.socket()
	s.session("", guest())
	player.endTurn(2)
	visitor.see(onTitle)
	go s.stop()
	player.ends(0, "shutting down", "Your game is saved")
	visitor.ends(0, "shutting down", "you keep nothing")
	s.stop()
	start(t, config).play(key).see(inBattle, "Turn 2")
}
