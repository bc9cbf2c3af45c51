package serve

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/crypto/ssh"

	"lodefall/game/view"
	"lodefall/tui/serve/admin"
)

// block makes a player's slot unwritable, until the function that it returns is called.
func (s *site) block(key ssh.Signer) (unblock func()) {
	slots, err := filepath.Glob(filepath.Join(s.config.Dir, "players", admin.PlayerID(key.PublicKey()), "playthrough_*.json"))
	must(s.t, err)
	must(s.t, os.MkdirAll(filepath.Join(slots[0]+".new", "in the way"), 0o700))
	return func() { must(s.t, os.RemoveAll(slots[0]+".new")) }
}

func TestAGameThatCannotBeSavedIsKeptUntilItIs(t *testing.T) {
	s := start(t, newConfig(t))
	key := s.diver(view.Settings{})
	unblock := s.block(key)
	c := s.play(key)
	c.endTurn(2)
	c.drop()
	s.log.await(t, "saving fails", 1)
	s.log.await(t, "kept unsaved", 1)

	stale := s.play(key)
	stale.endTurn(3)
	c = s.play(key)
	stale.ends(1, "connected again")
	c.endTurn(4)
	c.drop()
	s.log.await(t, `"left"`, 3)

	unblock()
	s.log.await(t, "saving works again", 1)
	s.empty()
	if turn := s.savedTurn(key); turn != 4 {
		t.Errorf("the slot is on turn %d, want 4", turn)
	}
}

func TestAKeptGameTakesAPlaceAndHasALastTryAtShutdown(t *testing.T) {
	s := limited(t, func(l *Limits) { l.Connections = 1 })
	key := s.diver(view.Settings{})
	unblock := s.block(key)
	c := s.play(key)
	c.endTurn(2)
	c.press("\x03")
	c.ends(1, "The server holds them")
	s.session("", ssh.PublicKeys(newKey(t))).shell("xterm", 80, 24).ends(1, "This server is full")
	unblock()
	if s.stop(); s.savedTurn(key) != 2 || s.served != nil {
		t.Errorf("the turn was lost, or said to be: %v", s.served)
	}
}

func TestAStopThatLosesMovesFails(t *testing.T) {
	for _, gone := range []bool{false, true} {
		s := startWith(t, newConfig(t), defaultGrace) // this client never hangs up
		key := s.diver(view.Settings{})
		s.block(key)
		c := s.play(key)
		if c.endTurn(2); gone {
			c.drop()
			s.log.await(t, "kept unsaved", 1)
		}
		if s.stop(); !errors.Is(s.served, errLost) {
			t.Errorf("with the player gone %v, got %v, want %v", gone, s.served, errLost)
		}
	}
}
