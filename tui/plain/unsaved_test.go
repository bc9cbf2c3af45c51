package plain_test

import (
	"testing"

	"lodefall/content/contenttest"
	"lodefall/host"
)

func TestUnsavedMovesAreLostOnlyOnThePlayersWord(t *testing.T) {
	for _, way := range []string{"quit", "0 leave"} {
		disk := new(fullDisk)
		disk.full.Store(true)
		h := newHost(t, host.Options{Files: disk, Library: host.LibraryOf(contenttest.Rules(t))})
		script(t, h, "new", "dive", way, "hear Are Not Saved", "no", way, "hear Stay, and they are saved", "no")
		if !h.Playing() {
			t.Fatalf("%s closed the game", way)
		}
		script(t, h, way, "hear and lose them?", "yes")
		if h.Playing() {
			t.Errorf("after %s the player's word was not taken", way)
		}
		disk.full.Store(false)
	}
}
