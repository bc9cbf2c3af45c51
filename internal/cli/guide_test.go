package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/content/modkit"
	"lodefall/game/example"
)

var tomlBlock = regexp.MustCompile("(?s)```toml\r?\n((?:# ([\\w-]+)/(\\w+\\.toml))?.*?)```")

// modsOf makes a guide's mods as its reader would, and returns their folders by name.
// Blocks that name files of one folder are one mod. Each other block is a mod by itself.
func modsOf(t *testing.T, page string) map[string]string {
	t.Helper()
	guide, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	mods := map[string]string{}
	for i, block := range tomlBlock.FindAllStringSubmatch(string(guide), -1) {
		text, mod, file := block[1], block[2], block[3]
		if strings.HasPrefix(text, "# targets.toml") { // no mod: the tests of tune read it
			continue
		}
		if mod == "" {
			mod, file = fmt.Sprintf("block-%d", i+1), "block.toml"
		}
		if mods[mod] == "" {
			mods[mod] = filepath.Join(t.TempDir(), mod)
			if err := modkit.New(mods[mod]); err != nil {
				t.Fatal(err)
			}
		}
		if err := os.WriteFile(filepath.Join(mods[mod], file), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return mods
}

func mustPassCheck(t *testing.T, mods map[string]string) {
	t.Helper()
	for _, dir := range mods {
		if r := content.Check(content.Files(), example.All, dir); len(r.Problems) > 0 {
			t.Errorf("\n%v", r.Problems)
		}
	}
}

// botRun is part of what sim reports.
type botRun struct {
	Level  string
	Floors []struct{ Floor, Won int }
}

// mustWinFloor has a bot play one run with a mod, with no error or stalemate, and win the fight of a floor.
func mustWinFloor(t *testing.T, floor int, mod string, flags ...string) (run botRun) {
	t.Helper()
	out, _, err := execute(newSim(), append(flags, "--mod", mod, "--bot", "casual", "--runs", "1", "--json")...)
	if err != nil {
		t.Fatal(err, out)
	}
	if err := json.Unmarshal([]byte(out), &run); err != nil {
		t.Fatal(err)
	}
	for _, f := range run.Floors {
		if f.Floor == floor && f.Won > 0 {
			return run
		}
	}
	t.Errorf("the bot did not win floor %d: %+v", floor, run)
	return run
}

func TestTheGuideWorksAsWritten(t *testing.T) {
	mods := modsOf(t, "../../docs/modding.md")
	mustPassCheck(t, mods)
	if run := mustWinFloor(t, 5, mods["my-mod"], "--always-descend"); run.Level != "salt_flats" {
		t.Errorf("the guide's mod starts in %q", run.Level)
	}
	mustWinFloor(t, 2, mods["beekeeper"], "--diver", "beekeeper", "--bank-after", "2")
}

func TestTheReadmesModWorksAsWritten(t *testing.T) {
	mods := modsOf(t, "../../README.md")
	if mods["my-mod"] == "" {
		t.Fatal("the README has no mod")
	}
	mustPassCheck(t, mods)
}

// Its biome has no lode, no pieces and only two variants to a floor.
func TestTheFirstReleasesGuideStillWorks(t *testing.T) {
	mods := modsOf(t, "../../testdata/guide/release1.md")
	mustPassCheck(t, mods)
	mustWinFloor(t, 5, mods["my-mod"], "--level", "salt_flats", "--always-descend")
}
