package content_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"lodefall/content"
	"lodefall/content/contenttest"
	"lodefall/game/def"
	"lodefall/game/example"
)

// writeMod makes a mod's folder from pairs of a file's name and its text.
func writeMod(t *testing.T, name, needs string, files ...string) string {
	t.Helper()
	folder := fstest.MapFS{"mod.toml": {Data: []byte("name = '" + name + "'\nversion = '1'\nneeds = [" + needs + "]\n")}}
	for pair := range slices.Chunk(files, 2) {
		folder[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	dir := filepath.Join(t.TempDir(), name)
	if err := os.CopyFS(dir, folder); err != nil {
		t.Fatal(err)
	}
	return dir
}

func check(t *testing.T, dirs ...string) content.Report {
	t.Helper()
	return content.Check(contenttest.Files(t), example.All, dirs...)
}

func TestTheShippedContentPassesEveryCheck(t *testing.T) {
	if r := content.Check(content.Files(), example.All); len(r.Problems) > 0 {
		t.Fatalf("\n%v", r.Problems)
	}
}

func TestTheRulesContentPassesEveryCheck(t *testing.T) {
	for _, problem := range check(t).Problems {
		// Only the tests of relics put them in a pool, so that the others meet no offer.
		if text := fmt.Sprint(problem); !strings.Contains(text, "add it to the relics of a pool") {
			t.Error(text)
		}
	}
}

func TestTheExampleModAddsAndPatchesAndLeavesNothingBehind(t *testing.T) {
	r := content.Check(content.Files(), example.All, contenttest.Path("mods/example"))
	added := []string{"card.winch_line", "encounter.anglers", "enemy.gaff", "event.old_angler", "part.hassock"}
	if len(r.Problems) > 0 || r.Examples != 3 || !slices.Equal(r.Added, added) {
		t.Fatalf("%d examples, adding %q, with the problems:\n%v", r.Examples, r.Added, r.Problems)
	}
	if got := r.Content.Cards["strike"].Effects[0].Amount; got != 6 {
		t.Errorf("Strike deals %d, want 6", got)
	}
	plain, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	if plain.Cards["winch_line"] != nil || len(plain.Mods) > 0 || plain.Cards["strike"] == r.Content.Cards["strike"] {
		t.Error("a later load without the mod has some of it")
	}
}

func ids[T interface{ Head() *def.Entry }](entries []T) string {
	var names []string
	for _, e := range entries {
		names = append(names, string(e.Head().ID))
	}
	return strings.Join(names, " ")
}

func TestAPatchSaysOnlyWhatDiffers(t *testing.T) {
	c := contenttest.Rules(t, `
enemy.shard.health = 14
card.shove.effects.2.amount = 4
card.guard.effects.add = [{ do = "draw", amount = 1 }]
card.cold_snap = { effects.remove = [1], upgrade.amounts = [] }
kit.surveyor.deck = { remove = ["strike", "guard", "strike"], add = ["dart"] }
kit.surveyor.designs.1.2 = "ring"
part.tripod.stats.tower_cost = 2
rarity.red.damage = 9
tuning.battle = { energy = 5, discard_hand = false, steps.value = 4 }
card.rail_gun = { text = """two
   lines""", effects = [{ do = "ready_dash" }] }`)
	for _, tc := range []struct{ got, want any }{
		{[]int{c.Enemies["shard"].Health, c.Enemies["shard"].Speed}, []int{14, 5}},
		{[]int{c.Cards["shove"].Effects[0].Amount, c.Cards["shove"].Effects[1].Amount}, []int{3, 4}},
		{c.Cards["guard"].Upgraded.Effects[1].Do, def.DoDraw},
		{c.Cards["cold_snap"].Effects[0].Do, def.DoPin},
		{ids(c.Kits["surveyor"].Deck), "strike strike guard guard shove dart"},
		{ids(c.Kits["surveyor"].Designs[0]), "lance ring tripod"},
		{[]int{c.Parts["tripod"].Stats[def.StatTowerCost], c.Parts["tripod"].Stats[def.StatTowerHealth]}, []int{2, 8}},
		{[]int{c.Grades[def.Red].Damage, c.Grades[def.Red].Flank}, []int{9, 5}},
		{[]int{c.Tuning.Battle.Energy.Value, c.Tuning.Battle.Energy.Max, c.Tuning.Battle.Steps.Value}, []int{5, 9, 4}},
		{c.Tuning.Battle.DiscardHand.Value, false},
		{c.Cards["rail_gun"].Name + ": " + c.Cards["rail_gun"].Text, "Rail Gun: two lines"},
		{c.Enemies["shard"].Letter + c.Terrains["wall"].Letter, "S#"},
	} {
		if !reflect.DeepEqual(tc.got, tc.want) {
			t.Errorf("got %v, want %v", tc.got, tc.want)
		}
	}
}

func TestLoadOrderDecidesAndCheckNamesBothMods(t *testing.T) {
	a := writeMod(t, "a", "'b'", "x.toml", "\n[enemy.shard]\nhealth = 11\n[pool.common]\ncards.add = ['strike']")
	b := writeMod(t, "b", "", "y.toml", "enemy.shard = { health = 12, speed = 1 }\npool.common.cards.add = ['guard']")
	r := check(t, a, b)
	if shard := r.Content.Enemies["shard"]; shard.Health != 11 || shard.Speed != 1 || !slices.Equal(r.Content.Mods, []string{"b", "a"}) {
		t.Errorf("health %d, speed %d, order %q", shard.Health, shard.Speed, r.Content.Mods)
	}
	want := content.Problems{{
		Mod: "a", File: filepath.Join(a, "x.toml"), Line: 3, Key: "enemy.shard.health", Warning: true,
		Message: "mod b sets this too, at " + filepath.Join(b, "y.toml") + ":1; a loads later, and wins",
	}}
	if !slices.Equal(r.Problems, want) {
		t.Errorf("got\n%v\nwant\n%v", r.Problems, want)
	}
}

func TestTwoItemsOfOneListAreNoConflictButTheWholeListIs(t *testing.T) {
	first := writeMod(t, "first", "", "x.toml", "card.shove.effects.1.amount = 4")
	second := writeMod(t, "second", "", "x.toml", "card.shove.effects.2.amount = 1")
	whole := writeMod(t, "whole", "", "x.toml", "card.shove.effects = [{ do = 'damage', amount = 1 }, { do = 'pull', amount = 1 }]")
	if ps := check(t, first, second).Problems; len(ps) > 0 {
		t.Errorf("two items: %v", ps)
	}
	if ps := check(t, first, whole).Problems; !strings.Contains(ps.Error(), "mod first sets this too") {
		t.Errorf("an item, then the list: %v", ps)
	}
}

func TestModsThatCannotBeOpenedOrOrdered(t *testing.T) {
	for want, dirs := range map[string][]string{
		"no such folder":             {filepath.Join(t.TempDir(), "gone")},
		"has no mod.toml":            {t.TempDir()},
		`did you mean "version"?`:    {writeMod(t, "a", "", "mod.toml", "name = 'a'\nvershun = '1'")},
		"name: expected plain text":  {writeMod(t, "a", "", "mod.toml", `name = "\u001b[2J"`+"\nversion = '1'")},
		`the mod "b" is not loaded`:  {writeMod(t, "a", "'b'")},
		"need each other":            {writeMod(t, "a", "'b'"), writeMod(t, "b", "'a'")},
		"has the same name":          {writeMod(t, "a", ""), writeMod(t, "a", "")},
		"this is already defined in": {writeMod(t, "a", "", "1.toml", "valuable.x.price = 1", "2.toml", "valuable.x.price = 2")},
	} {
		_, err := content.Load(dirs...)
		if _, ok := errors.AsType[content.Problems](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASlipInTheManifestHidesNoOtherMistake(t *testing.T) {
	dir := writeMod(t, "a", "", "mod.toml", "name = 'a'\nvershun = '1'", "x.toml", "card.strike.cots = 1")
	got := check(t, dir).Problems
	for i, want := range []string{"version: this is missing", `did you mean "version"?`, `did you mean "cost"?`} {
		if len(got) != 3 || !strings.Contains(got[i].String(), want) {
			t.Fatalf("want %q as the problem at %d of three:\n%v", want, i, got)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const text = "# Zoë\n[enemy.shard]\nname = 'Éclat ▲'\nsprite = '''\n/\\\n\\/\n'''\n"
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	for name, files := range map[string][]string{
		"mark and CRLF": {"a.toml", "\ufeff" + crlf},
		"CR":            {"a.toml", strings.ReplaceAll(text, "\n", "\r")},
		"UTF-16 LE":     {"a.toml", utf16(unicode.LittleEndian)},
		"UTF-16 BE":     {"a.toml", utf16(unicode.BigEndian)},
		"capitals":      {"Deep Down/A.TOML", text},
		"litter": {
			"a.toml", text, "empty.toml", "", "._a.toml", "\x00\x05", ".#a.toml", "?", "a.toml~", "?", "a.toml.bak", "?",
			".DS_Store", "?", "Thumbs.db", "?", "__MACOSX/a.toml", "?", ".git/b.toml", "?", "~$a.toml", "?",
		},
	} {
		r := check(t, writeMod(t, "m", "", files...))
		if shard := r.Content.Enemies["shard"]; len(r.Problems) > 0 || shard.Name != "Éclat ▲" || shard.Sprite != "/\\\n\\/" {
			t.Errorf("%s: %q, %q, %v", name, shard.Name, shard.Sprite, r.Problems)
		}
	}
}

func TestFindModsReturnsTheGoodBesideTheBroken(t *testing.T) {
	folder := t.TempDir()
	err := os.CopyFS(folder, fstest.MapFS{
		"1/MOD.TOML": {Data: []byte("name = 'zeal'\nversion = '2'")}, "2/mod.toml": {Data: []byte("name = 'ash'\nversion = '1'")},
		"3/mod.toml": {Data: []byte("name =")}, ".hidden/x": {}, "notes.txt": {},
	})
	if err != nil {
		t.Fatal(err)
	}
	mods, err := content.FindMods(folder)
	if ps, _ := errors.AsType[content.Problems](err); len(mods) != 2 || mods[0].Name != "ash" || mods[1].Version != "2" || len(ps) != 1 {
		t.Errorf("found %v, with %v", mods, err)
	}
	if mods, err := content.FindMods(filepath.Join(folder, "none")); len(mods) > 0 || err != nil {
		t.Errorf("a missing folder holds %v, with %v", mods, err)
	}
}

func TestStampChangesWithAFile(t *testing.T) {
	dir := writeMod(t, "m", "", "a.toml", "")
	before := content.Stamp(dir)
	if err := os.WriteFile(filepath.Join(dir, ".a.toml.swp"), nil, 0o600); err != nil || content.Stamp(dir) != before {
		t.Errorf("an editor's own file changed the stamp (%v)", err)
	}
	if err := os.Chtimes(filepath.Join(dir, "a.toml"), time.Time{}, time.Unix(1e9, 0)); err != nil || content.Stamp(dir) == before {
		t.Errorf("saving a file left the stamp as it was (%v)", err)
	}
}

func TestTuneChangesACopyWithinBounds(t *testing.T) {
	c := contenttest.Rules(t)
	for _, old := range content.Tunables(c) {
		if old.Key == "track.paths" || strings.HasPrefix(old.Key, "lift.") {
			continue
		}
		tuned, err := content.Tune(c, old.Key, old.Max)
		if err != nil {
			t.Fatal(err)
		}
		want := old
		if want.Value = old.Max; !slices.Contains(content.Tunables(tuned), want) || !slices.Contains(content.Tunables(c), old) {
			t.Errorf("%s was not set on the copy alone", old.Key)
		}
	}
	for key, want := range map[string]string{"battle.hand_limit": "from 5 to 9", "battle.enrgy": `"battle.energy"`, "track.paths": "needs 3 different"} {
		if _, err := content.Tune(c, key, 3); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", key, err, want)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := content.Load(); err != nil {
			b.Fatal(err)
		}
	}
}
