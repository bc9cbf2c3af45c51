package cli_test

import (
	"path/filepath"
	"regexp"
	"testing"
)

func TestFitRefusesBeforeItSpendsTime(t *testing.T) {
	dir := t.TempDir()
	run(t, "", "fit", "--budget", "0s").fails("--budget")
	run(t, "", "fit", "--jobs", "-1").fails("--jobs")
	run(t, "", "fit", "-o", filepath.Join(dir, "absent", "weights.json")).fails("cannot be written")
	notes := write(t, filepath.Join(dir, "notes.json"), `{"milk": 2}`)
	run(t, "", "fit", "-o", notes).fails("holds no weights", "milk")
	if got := read(t, notes); got != `{"milk": 2}` {
		t.Errorf("the file holds %s", got)
	}
}

func TestSimPlaysByOtherWeights(t *testing.T) {
	dir := t.TempDir()
	play := func(weights string) string {
		file := write(t, filepath.Join(dir, "weights.json"), weights)
		out := run(t, "", "sim", "--runs", "1", "--bank-after", "1", "--json", "--weights", file).prints(`"floors"`)
		return regexp.MustCompile(`"seconds".*`).ReplaceAllString(out, "")
	}
	const idle = `{"fight": {"foe_health": 0, "cover": 0, "flank": 0}}`
	if play("{}") == play(idle) || play(idle) != play("\ufeff"+idle+"\r\n") {
		t.Error("the report does not follow the weights")
	}
	run(t, "", "sim", "--weights", filepath.Join(dir, "absent.json")).fails("absent.json")
}
