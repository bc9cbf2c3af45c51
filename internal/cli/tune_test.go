package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"lodefall/content"
	"lodefall/content/contenttest"
	"lodefall/game/example"
)

const firstFloor = `[setup]
lot = "--bot random --runs 20"

[target.start]
of = "lot"
measure = "win_rate"
floors = 1
`

func execute(cmd *cobra.Command, args ...string) (out, errOut string, err error) {
	var stdout, stderr strings.Builder
	cmd.SetArgs(args)
	cmd.SetOut(&stdout)
	cmd.SetErr(&stderr)
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	err = cmd.Execute()
	return stdout.String(), stderr.String(), err
}

// saved writes a file into a folder of its own.
func saved(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func holds(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestTuneWritesAModThatPassesTheCheckOnTopOfAnother(t *testing.T) {
	mine := filepath.Dir(saved(t, "mod.toml", `name = "mine"
version = "1"
[card.nuke]
type = "attack"
effects = [{ do = "damage", amount = 1, to = "enemies" }]
examples = [{ board = "@a", a.lost = 1 }]
[kit.surveyor]
deck = ["nuke", "nuke", "nuke", "nuke", "nuke"]`))
	file := saved(t, "targets.toml", firstFloor+"at_least = 0.8\n[figure]\ncard.nuke.effects.1.amount = [1, 30]\n")
	dir := filepath.Join(t.TempDir(), "stronger")
	out, report, err := execute(newTune(contenttest.Files(t)), file, "--mod", mine, "--budget", "600runs", "-o", dir)
	if err != nil {
		t.Fatal(err)
	}
	holds(t, out, `name = "stronger"`, `needs = ["mine"]`, "card.nuke.effects.1.amount = ", "# was 1", "card.nuke.examples.remove = [1]")
	holds(t, report, "% trying card.nuke", "on other seeds", "->", "Targets met: ", "outdate 1 of your examples")
	if written, _ := os.ReadFile(filepath.Join(dir, "mod.toml")); string(written) != out {
		t.Errorf("the folder holds\n%s\nand not\n%s", written, out)
	}
	r := content.Check(contenttest.Files(t), example.All, mine, dir)
	if errs := r.Problems.Errors(); len(errs) > 0 || r.Content.Cards["nuke"].Effects[0].Amount < 4 {
		t.Errorf("the mod changes nothing, or fails the check: %v", errs)
	}
}

func TestTuneSaysWhatHeldAndWhatItMissed(t *testing.T) {
	const figure = "\n[figure]\ndiver.diver.health = [39, 41]\n"
	for bound, wants := range map[string][]string{
		"at_most = 0.9":   {"The targets hold", "# Nothing is changed."},
		"at_least = 0.99": {"MISSED", "Targets met: 0 of 1. Missed: start.", "Widen the ranges"},
	} {
		out, report, err := execute(newTune(contenttest.Files(t)), saved(t, "targets.toml", firstFloor+bound+figure), "--budget", "400runs")
		if err != nil {
			t.Fatal(err)
		}
		holds(t, report+out, wants...)
	}
}

func TestTuneRefusesWhatItCannotDo(t *testing.T) {
	whole := saved(t, "targets.toml", firstFloor+"at_least = 0.5\n[figure]\ndiver.diver.health = []\n")
	for want, args := range map[string][]string{
		"names no figure":         {saved(t, "targets.toml", firstFloor+"at_least = 0.5")},
		"nothing to aim for":      {saved(t, "targets.toml", firstFloor+"[figure]\ndiver.diver.health = []")},
		"budget is too small":     {whole, "--budget", "5runs"},
		"such as 90s":             {whole, "--budget", "90"},
		"is not empty":            {whole, "-o", filepath.Dir(whole)},
		`did you mean "start"?`:   {whole, "--only", "stard"},
		"there is no such file":   {whole + ".absent"},
		"name a TOML file":        {filepath.Dir(whole)},
		"--seed takes up to":      {whole, "--seed", strings.Repeat("s", 30)},
		"there is no such folder": {whole, "--mod", whole + ".absent"},
	} {
		if out, _, err := execute(newTune(contenttest.Files(t)), args...); err == nil || out != "" || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v and %q, want %q", args, err, out, want)
		}
	}
}

func TestEverySetupIsCheckedAsSimWould(t *testing.T) {
	_, _, err := execute(newMeasure(contenttest.Files(t)), saved(t, "targets.toml", firstFloor+`[setup.more]`))
	holds(t, err.Error(), "targets.toml:8: setup.more: expected the flags")
	for flags, want := range map[string]string{
		"--alway-descend":         "did you mean --always-descend?",
		"--zzz":                   "see 'lodefall sim --help'",
		"casual":                  `"casual" is no flag`,
		"--bot clever":            "--bot takes best",
		"--level moon":            `no level "moon"`,
		"--favour nothing":        `no pool "nothing"`,
		"--runs 0":                "1 to 100000 runs",
		"--trials --start 4":      "no battle on floor 4",
		"--grab --always-descend": "none of the others",
		"--mod mine":              "give it on the command line",
		"--json":                  "no use in a set-up",
	} {
		file := saved(t, "targets.toml", strings.Replace(firstFloor, "--bot random --runs 20", flags, 1))
		if _, _, err := execute(newMeasure(contenttest.Files(t)), file); err == nil {
			t.Errorf("%q was taken", flags)
		} else {
			holds(t, err.Error(), "targets.toml:2: setup.lot: ", want)
		}
	}
}

func TestTheTargetsInTheGuideAndTheHelpCanBeRead(t *testing.T) {
	guide, err := os.ReadFile("../../docs/modding.md")
	if err != nil {
		t.Fatal(err)
	}
	mod := filepath.Dir(saved(t, "mod.toml", "name = \"my-mod\"\nversion = \"1\""))
	_, help, _ := strings.Cut(newTune(nil).Long, "\n")
	help, _, _ = strings.Cut(help, "\nIt looks")
	texts := []string{help}
	for _, block := range regexp.MustCompile("(?s)```toml\r?\n(# (my-mod/)?(\\w+\\.toml).*?)```").FindAllStringSubmatch(string(guide), -1) {
		if block[2] == "" {
			texts = append(texts, block[1])
		} else if err := os.WriteFile(filepath.Join(mod, block[3]), []byte(block[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, text := range texts {
		f := targetFlags{base: content.Files(), dirs: []string{mod}}
		if err := f.open(saved(t, "targets.toml", text)); err != nil || len(f.sheet.Figures) == 0 || len(texts) < 2 {
			t.Errorf("%v, in one of %d:\n%s", err, len(texts), text)
		}
	}
}
