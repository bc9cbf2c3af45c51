package bot_test

import (
	"os"
	"strings"
	"testing"

	"lodefall/game/bot"
)

func TestTheShippedFileHasEveryFigure(t *testing.T) {
	data, err := bot.Shipped().File()
	if err != nil {
		t.Fatal(err)
	}
	if shipped, err := os.ReadFile("weights.json"); err != nil || string(data) != strings.ReplaceAll(string(shipped), "\r\n", "\n") {
		t.Errorf("weights.json is not as it would be written: %v", err)
	}
}

func TestBadWeightsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "line 1",
		"{\n\n,}":                      "line 3",
		`{"fight": {"faer": 1}}`:       `"faer"`,
		`{"fight": {"fear": -1}}`:      "fight.fear is -1",
		`{"fight": {"fear": "much"}}`:  "fear",
		`{"style": {"best_lines": 0}}`: "1 to 64 lines",
		`{"run": {"gold": 0}}`:         "above 0",
		`{"priors": {"relish": {}}}`:   "relish",
	} {
		if _, err := bot.ParseWeights(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
