package cli_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"lodefall/host"
)

// played returns a data folder whose slot "main" has had one run.
func played(t *testing.T) (dir string) {
	dir = t.TempDir()
	agent(t, intoBattle+`{"do":"end_turn"}`+"\n"+`{"do":"give_up"}`, "--data-dir", dir, "--slot", "main", "--seed", "lode")
	return dir
}

// inFormat returns a file's text with another version in each of its documents.
func inFormat(version, text string) string {
	return regexp.MustCompile(`"version":\d+`).ReplaceAllString(text, `"version":`+version)
}

func TestEachFaultOfAFileHasItsOwnMessage(t *testing.T) {
	dir := played(t)
	for _, name := range []string{"playthrough_main.json", "profile.json"} {
		path := filepath.Join(dir, name)
		good := read(t, path)
		if !strings.HasPrefix(good, `{"version":`) {
			t.Errorf("%s begins %.20q", name, good)
		}
		for text, want := range map[string]string{
			"":                   "is damaged: it is empty",
			good[:len(good)/2]:   "is damaged: it is cut short; the previous good copy (.bak) can be restored",
			inFormat("99", good): "comes from a newer version",
			inFormat("0", good):  "cannot be migrated",
		} {
			write(t, path, text)
			for _, args := range [][]string{{"agent"}, {"script", "-"}, {"--plain"}} {
				run(t, "", append(args, "--data-dir", dir, "--slot", "main")...).fails(path, want)
			}
			if read(t, path) != text {
				t.Errorf("%s was overwritten when it %s", name, want)
			}
		}
		write(t, path, good)
	}
	agent(t, "", "--data-dir", dir, "--slot", "main")
}

func TestASlotInUseIsRefused(t *testing.T) {
	dir := played(t)
	h := host.New(host.Options{Dir: dir})
	must(t, h.Open("main"))
	run(t, "", "agent", "--data-dir", dir, "--slot", "main").fails("in use by another Lodefall")
	agent(t, "", "--data-dir", dir, "--slot", "other")
	must(t, h.Close())
}

func TestReplayVerifies(t *testing.T) {
	dir := played(t)
	paths, err := filepath.Glob(filepath.Join(dir, "recordings", "*"))
	if must(t, err); len(paths) != 1 {
		t.Fatalf("the recordings are %q", paths)
	}
	verify := func() outcome { return run(t, "", "replay", paths[0], "--verify", "--data-dir", dir) }
	verify().prints("Verified", `seed "lode"`, "died on floor 1")
	decoder, err := zstd.NewReader(nil)
	must(t, err)
	defer decoder.Close()
	text, err := decoder.DecodeAll([]byte(read(t, paths[0])), nil)
	must(t, err)
	good := string(text)
	write(t, paths[0], good)
	verify().prints("Verified")
	write(t, paths[0], strings.Replace(good, `{"do":"choose","index":0}`, `{"do":"choose","index":1}`, 1))
	verify().fails(paths[0])
	write(t, paths[0], inFormat("99", good))
	verify().fails("comes from a newer version")
}

func TestAFlagAloneGivesASlotNoMod(t *testing.T) {
	dir, mod := played(t), t.TempDir()
	write(t, filepath.Join(mod, "mod.toml"), "name = \"lively\"\nversion = \"1\"\n")
	for _, args := range [][]string{{"agent"}, {"script", "-"}, {"--plain"}} {
		got := run(t, "", append(args, "--data-dir", dir, "--slot", "main", "--mod", mod)...)
		if !strings.Contains(got.out+got.errOut, "main is played without the mod lively") {
			t.Errorf("%s does not say so: %+v", args[0], got)
		}
		agent(t, "", "--data-dir", dir, "--slot", "main")
	}
}
