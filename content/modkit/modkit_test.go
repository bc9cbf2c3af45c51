package modkit_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lodefall/content"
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
	if !slices.Contains(r.Added, "card.haymaker") {
		t.Errorf("the starter's card is not new; the mod adds %q", r.Added)
	}
	return r
}

func TestANewModPassesWhateverItsFolderIsCalled(t *testing.T) {
	for folder, want := range map[string]string{"my-mod": "my-mod", "Zoë's mod 2": "Zoë-s-mod-2", "---": "mod"} {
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

func TestTheSchemaDefinesAllThatItRefersTo(t *testing.T) {
	data, err := modkit.Schema(shipped(t))
	if err != nil {
		t.Fatal(err)
	}
	var schema struct {
		Definitions map[string]struct {
			Properties map[string]struct{ Type string }
		}
	}
	if err := json.Unmarshal(data, &schema); err != nil {
		t.Fatal(err)
	}
	for _, ref := range regexp.MustCompile(`#/definitions/(\w+)`).FindAllSubmatch(data, -1) {
		if len(schema.Definitions[string(ref[1])].Properties) == 0 {
			t.Errorf("%s is not defined", ref[0])
		}
	}
	if got := schema.Definitions["BattleTuning"].Properties["energy"].Type; got != "integer" {
		t.Errorf("a tunable is a %q, want an integer", got)
	}
}

// The blocks that name a file make one mod, as the reader would have it. Each other block is a mod by itself.
func TestTheGuideWorksAsWritten(t *testing.T) {
	guide, err := os.ReadFile("../../docs/modding.md")
	if err != nil {
		t.Fatal(err)
	}
	mine := newMod(t, "my-mod")
	blocks := regexp.MustCompile("(?s)```toml\r?\n((?:# my-mod/(\\w+\\.toml))?.*?)```").FindAllSubmatch(guide, -1)
	for _, block := range blocks {
		dir, name := mine, string(block[2])
		if name == "" {
			dir, name = newMod(t, "block"), "block.toml"
		}
		if err := os.WriteFile(filepath.Join(dir, name), block[1], 0o600); err != nil {
			t.Fatal(err)
		}
		if dir != mine {
			mustPass(t, dir)
		}
	}
	if first := mustPass(t, mine).Content.Campaign.Levels[0]; first.Biome.ID != "salt_flats" {
		t.Errorf("the guide's mod starts in %q", first.Biome.ID)
	}
}
