package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func runModTool(args ...string) (status int, stdout, stderr string) {
	var out, errOut strings.Builder
	status = Run(args, strings.NewReader(""), &out, &errOut)
	return status, out.String(), errOut.String()
}

func TestAModIsMadeCheckedAndShown(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "mine")
	for _, step := range []struct {
		args []string
		want string
	}{
		{[]string{"mod", "new", dir}, "lodefall check " + dir},
		{[]string{"check", dir}, "adds     card.haymaker\nchanges  kit.surveyor pool.common\n"},
		{[]string{"mod", "show", "card", "haymaker", "--mod", dir}, "Deal 7"},
		{[]string{"mod", "schema"}, `"$schema"`},
	} {
		if status, out, errOut := runModTool(step.args...); status != 0 || !strings.Contains(out, step.want) {
			t.Fatalf("%q: status %d, want %q in\n%.500s%s", step.args, status, step.want, out, errOut)
		}
	}
	bad := filepath.Join(dir, "bad.toml")
	if err := os.WriteFile(bad, []byte("[card.strike]\ncots = 1"), 0o600); err != nil {
		t.Fatal(err)
	}
	want := bad + `:2: mod mine: card.strike.cots: unknown key "cots"; did you mean "cost"?` + "\nlodefall: check found 1 error\n"
	if status, out, errOut := runModTool("check", dir); status == 0 || out != "" || errOut != want {
		t.Errorf("status %d, output %q, errors %q, want %q", status, out, errOut, want)
	}
}

func TestTheCommandsForgiveANewcomer(t *testing.T) {
	t.Chdir(t.TempDir())
	wants := func(want string, args ...string) {
		t.Helper()
		if _, out, errOut := runModTool(args...); !strings.Contains(out+errOut, want) {
			t.Errorf("%q: want %q in\n%.500s%s", args, want, out, errOut)
		}
	}
	wants(`lodefall check "My Mod"`, "mod", "new", "My Mod")
	t.Chdir("My Mod")
	wants("ok: the game + My-Mod", "check")
	wants(`"card.haymaker"`, "check", "--json")
	wants("the kind comes first", "mod", "show", "haymaker")

	for levels, want := range map[string]string{"'mine'": `"mine" is a mod's own`, "'foundry', 'mine'": "needs a --level"} {
		text := "level.mine = { biome = 'plain', pay = 1 }\ncampaign.levels = [" + levels + "]"
		if err := os.WriteFile("level.toml", []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		wants(want, "sim", "--mod", ".", "--compare", "--runs", "1")
	}
}

func TestCheckCountsAFullGame(t *testing.T) {
	_, out, errOut := runModTool("check", "--json")
	var report struct{ Counts map[string]int }
	if err := json.Unmarshal([]byte(out), &report); err != nil {
		t.Fatal(err, errOut)
	}
	for kind, least := range map[string]int{
		"cards": 100, "parts": 54, "enemies": 30, "bosses": 6, "events": 30, "gear": 40, "boons": 9, "skills": 12,
		"statuses": 12, "encounters": 60, "maps": 24, "achievements": 30, "biomes": 3, "pressures": 5, "kits": 4,
	} {
		if report.Counts[kind] < least {
			t.Errorf("%d %s, want at least %d", report.Counts[kind], kind, least)
		}
	}
}

func TestAMistypedModCommandFails(t *testing.T) {
	if status, _, errOut := runModTool("mod", "exprot"); status == 0 || !strings.Contains(errOut, "'mod export'") {
		t.Errorf("status %d: %s", status, errOut)
	}
}
