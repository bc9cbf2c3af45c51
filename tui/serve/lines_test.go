package serve

import (
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"lodefall/game/view"
)

func (s *site) playInLines(auth ssh.AuthMethod) *client {
	s.t.Helper()
	return s.session("player", auth).shell("dumb", 80, 24)
}

// hear waits for a text to have been sent.
func (c *client) hear(text string) {
	c.t.Helper()
	c.sent.await(c.t, text, 1)
}

func TestADumbTerminalPlaysInLinesAndIsSaved(t *testing.T) {
	s := start(t, newConfig(t))
	key := s.diver(view.Settings{})
	c := s.playInLines(ssh.PublicKeys(key))
	c.hear("Turn 1.")
	c.press("end\r")
	c.hear("end\r\n")
	c.hear("Turn 2.")
	if sent := c.sent.String(); strings.Contains(sent, "\x1b") {
		t.Errorf("an escape code was sent: %q", sent)
	}
	c.press("quix\x7ft\r")
	c.hear("Until the next dive. Your game is saved.")
	must(t, c.session.Wait())
	c.drop()
	if turn := s.savedTurn(key); turn != 2 {
		t.Errorf("the slot is at turn %d", turn)
	}
}

func TestLinesAndScreensTakeOverFromEachOther(t *testing.T) {
	s := start(t, newConfig(t))
	key := s.diver(view.Settings{})
	s.play(key).endTurn(2)
	lines := s.playInLines(ssh.PublicKeys(key))
	lines.hear("Turn 2.")
	lines.press("end\r")
	lines.hear("Turn 3.")
	s.play(key).see(inBattle, "Turn 3")
	lines.hear("connected again from elsewhere")
}

func TestLinesKeepTheServersRules(t *testing.T) {
	c := start(t, newConfig(t)).playInLines(guest())
	c.hear("You are a guest")
	c.press("slots import\rdaily\r")
	c.hear("A server reads and writes no files of yours.")
	c.hear("Guests only practise.")
	c.press("\x1b[" + strings.Repeat("1", 300))
	c.hear("More input came than this server takes.")

	idle := limited(t, func(l *Limits) { l.Idle = 100 * time.Millisecond })
	idle.playInLines(guest()).hear("No key was pressed for 100ms")
}
