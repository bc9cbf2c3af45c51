package content_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"lodefall/content"
)

func TestASlipIsToldOnceAtItsOwnLine(t *testing.T) {
	const kit = "[kit.surveyor]\n"
	for _, tc := range []struct {
		text string
		line int
		want string
	}{
		{"[card.strike\ncost = 1\n", 1, "not TOML"},
		{"\n[[event.shrine.options]\nlabel = 'a'\n", 2, "not TOML"},
		{"[card.strike]\nname = \"Hit\ncost = 1\n", 2, "not TOML"},
		{"[card.strike]\ncost =\nrange = 1\n", 2, "not TOML"},
		{"[card.strike]\ncost\nrange = 1\n", 2, "not TOML"},
		{"[card.strike]\ncost = 1\ncost = 2\n\n", 3, "not TOML"},
		{"[card.strike]\ncost = one\n\n", 2, "not TOML"},
		{"[card.strike]\neffects = [\n{ do = 'pin' },\n\n[card.guard]\ncost = 1\n", 2, "never closed"},
		{"[card.strike]\neffects = [\n{ do = 'pin',\n]\n", 3, "never closed"},
		{kit + "deck = ['strike']\n\ndeck.add = ['guard']", 4, `"deck" is given both here and at line 2`},
		{kit + "deck.add = ['guard']\ndeck = ['strike']", 3, "at line 2"},
		{"[map.x]\nrows = '''\n...\n...\n", 2, "never closed"},
		{"[card.strike]\neffects = [{ do = 'pin' }]\neffects.1.do = 'cancel'", 3, "at line 2"},
		{"card.strike.cost = 1\ncard.strike.cost.x = 2", 2, "not TOML"},
		{"[card.strik]\neffects.1.amount = 6", 1, `did you mean to change "strike"?`},
		{"[status.burnn]\nmost = 3", 1, `did you mean to change "burn"?`},
		{"\n[terrain.mud]\nglyph = '~'\nsymbol = '~'", 2, `this reads as a new terrain, but "mud" exists`},
		{"[card.guard]\ncost = 1\neffects = [{ do = 'draw', amount = 1 }]", 1, "this reads as a new card"},
	} {
		ps := check(t, writeMod(t, "m", "", "a.toml", tc.text)).Problems
		if len(ps) != 1 || ps[0].Line != tc.line || !strings.Contains(ps[0].Message, tc.want) {
			t.Errorf("%q: got %v, want %q at line %d", tc.text, ps, tc.want, tc.line)
		}
	}
}

func TestAnEntryCanBeNamedBeforeItsFileButNotBeforeItsMod(t *testing.T) {
	names, brings := "pool.common.valuables.add = ['ore']", "valuable.ore.price = 1"
	if ps := check(t, writeMod(t, "m", "", "a.toml", names, "b.toml", brings)).Problems; len(ps) > 0 {
		t.Error(ps)
	}
	ps := check(t, writeMod(t, "a", "", "a.toml", names), writeMod(t, "b", "", "b.toml", brings)).Problems
	if len(ps) != 1 || ps[0].Mod != "a" || !strings.Contains(ps[0].Message, `there is no valuable "ore"`) {
		t.Errorf("got %v", ps)
	}
}

func TestTheNewestCopyOfAModIsFoundAndTheRestAreTold(t *testing.T) {
	mod := func(name, version string) []byte { return []byte("name = '" + name + "'\nversion = '" + version + "'") }
	zipped := func(name, version string) *fstest.MapFile {
		return &fstest.MapFile{Data: zipOf(t, "mod.toml", string(mod(name, version)))}
	}
	folder := t.TempDir()
	err := os.CopyFS(folder, fstest.MapFS{
		"Ash.ZIP": zipped("ash", "1.9"), "ash (1).zip": zipped("ash", "1.10"), "ash/mod.toml": {Data: mod("ash", "1.2")},
		"zeal.zip": zipped("zeal", "1"), "zeal/mod.toml": {Data: mod("zeal", "1")}, "zeal.7z": {},
		"salt.tar.gz": {}, "cards.toml": {}, "cut.zip": {}, "._Ash.ZIP": {},
	})
	if err != nil {
		t.Fatal(err)
	}
	mods, err := content.FindMods(folder)
	if len(mods) != 2 || filepath.Base(mods[0].Dir) != "ash (1).zip" || filepath.Base(mods[1].Dir) != "zeal" {
		t.Errorf("found %v", mods)
	}
	told := strings.Split(fmt.Sprint(err), "\n")
	for i, want := range []string{
		"Ash.ZIP: this is ash 1.9, and 1.10 in ash (1).zip is played", "ash: this is ash 1.2", "cards.toml: this is a file",
		"cut.zip: this is not a zip", "salt.tar.gz: this archive is not a zip; unpack it",
	} {
		if len(told) != 5 || !strings.Contains(told[i], want) {
			t.Fatalf("want %q as the problem at %d of five:\n%v", want, i, err)
		}
	}
}
