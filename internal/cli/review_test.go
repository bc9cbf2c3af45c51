package cli_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
)

// idleRun records a run, with some mods, in which every turn is ended at once.
func idleRun(t *testing.T, mods ...string) (path string) {
	dir := t.TempDir()
	h := host.New(host.Options{Dir: dir, Library: host.NewLibrary(mods...), Seed: "hush", Headless: true})
	must(t, h.Create("main", false))
	for _, do := range []command.Do{command.Dive, command.Choose, command.Confirm} {
		_, err := h.Apply(command.Command{Do: do})
		must(t, err)
	}
	for h.Screen() == view.ScreenBattle {
		_, err := h.Apply(command.Command{Do: command.EndTurn})
		must(t, err)
	}
	must(t, h.Close())
	paths, err := filepath.Glob(filepath.Join(dir, "recordings", "*"))
	must(t, err)
	return paths[0]
}

func TestReviewGivesTheDearestTurns(t *testing.T) {
	path, dir := idleRun(t), t.TempDir()
	run(t, "", "review", path, "--data-dir", dir).prints("had a better line", "Floor 1, turn ", "You took ", "The better line: ")
	text := run(t, "", "review", path, "--json", "--data-dir", dir).prints()
	var report struct {
		Moments []struct {
			Floor, Turn int
			Better      struct {
				Moves []struct{ Command command.Command }
			}
		}
	}
	must(t, json.Unmarshal([]byte(text), &report))
	if len(report.Moments) == 0 || strings.Contains(text, "hush") {
		t.Fatalf("no moments, or the seed, in %.300s", text)
	}
	for _, m := range report.Moments {
		if m.Floor != 1 || m.Turn < 1 || len(m.Better.Moves) == 0 {
			t.Errorf("a moment is %+v", m)
		}
	}
}

func TestReviewNeedsARecordingsMods(t *testing.T) {
	mod, dir := contenttest.Path("mods/example"), t.TempDir()
	path := idleRun(t, mod)
	run(t, "", "review", path, "--data-dir", dir).fails("it is played with", "--mod")
	run(t, "", "review", path, "--data-dir", dir, "--mod", mod).prints("had a better line")
}

func TestReviewReadsAReleasedRecording(t *testing.T) {
	path := contenttest.Path("saves/format1/recordings/recorded_1.jsonl")
	run(t, "", "review", path, "--json", "--data-dir", t.TempDir()).prints(`"moments": [`)
}
