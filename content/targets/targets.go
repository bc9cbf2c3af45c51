// Package targets reads a file of balance targets, with the same care as a mod's.
package targets

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lodefall/content"
	"lodefall/content/internal/format"
	"lodefall/content/internal/source"
	"lodefall/content/spelling"
	"lodefall/game/bot/balance"
	"lodefall/game/def"
)

// most is the most set-ups, targets or figures in a file.
const most = 200

// ParseSetup makes a set-up of the flags of lodefall sim.
type ParseSetup func(flags string) (balance.Setup, error)

// reader reads one file.
type reader struct {
	file     *source.File
	path     string
	content  *def.Content
	sheet    balance.Sheet
	problems content.Problems
	// setups names those that could not be read too.
	setups []string
}

// Read reads the file at a path, whose figures are those of c. Its error is [content.Problems].
func Read(path string, c *def.Content, parse ParseSetup) (balance.Sheet, error) {
	r := &reader{path: path, content: c}
	faults := r.open()
	for _, fault := range faults {
		r.problems = append(r.problems, content.Problem{File: path, Line: fault.Line, Message: fault.Message})
	}
	if len(faults) == 0 {
		r.read(parse)
	}
	return r.sheet, r.problems.Err()
}

func (r *reader) open() []source.Fault {
	switch info, err := os.Stat(r.path); {
	case errors.Is(err, os.ErrNotExist):
		return []source.Fault{{Message: "there is no such file"}}
	case err == nil && !info.Mode().IsRegular():
		return []source.Fault{{Message: "this is not a file; name a TOML file of targets"}}
	}
	var fault *source.Fault
	if r.file, fault = (&source.Reader{Folder: os.DirFS(filepath.Dir(r.path))}).Read(filepath.Base(r.path)); fault != nil {
		return []source.Fault{*fault}
	}
	return r.file.Clashes()
}

func (r *reader) read(parse ParseSetup) {
	known := []string{"setup", "target", "figure"}
	for _, key := range slices.Sorted(maps.Keys(r.file.Table)) {
		if !slices.Contains(known, key) {
			r.fail([]string{key}, "unknown key %.40q%s", key, spelling.Suggest(key, known))
		}
	}
	setups, names := r.section("setup", `[setup], with lines such as best = "--always-descend"`)
	for _, name := range names {
		r.setup(name, setups[name], parse)
	}
	targets, names := r.section("target", "tables such as [target.some_name]")
	for _, name := range names {
		r.target(name, targets[name])
	}
	if len(names) == 0 && len(r.problems) == 0 {
		r.fail(nil, "there is no target; add a table such as [target.some_name]")
	}
	figures, names := r.section("figure", "[figure], with lines such as enemy.shard.health = [8, 20]")
	for _, name := range names {
		r.figure([]string{"figure", name}, figures[name])
	}
}

// section returns a table at the top of the file, and its keys.
func (r *reader) section(key, expected string) (map[string]any, []string) {
	table, ok := r.file.Table[key].(map[string]any)
	switch {
	case !ok && r.file.Table[key] != nil:
		r.fail([]string{key}, "expected %s", expected)
	case len(table) > most:
		r.fail([]string{key}, "there are more than the limit of %d", most)
		return nil, nil
	}
	return table, r.inOrder([]string{key}, table)
}

// inOrder returns the keys of a table in the order of the file.
func (r *reader) inOrder(at []string, table map[string]any) []string {
	lines := map[string]int{}
	for key := range table {
		lines[key], _ = r.file.FindParts(append(slices.Clip(at), key))
	}
	return slices.SortedFunc(maps.Keys(table), func(a, b string) int { return cmp.Or(cmp.Compare(lines[a], lines[b]), cmp.Compare(a, b)) })
}

func (r *reader) fail(key []string, message string, args ...any) {
	if len(r.problems) < format.MaxFailures {
		line, _ := r.file.FindParts(key)
		r.problems = append(r.problems, content.Problem{File: r.path, Line: line, Key: strings.Join(key, "."), Message: fmt.Sprintf(message, args...)})
	}
}

// named checks the name of a set-up, a target or a table, which is printed and given on the command line.
func (r *reader) named(key []string, name string) bool {
	ok := name != "" && len(name) <= format.MaxID && strings.Trim(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz0123456789_-") == ""
	if !ok {
		r.fail(key, "a name is up to %d letters, digits, _ and -, found %.50q", format.MaxID, name)
	}
	return ok
}

func (r *reader) setup(name string, value any, parse ParseSetup) {
	key := []string{"setup", name}
	r.setups = append(r.setups, name)
	flags, ok := value.(string)
	if !ok || len(flags) > format.MaxText {
		r.fail(key, `expected the flags of lodefall sim in quotes, such as "--bot casual --runs 200"`)
		return
	}
	flags = strings.Join(strings.Fields(flags), " ")
	if setup, err := parse(flags); err != nil {
		r.fail(key, "%v", err)
	} else if r.named(key, name) {
		setup.Name, setup.Flags = name, flags
		r.sheet.Setups = append(r.sheet.Setups, setup)
	}
}
