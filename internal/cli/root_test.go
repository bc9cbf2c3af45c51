package cli_test

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// subcommands asks the completions what can follow a command.
func subcommands(t *testing.T, path []string) (names []string) {
	for line := range strings.Lines(run(t, "", slices.Concat([]string{"__complete"}, path, []string{""})...).prints()) {
		if name, _, described := strings.Cut(line, "\t"); described && !strings.HasPrefix(name, "-") {
			names = append(names, name)
		}
	}
	return names
}

func TestEveryCommandHasExamplesWhoseFlagsExist(t *testing.T) {
	top := subcommands(t, nil)
	for _, name := range []string{"agent", "check", "completion", "mod", "replay", "review", "script", "serve", "sim"} {
		if !slices.Contains(top, name) {
			t.Errorf("%s is not among the commands %q", name, top)
		}
	}
	paths := [][]string{nil}
	for _, name := range slices.DeleteFunc(top, func(name string) bool { return name == "help" }) {
		paths = append(paths, []string{name})
	}
	for _, name := range subcommands(t, []string{"mod"}) {
		paths = append(paths, []string{"mod", name})
	}
	for _, path := range paths {
		_, examples, _ := strings.Cut(run(t, "", append(path, "--help")...).prints("Examples:"), "Examples:")
		examples, rest, _ := strings.Cut(examples, "\n\n")
		own := regexp.MustCompile(strings.Join(append([]string{"lodefall"}, path...), " ") + `( -[^|\n]*|\b[^|\n]*)`)
		if !own.MatchString(examples) {
			t.Errorf("%q has no example of itself in %q", path, examples)
		}
		for _, flag := range regexp.MustCompile(` --[a-z-]+`).FindAllString(strings.Join(own.FindAllString(examples, -1), " "), -1) {
			if !strings.Contains(rest, flag) && !strings.Contains(rest, "Available Commands") {
				t.Errorf("%q has an example with%s, which it does not take", path, flag)
			}
		}
	}
}

func TestVersion(t *testing.T) { run(t, "", "--version").prints("lodefall version ") }

func TestCompletions(t *testing.T) {
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		run(t, "", "completion", shell).prints("lodefall")
	}
	dir := t.TempDir()
	run(t, "", "agent", "--data-dir", dir, "--slot", "weekend").prints()
	run(t, "", "__complete", "--data-dir", dir, "--slot", "").prints("weekend\n")
}

func TestMistakesAreNamed(t *testing.T) {
	dir := t.TempDir()
	file, absent := write(t, filepath.Join(dir, "file"), "not this"), filepath.Join(dir, "absent")
	for _, c := range []struct {
		args []string
		want string
	}{
		{[]string{"agnet"}, "Did you mean this?\n\tagent"},
		{[]string{"--plian"}, "did you mean --plain?"},
		{[]string{"agent", "--wholly-unknown"}, "see 'lodefall agent --help'"},
		{[]string{"agent", "extra"}, `"extra"`},
		{[]string{"agent", "--slot", "\x1b[2J"}, "--slot takes"},
		{[]string{"agent", "--seed", ""}, "--seed takes"},
		{[]string{"agent", "--data-dir", file}, "is a file"},
		{[]string{"agent", "--mod", absent}, absent},
		{[]string{"completion", "bsah"}, "bsah"},
		{[]string{"script"}, "takes one FILE"},
		{[]string{"script", absent}, absent},
		{[]string{"script", file}, "file, line 1"},
		{[]string{"script", "--size", "big", "-"}, "--size"},
		{[]string{"review", absent}, "does not exist"},
		{[]string{"review", file}, "is damaged"},
		{[]string{"replay", absent}, "does not exist"},
		{[]string{"replay", file, "--verify"}, "is damaged"},
		{[]string{"sim", "--bot", "nobody", "--runs", "1"}, "nobody"},
		{[]string{"sim", "--bot", "random", "--runs", "1", "--level", "nowhere"}, "nowhere"},
		{[]string{"check", absent}, absent},
		{[]string{"serve", "--listen", "no port", "--data-dir", dir}, "no port"},
	} {
		run(t, "", c.args...).fails(c.want)
	}
}

func TestSimReportsItsFigures(t *testing.T) {
	var report map[string]json.RawMessage
	out := run(t, "", "sim", "--bot", "random", "--runs", "3", "--seed", "lode", "--always-descend", "--jobs", "2", "--json").prints()
	must(t, json.Unmarshal([]byte(out), &report))
	for _, field := range []string{"cleared", "extracted", "died", "commands", "seconds"} {
		if report[field] == nil {
			t.Errorf("no %q in %s", field, out)
		}
	}
	if string(report["runs"]) != "3" || string(report["errors"]) != "0" {
		t.Error(out)
	}
}

func TestSimMakesUpNoFigureForWhatNoRunReached(t *testing.T) {
	out := run(t, "", "sim", "--bot", "casual", "--runs", "2", "--bank-after", "1").prints("and - at a boss", "Relics at the boss   -\n")
	if strings.Contains(out, "(-") {
		t.Errorf("a range reaches below zero:\n%s", out)
	}
}

func TestSimTriesCardsAndParts(t *testing.T) {
	run(t, "", "sim", "--trials", "--bot", "casual", "--runs", "3", "--start", "2").prints("casual on floor 2", "3 battles", "Health saved", "more with --picks")
	run(t, "", "sim", "--trials", "--bot", "random", "--runs", "1", "--json").prints(`"battles": 1`, `"anywhere"`)
	run(t, "", "sim", "--trials", "--start", "4").fails("no battle on floor 4")
	run(t, "", "sim", "--trials", "--campaign").fails("campaign")
}

func TestServeListensLocallyByDefault(t *testing.T) {
	run(t, "", "serve", "--help").prints("--listen", "127.0.0.1:2323")
}

func TestScript(t *testing.T) {
	frame := run(t, "expect Dive\nframe\nresize 100x30\n", "script", "--slot", "test", "--ascii", "--no-color", "--reduced-motion", "--dev", "-").prints("Dive")
	if lines := strings.Count(frame, "\n"); lines != 24+1+30 || strings.ContainsFunc(frame, func(r rune) bool { return r > '~' || r == '\x1b' }) {
		t.Errorf("two frames in ASCII should have %d lines, not %d:\n%s", 24+1+30, lines, frame)
	}
	keys := write(t, filepath.Join(t.TempDir(), "keys"), "\ufeffexpect Tutorial\r\n")
	if frame = run(t, "", "script", "--size", "120x36", keys).prints(); strings.Count(frame, "\n") != 36 {
		t.Errorf("the frame is not 36 lines:\n%s", frame)
	}
	run(t, "\nexpect No such text", "script", "-").fails("standard input, line 2", "No such text")
}

func TestWithoutATerminalItSaysSo(t *testing.T) {
	cmd := binary(t)
	out, err := cmd.Output()
	exit, failed := errors.AsType[*exec.ExitError](err)
	if !failed || len(out) > 0 || !strings.Contains(string(exit.Stderr), "needs a terminal") || !strings.Contains(string(exit.Stderr), "--plain") {
		t.Errorf("output %q, %v", out, err)
	}
}

func TestOnlyPlayUsesTheSystemsDataFolder(t *testing.T) {
	home := t.TempDir()
	stores := func(input string, args ...string) bool {
		cmd := binary(t, append(args, "--slot", "main")...)
		cmd.Env, cmd.Stdin = append(cmd.Env, "XDG_DATA_HOME="+home), strings.NewReader(input)
		must(t, cmd.Run())
		here, err := os.ReadDir(cmd.Dir)
		must(t, err)
		there, err := os.ReadDir(home)
		must(t, err)
		return len(here)+len(there) > 0
	}
	if stores(`{"do":"dive"}`, "agent") || stores("enter enter", "script", "-") {
		t.Error("something is stored without --data-dir")
	}
	stores("dive", "--plain")
	read(t, filepath.Join(home, "lodefall", "playthrough_main.json"))
}
