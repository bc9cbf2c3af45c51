package cli_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

func TestAModIsMadeCheckedAndShown(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "mine")
	run(t, "", "mod", "new", dir).prints("lodefall check " + dir)
	run(t, "", "check", dir).prints("adds     card.mine_haymaker\nchanges  kit.surveyor pool.common\n")
	run(t, "", "mod", "show", "card", "mine_haymaker", "--mod", dir).prints("Deal 7")
	run(t, "", "mod", "show", "card", "mine_hyamaker", "--mod", dir).fails(`did you mean "mine_haymaker"?`)
	run(t, "", "mod", "show", "card", "mine_haymaker").fails("is its mod given with --mod?")
	run(t, "", "mod", "show", "card", "hop").prints("Upgraded aim: tile within")
	run(t, "", "mod", "schema").prints(`"$schema"`)
	bad := write(t, filepath.Join(dir, "bad.toml"), "[card.strike]\ncots = 1")
	run(t, "", "check", dir).fails(bad + `:2: mod mine: card.strike.cots: unknown key "cots"; did you mean "cost"?` + "\nlodefall: check found 1 error\n")
}

func TestTheCommandsForgiveANewcomer(t *testing.T) {
	t.Chdir(t.TempDir())
	wants := func(want string, args ...string) {
		t.Helper()
		if o := run(t, "", args...); !strings.Contains(o.out+o.errOut, want) {
			t.Errorf("%q: want %q in\n%.500s%s", args, want, o.out, o.errOut)
		}
	}
	wants(`lodefall check "My Mod"`, "mod", "new", "My Mod")
	t.Chdir("My Mod")
	wants("ok: the game + My-Mod", "check")
	wants(`"card.my_mod_haymaker"`, "check", "--json")
	wants("the kind comes first", "mod", "show", "haymaker")

	for levels, want := range map[string]string{"'mine'": `"mine" is a mod's own`, "'foundry', 'mine'": "needs a --level"} {
		text := "level.mine = { biome = 'plain', pay = 1 }\ncampaign.levels = [" + levels + "]"
		write(t, "level.toml", text)
		wants(want, "sim", "--mod", ".", "--compare", "--runs", "1")
	}
}

func TestCheckCountsAFullGame(t *testing.T) {
	var report struct{ Counts map[string]int }
	must(t, json.Unmarshal([]byte(run(t, "", "check", "--json").prints()), &report))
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
	run(t, "", "mod", "exprot").fails("'mod export'")
}
