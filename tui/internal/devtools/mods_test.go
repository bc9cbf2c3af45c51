package devtools_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lodefall/game"
	"lodefall/game/snapshot"
	"lodefall/host"
	"lodefall/tui"
	"lodefall/tui/internal/tuitest"
)

// save writes a file, and dates it later than any before it.
func save(t *testing.T, path, text string) {
	t.Helper()
	when := tuitest.Epoch
	if info, err := os.Stat(path); err == nil {
		when = info.ModTime().Add(time.Second)
	}
	for _, err := range []error{os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600), os.Chtimes(path, when, when)} {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestModsAreSwitchedOnAndOff(t *testing.T) {
	if testing.Short() {
		t.Skip("loads the shipped content several times")
	}
	t.Chdir(t.TempDir())
	g := tuitest.Start(t, tuitest.Setup{Host: host.Options{Dir: "data"}})
	g.Play("click-on Mods", "expect No mods yet", "expect lodefall mod new", "esc")

	save(t, "data/mods/brisk/mod.toml", "name = 'brisk'\nversion = '1.2'\ntext = 'One more energy.'\ntuning.battle.energy = 4")
	save(t, "data/mods/faulty/mod.toml", "name = 'faulty'\nversion = '1'\ntuning.battle.enrgy = 4")
	save(t, "data/mods/junk/mod.toml", "name = ")
	g.Play("enter", "expect [ ] brisk", "enter", "expect [✓] brisk")
	if filepath.Separator == '/' {
		g.Golden("devtools/mods")
	}
	g.Play("click-on faulty", "expect It stays off", "expect faulty/mod.toml:3", `expect "energy"?`, "down", "expect junk/mod.toml:1")
	if on := g.Host.Settings().Mods; !slices.Equal(on, []string{"brisk"}) {
		t.Errorf("%q are on", on)
	}
	if g.Play("click-on brisk", "expect [ ] brisk"); len(g.Host.Settings().Mods) > 0 {
		t.Error("it is still on")
	}
}

func TestARemotePlayerHasNoMods(t *testing.T) {
	tuitest.Start(t, tuitest.Setup{Host: host.Options{Limits: &host.Limits{}}}).Play("expect Sandbox", "absent Mods")
}

const probe = `
[card.probe]
effects = [{ do = "armour", amount = 71 }]
[map.cell]
ground = "cell"
rows = "R z . . @ . . P . 1"
[encounter.probing]
map = "cell"
waves = [{ enemies = ["shard"] }]
`

func TestSavingAFileReloadsTheSandbox(t *testing.T) {
	if testing.Short() {
		t.Skip("loads the shipped content several times")
	}
	dir := filepath.Join(t.TempDir(), "mine")
	save(t, filepath.Join(dir, "mod.toml"), "name = 'mine'\nversion = '1'")
	g := tuitest.Start(t, tuitest.Setup{Live: true, Host: host.Options{Library: host.NewLibrary(dir)}, Config: tui.Config{Dev: true, ReducedMotion: true}})
	edit := func(replacements ...string) {
		save(t, filepath.Join(dir, "probe.toml"), strings.NewReplacer(replacements...).Replace(probe))
		g.Wait(time.Second)
	}

	g.Play("click-on Sandbox")
	edit()
	g.Play("down*4 enter", "type probe", "expect Gain 71")
	g.Must(g.Host.Sandbox(game.Trial{Encounter: "probing", Kit: "surveyor", Deck: []snapshot.Card{"probe"}}))
	g.Restart()
	edit("71", "72")
	g.Play("expect Reloaded.", "expect Gain 72")

	edit("armour", "armor")
	g.Play("expect mine/probe.toml:3", `expect "armour"?`, "x esc", "expect The last good content is in play", "expect Gain 72")
	g.Play("q")
	g.Wait(time.Second)
	g.Play("click-on Change the set-up", "tab", "expect Gain 72")

	edit("71", "73", ". . P . 1", "P 1") // the enemy stood on a tile that is gone
	g.Play("expect Gain 73", "absent Not reloaded")
	if width := g.Host.View().Battle.Width; width != 7 {
		t.Errorf("the board is %d wide, want 7", width)
	}
}
