package targets_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/content/targets"
	"lodefall/game/bot/balance"
)

const sound = `[setup]
runs = ""
trials = "--trials"

[target.second]
of = "runs"
measure = "health_lost"
floors = [3, 4, 5]
at_most = 7.5

[target.first]
of = ["runs"]
over = "runs"
measure = "clear_rate"
at_least = 2
`

func read(t *testing.T, text string) (balance.Sheet, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "t.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return targets.Read(path, contenttest.Rules(t), func(flags string) (balance.Setup, error) { return balance.Setup{Trials: flags != ""}, nil })
}

func TestAFileIsReadInItsOrderHoweverItWasSaved(t *testing.T) {
	text := sound + `[figure]
tuning.battle.energy = []
"enemy.shard.health" = [8, 20]
card.strike.effects.1.amount = []
card.overload.upgrade.cost = []
pressure.deep.stats.enemy_health = [-5, 50]
`
	sheet, err := read(t, text)
	if err != nil {
		t.Fatal(err)
	}
	want := []balance.Figure{
		{Key: "tuning.battle.energy", Value: 3, Min: 1, Max: 9},
		{Key: "enemy.shard.health", Value: 10, Min: 8, Max: 20},
		{Key: "card.strike.effects.1.amount", Value: 5, Min: 0, Max: 9999},
		{Key: "card.overload.upgrade.cost", Value: 1, Min: 0, Max: 9},
		{Key: "pressure.deep.stats.enemy_health", Value: 20, Min: -5, Max: 50},
	}
	if !slices.Equal(sheet.Figures, want) {
		t.Errorf("the figures are %v, want %v", sheet.Figures, want)
	}
	if first := sheet.Targets[0]; first.Name != "second" || first.Measure != balance.HealthLost || *first.AtMost != 7.5 || *sheet.Targets[1].AtLeast != 2 {
		t.Errorf("the targets are %+v", sheet.Targets)
	}
	if again, err := read(t, "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n")); err != nil || !reflect.DeepEqual(again, sheet) {
		t.Errorf("as Windows saves it: %+v, %v", again, err)
	}
}

func TestEveryMistakeIsToldAtOnceWithItsLine(t *testing.T) {
	lines := [][2]string{
		{`figures = 1`, `did you mean "figure"?`},
		{`[setup]`}, {`runs = ""`}, {`trials = "--trials"`},
		{`"a b" = ""`, "a name is up to"},
		{`[target.a]`},
		{`of = "rnus"`, `did you mean "runs"?`},
		{`measure = "clear_rate"`},
		{`at_least = 35`, "for 35%, write 0.35"},
		{`at_mots = 1`, `did you mean "at_most"?`},
		{`floors = 2`, "not measured by floor"},
		{`enough = 2`, "more than the 1"},
		{`[target.b]`, `"of" is missing`},
		{`measure = "turn"`, `did you mean "turns"?`},
		{`at_most = "35%"`, "expected a number"},
		{`at_least = nan`, "expected a number"},
		{`[target.c]`},
		{`of = "runs"`},
		{`over = "trials"`, "needs whole runs"},
		{`measure = "turns"`},
		{`floors = [4]`, "no battle on floor 4"},
		{`at_least = 9`, "can never be met"},
		{`at_most = 5`},
		{`[target.d]`},
		{`of = "runs"`, "needs --campaign"},
		{`measure = "campaign_runs"`},
		{`[figure]`},
		{`enemy.shrad.health = []`, `did you mean "shard"?`},
		{`"enemy.block.helth" = []`, `did you mean "health"?`},
		{`enemy.block.glyph = []`, "not a number"},
		{`enemy.block.speed = { min = 1, max = 3 }`, "such as [1, 3]"},
		{`enemy.prism.health = [20, 30]`, "present value, 8"},
		{`"enemy.prism.health" = []`, "given twice"},
		{`card.strike.effects.2.amount = []`, "the list has 1"},
		{`card.strike.upgrade.cost = []`, "not set"},
		{`tuning.battle.energy = [0, 4]`, "only from 1 to 9"},
		{`tuning.battle.discard_hand = []`, "not a number"},
		{`level.plain.biome.floors = []`, "under biome.ID"},
	}
	var text strings.Builder
	var wants []string
	for i, line := range lines {
		if text.WriteString(line[0] + "\n"); line[1] != "" {
			wants = append(wants, "t.toml:"+strconv.Itoa(i+1)+": ", line[1])
		}
	}
	_, err := read(t, text.String())
	if err == nil {
		t.Fatal("it was read")
	}
	told := strings.Split(err.Error(), "\n")
	if len(told) != len(wants)/2 {
		t.Fatalf("%d mistakes are told, want %d:\n%v", len(told), len(wants)/2, err)
	}
	for i, message := range told {
		if !strings.Contains(message, wants[2*i]) || !strings.Contains(message, wants[2*i+1]) {
			t.Errorf("told %q, want %q", message, wants[2*i:][:2])
		}
	}
}

func TestAFilePastTheLimitsIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "there is no target",
		"a = " + strings.Repeat("[", 99):  "nested deeper",
		strings.Repeat("#", 2<<20):        "larger than the limit",
		"[[target]]\nmeasure = \"turns\"": "expected tables such as [target.some_name]",
		"\"\\u001b[2J\" = 1":              "unknown key",
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\x1b") {
			t.Errorf("%.30q gave %q, want %q", text, err, want)
		}
	}
}
