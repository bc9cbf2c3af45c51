package load

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"golang.org/x/crypto/ssh"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
	"lodefall/tui"
	"lodefall/tui/script"
	"lodefall/tui/serve/admin"
	"lodefall/tui/term"
)

const (
	slot = "load"
	// battles is how many different ones are fought, each with keys of its own.
	battles = 50
)

// world is a data folder in which every player has been cut off in a battle of the shipped content.
type world struct {
	dir, mod string
	library  *host.Library
	players  []player
}

type player struct {
	key ssh.Signer
	id  string
	// keys are what they press.
	keys []string
}

func newWorld(b *testing.B, presses int) *world {
	b.Helper()
	w := &world{dir: b.TempDir(), mod: contenttest.Path("mods/hardy")}
	w.library = host.NewLibrary(w.mod)
	var starts []saves.Files
	var plans [][]string
	for n := 0; len(starts) < battles; n++ {
		if n > 10*battles {
			b.Fatalf("no battle lasts for %d keys", presses)
		}
		seed := fmt.Sprint("load-", n)
		if keys := w.plan(b, seed, rand.New(rand.NewPCG(1, uint64(n))), presses); len(keys) == presses {
			files := new(saves.Memory)
			h := w.inBattle(b, files, seed)
			must(b, errors.Join(h.Bookmark(), h.Close()))
			starts, plans = append(starts, files), append(plans, keys)
		}
	}
	for i := range *players {
		_, private, err := ed25519.GenerateKey(nil)
		must(b, err)
		key, err := ssh.NewSignerFromKey(private)
		must(b, err)
		p := player{key, admin.PlayerID(key.PublicKey()), plans[i%battles]}
		copySaves(b, starts[i%battles], w.filesOf(p.id))
		w.players = append(w.players, p)
	}
	syscall.Sync() // or the server's first saves would wait for all of this
	return w
}

func (w *world) filesOf(id string) saves.Files {
	return saves.Folder(filepath.Join(w.dir, "players", id))
}

func copySaves(b *testing.B, from, to saves.Files) {
	b.Helper()
	files, err := (&saves.Store{Files: from}).Contents()
	must(b, err)
	for name, data := range files {
		must(b, to.Write(name, data))
	}
}

func (w *world) inBattle(b *testing.B, files saves.Files, seed string) *host.Host {
	b.Helper()
	h := host.New(host.Options{Files: files, Library: w.library, Seed: seed})
	must(b, h.Create(slot, false))
	for _, do := range []command.Do{command.Dive, command.Choose, command.Confirm} {
		_, err := h.Apply(command.Command{Do: do})
		must(b, err)
	}
	return h
}

// moves are what a player picks from at random: steps, cards, towers, undo and the end of a turn.
var moves = []string{"h", "j", "k", "l", "h", "j", "k", "l", "1 enter", "2 enter", "3 enter", "4 enter", "b enter enter", "u", "e", "e"}

// plan plays a battle without a server, and returns the keys that changed the
// screen, as only those can be timed. It stops early if the battle ends.
func (w *world) plan(b *testing.B, seed string, dice *rand.Rand, presses int) (keys []string) {
	b.Helper()
	h := w.inBattle(b, nil, seed)
	defer func() { must(b, h.Close()) }()
	model, err := tui.New(tui.Config{Host: h, Caps: term.Caps{Profile: colorprofile.TrueColor}})
	must(b, err)
	d := script.NewDriver(model, 80, 24)
	for range 10 * presses {
		for _, key := range strings.Fields(moves[dice.IntN(len(moves))]) {
			if key == "e" && len(keys) > 0 && keys[len(keys)-1] == key {
				continue // any game, local too, holds it for 150 ms to tell it from a held key
			}
			before := d.Frame()
			if must(b, d.Press(key)); h.Screen() != view.ScreenBattle || len(keys) == presses {
				return keys
			} else if d.Frame() != before {
				keys = append(keys, strings.Replace(key, "enter", "\r", 1))
			}
		}
	}
	return keys
}
