package modkit_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"lodefall/content"
	"lodefall/content/internal/source"
	"lodefall/content/modkit"
	"lodefall/game/def"
	"lodefall/game/example"
)

func shipped(t *testing.T) *def.Content {
	t.Helper()
	c, err := content.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func newMod(t *testing.T, name string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), name)
	if err := modkit.New(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func mustPass(t *testing.T, dir string) content.Report {
	t.Helper()
	r := content.Check(content.Files(), example.All, dir)
	if len(r.Problems) > 0 {
		t.Fatal(r.Problems)
	}
	if !slices.ContainsFunc(r.Added, func(key string) bool { return strings.HasSuffix(key, "_haymaker") }) {
		t.Errorf("the starter's card is not new; the mod adds %q", r.Added)
	}
	return r
}

func TestTwoNewModsKeepTheirCardsApart(t *testing.T) {
	r := content.Check(content.Files(), example.All, newMod(t, "salt"), newMod(t, "Pepper mill"))
	if len(r.Problems) > 0 || r.Content.Cards["salt_haymaker"] == nil || r.Content.Cards["pepper_mill_haymaker"] == nil {
		t.Errorf("they add %q: %v", r.Added, r.Problems)
	}
}

func TestANewModPassesWhateverItsFolderIsCalled(t *testing.T) {
	for folder, want := range map[string]string{"my-mod": "my-mod", "Zoë's mod 2": "Zoë-s-mod-2", "---": "mod", "соль": "соль", "2x": "2x", strings.Repeat("a", 50): strings.Repeat("a", 40)} {
		r := mustPass(t, newMod(t, folder))
		if r.Content.Mods[0] != want || r.Examples != 1 {
			t.Errorf("%q: mods %q with %d examples, want %q with 1", folder, r.Content.Mods, r.Examples, want)
		}
	}
}

func TestNothingIsWrittenOver(t *testing.T) {
	dir := newMod(t, "mine")
	for _, write := range []func(string) error{modkit.New, modkit.Export} {
		if err := write(dir); err == nil || !strings.Contains(err.Error(), "not empty") {
			t.Errorf("writing into a mod gave %v", err)
		}
	}
}

func TestTheExportIsTheShippedContent(t *testing.T) {
	dir := t.TempDir()
	if err := modkit.Export(dir); err != nil {
		t.Fatal(err)
	}
	c, err := content.LoadFS(os.DirFS(dir))
	if err != nil {
		t.Fatal(err)
	}
	if want := len(shipped(t).Cards); len(c.Cards) != want {
		t.Errorf("the export has %d cards, want %d", len(c.Cards), want)
	}
}

func TestTheReferenceIsFresh(t *testing.T) {
	page, err := os.ReadFile("../../docs/reference.md")
	if err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(page), "\r\n", "\n") != modkit.Reference(shipped(t)) {
		t.Error("docs/reference.md is stale: go run . mod reference > docs/reference.md")
	}
}

func TestTheReferenceLinksToItsOwnHeadings(t *testing.T) {
	page := strings.ToLower(modkit.Reference(shipped(t)))
	for _, link := range regexp.MustCompile(`\]\(#([a-z-]+)\)`).FindAllStringSubmatch(page, -1) {
		if !strings.Contains(page, "# "+strings.ReplaceAll(link[1], "-", " ")+"\n") {
			t.Errorf("there is no heading for #%s", link[1])
		}
	}
}

func TestTheSchemaPassesEveryShippedFileAndNoMistake(t *testing.T) {
	data, err := modkit.Schema(shipped(t))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("mod.json", fromJSON(t, data)); err != nil {
		t.Fatal(err)
	}
	schema, err := compiler.Compile("mod.json")
	if err != nil {
		t.Fatal(err)
	}
	validate := func(text []byte) error {
		var tree map[string]any
		if err := toml.Unmarshal(text, &tree); err != nil {
			t.Fatal(err)
		}
		data, err := json.Marshal(tree)
		return errors.Join(err, schema.Validate(fromJSON(t, data)))
	}

	export, passed := t.TempDir(), 0
	if err := modkit.Export(export); err != nil {
		t.Fatal(err)
	}
	for _, dir := range []string{export, newMod(t, "mine"), "../../testdata/mods/example"} {
		err := source.Walk(os.DirFS(dir), func(name string, _ fs.FileInfo) {
			text, err := os.ReadFile(filepath.Join(dir, name))
			if err := errors.Join(err, validate(text)); err != nil {
				t.Errorf("%s: %.500v", name, err)
			}
			passed++
		})
		if err != nil || passed < 50 {
			t.Fatalf("%d files, with %v", passed, err)
		}
	}
	for text, valid := range map[string]bool{
		"tuning.battle.energy = 4": true, "tuning.battle.energy.value = 4": true, "card.strike.effects.1.amount = 6": true,
		"tuning.battle.energy = 99": false, "tuning.battle.energy.value = 99": false, "card.strike.cots = 1": false,
		"card.strike.effects = [{ do = 'damge' }]": false, "gear.cap.stats.sped = 1": false,
	} {
		if err := validate([]byte(text)); (err == nil) != valid {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func fromJSON(t *testing.T, data []byte) any {
	t.Helper()
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return value
}
