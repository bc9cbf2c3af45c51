package cli

import (
	"os"
	"slices"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/content/contenttest"
	"lodefall/game/bot/balance"
	"lodefall/game/enum"
)

func TestTheBalancePageMatchesTheGamesTargets(t *testing.T) {
	f := targetFlags{base: content.Files()}
	if err := f.open("../../docs/targets.toml"); err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile("../../docs/balance.md")
	if err != nil {
		t.Fatal(err)
	}
	blank, err := fillPage(page, blankMeasurement(f.sheet))
	if err != nil {
		t.Fatal(err)
	}
	stated := func(page []byte) (rows []string) {
		for line := range strings.Lines(string(page)) {
			if cells := strings.Split(line, " | "); len(cells) > 3 {
				rows = append(rows, strings.Join(cells[:3], " | "))
			}
		}
		return append(rows, "the end")
	}
	got, want := stated(page), stated(blank)
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("the page has\n%s\nfor\n%s\nRun: go run . measure docs/targets.toml --write docs/balance.md", got[i], want[i])
		}
	}
	for _, m := range enum.All[balance.Measure]() {
		if !strings.Contains(string(page), "`"+m.String()+"`") {
			t.Errorf("the page does not explain the measure %s", m)
		}
	}
}

func TestMeasureWritesOnlyBetweenTheMarkers(t *testing.T) {
	file := saved(t, "targets.toml", firstFloor+"at_least = 0.99\ntext = \"Wins | losses\"")
	const before = "# Mine\r\n<!-- table targets -->\r\nyesterday\r\n<!-- end -->\r\nProse.\r\n<!-- setups -->\r\n<!-- end -->\r\nMore."
	path := saved(t, "page.md", before)
	out, _, err := execute(newMeasure(contenttest.Files(t)), file, "--write", path, "--scale", "0.5", "--seed", "lode")
	if err != nil {
		t.Fatal(err)
	}
	holds(t, out, "Wins | losses: at least 99%", "MISSED", "Missed: start.")
	page, _ := os.ReadFile(path)
	holds(t, string(page), "# Mine\r\n<!-- table targets -->\r\n\r\n| What", `| Wins \| losses | at least 99% | lot | `, "| **missed** |",
		"<!-- end -->\r\nProse.\r\n", "--seed lode --scale 0.5", "| lot | `--bot random --runs 20` | runs | 10 | 0 |", "<!-- end -->\r\nMore.")
	if strings.Contains(string(page), "yesterday") {
		t.Errorf("the old table is still in\n%s", page)
	}
}

func TestAPageWithWrongMarkersIsLeftAloneBeforeAnyRun(t *testing.T) {
	file := saved(t, "targets.toml", firstFloor)
	const setups = "<!-- setups -->\n<!-- end -->\n"
	for before, want := range map[string]string{
		setups: "add the lines <!-- table targets --> and <!-- end -->",
		setups + "<!-- table targets -->\nProse.\n": "has no <!-- end -->",
		"<!-- table targets -->\nProse.\n" + setups: "has no <!-- end --> before line 3",
		setups + "<!-- table old -->\n<!-- end -->": "line 3: no targets are left",
	} {
		path := saved(t, "page.md", before)
		_, progress, err := execute(newMeasure(contenttest.Files(t)), file, "--write", path)
		if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), want) || progress != "" || !slices.Equal(after, []byte(before)) {
			t.Errorf("%q gave %v, want %q; it became %q", before, err, want, after)
		}
	}
}
