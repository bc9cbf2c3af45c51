package cli_test

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/view"
)

// answer is a line of the agent's, as a program would read it.
type answer struct {
	Screen string
	View   view.View
	Events []struct{ Kind, Text string }
	Legal  []command.Command
	Hint   *command.Command
	Error  string
}

func agent(t *testing.T, input string, args ...string) (answers []answer) {
	t.Helper()
	for line := range strings.Lines(run(t, input, append([]string{"agent"}, args...)...).prints()) {
		var a answer
		if must(t, json.Unmarshal([]byte(line), &a)); a.Events == nil || len(a.Legal) == 0 {
			t.Fatalf("no list of events, or nothing legal: %s", line)
		}
		answers = append(answers, a)
	}
	return answers
}

func last(answers []answer) answer { return answers[len(answers)-1] }

const intoBattle = `{"do":"dive"}
{"do":"choose","index":0}
{"do":"confirm"}
`

func TestAgentAnswersEachLine(t *testing.T) {
	var screens []string
	for _, a := range agent(t, intoBattle+`{"do":"give_up"}`, "--hint") {
		if screens = append(screens, a.Screen); a.Error != "" || a.Hint == nil || !slices.Contains(a.Legal, *a.Hint) {
			t.Errorf("on %s the error is %q, and the hint %+v", a.Screen, a.Error, a.Hint)
		}
	}
	if want := []string{"camp", "path", "path", "battle", "result"}; !slices.Equal(screens, want) {
		t.Errorf("the screens are %q, want %q", screens, want)
	}
}

func TestAgentGoesOnAfterABadLine(t *testing.T) {
	bad := [][2]string{
		{`{"do":"end_turn"`, "not JSON"}, {``, "not JSON"}, {"\x00\xff", "not JSON"}, {`{"do":"undo"} {"do":"undo"}`, "not JSON"},
		{`[]`, "not a JSON object"}, {`null`, "not a JSON object"}, {`{}`, `needs "do"`},
		{`{"do":"fly"}`, "fly"}, {`{"do":7}`, `"do"`}, {`{"do":"step"}`, `needs "dir"`}, {`{"do":"play","idnex":1}`, "idnex"},
		{`{"do":"play","index":"one"}`, `"index"`}, {`{"do":"play","index":1e99}`, `"index"`}, {`{"do":"play","index":-1}`, "no such card"},
		{`{"do":"build","index":0,"at":{"x":999,"y":0}}`, "at.x"}, {`{"do":"ready"}`, "cannot be done now"},
		{strings.Repeat("[", 60_000), "not JSON"}, {strings.Repeat("x", 1<<20), "at most 64 KiB"},
	}
	input := intoBattle
	for _, line := range bad {
		input += line[0] + "\n"
	}
	answers := agent(t, input+"\ufeff {\"do\": \"give_up\"}\r\n")[3:]
	if len(answers) != len(bad)+2 || last(answers).Screen != "result" {
		t.Fatalf("%d answers, the last on %s", len(answers), last(answers).Screen)
	}
	for i, line := range bad {
		if a := answers[i+1]; !strings.Contains(a.Error, line[1]) || !reflect.DeepEqual(a.View, answers[0].View) {
			t.Errorf("%.50q: the error is %q, want %q and no change", line[0], a.Error, line[1])
		}
	}
}

func TestTheSeedIsOfTheNextRunAndASlotGoesOn(t *testing.T) {
	dir := t.TempDir()
	first := last(agent(t, intoBattle, "--data-dir", dir, "--slot", "one", "--seed", "lode"))
	if same := last(agent(t, intoBattle, "--seed", "lode")); !reflect.DeepEqual(same.View, first.View) {
		t.Error("one seed gives two battles")
	}
	const again = `{"do":"give_up"}` + "\n" + `{"do":"dive"}` + "\n" + `{"do":"give_up"}`
	answers := agent(t, again, "--data-dir", dir, "--slot", "one", "--seed", "other")
	if !reflect.DeepEqual(answers[0].View, first.View) || answers[1].View.Result.Seed != "lode" || last(answers).View.Result.Seed != "other" {
		t.Errorf("the run did not go on, or the seeds are %q and %q", answers[1].View.Result.Seed, last(answers).View.Result.Seed)
	}
}

func TestASlotNeedsItsMods(t *testing.T) {
	dir, easy, example := t.TempDir(), contenttest.Path("mods/easy"), contenttest.Path("mods/example")
	slot := filepath.Join(dir, "playthrough_agent.json")
	agent(t, intoBattle, "--data-dir", dir, "--mod", easy, "--mod", example)
	before := read(t, slot)
	if run(t, "", "agent", "--data-dir", dir, "--mod", example).fails("needs a mod", `"easy"`); read(t, slot) != before {
		t.Error("the slot was changed")
	}
	if a := last(agent(t, "", "--data-dir", dir, "--mod", easy, "--mod", example)); a.Screen != "battle" {
		t.Errorf("it opens on %s", a.Screen)
	}
}
