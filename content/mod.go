package content

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"lodefall/content/internal/format"
	"lodefall/content/internal/source"
)

const manifest = "mod.toml"

// manifestKeys are the keys by which a mod describes itself. The rest of its mod.toml is content.
var manifestKeys = []string{"name", "version", "text", "needs"}

// Mod is a folder of TOML files that is laid over the shipped content.
type Mod struct {
	Name, Version string
	// Text says what the mod is for.
	Text string
	// Needs names the mods that must load before it.
	Needs []string
	// Dir is the folder, as messages name it, and FS its files.
	Dir string
	FS  fs.FS
}

func isManifest(name string) bool { return strings.EqualFold(name, manifest) }

func dropManifest(table map[string]any) {
	for _, key := range manifestKeys {
		delete(table, key)
	}
}

// OpenMod reads the mod.toml in a folder, and nothing else. Its error is [Problems].
func OpenMod(dir string) (Mod, error) {
	mod, problems := openMod(dir)
	return mod, problems.tidy().err()
}

func openMods(dirs []string) (mods []Mod, problems Problems) {
	for _, dir := range dirs {
		if mod, faults := openMod(dir); len(faults) > 0 {
			problems = append(problems, faults...)
		} else {
			mods = append(mods, mod)
		}
	}
	return mods, problems.tidy()
}

func openMod(dir string) (Mod, Problems) {
	mod := Mod{Dir: dir, FS: os.DirFS(dir)}
	if info, err := os.Stat(dir); err != nil {
		return mod, Problems{{File: dir, Message: "there is no such folder; a mod is a folder with a " + manifest}}
	} else if !info.IsDir() {
		return mod, Problems{{File: dir, Message: "this is a file; name the mod's folder, which holds its " + manifest}}
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return mod, Problems{{File: dir, Message: err.Error()}}
	}
	for _, entry := range entries {
		if !isManifest(entry.Name()) {
			continue
		}
		if info, err := fs.Stat(mod.FS, entry.Name()); err == nil && info.Mode().IsRegular() {
			problems := mod.readManifest(entry.Name())
			return mod, problems
		}
	}
	advice := `add one, with the lines name = "my-mod" and version = "1"`
	// Unpacking an archive often leaves a folder in a folder.
	if inner, _ := fs.Glob(mod.FS, "*/"+manifest); len(inner) > 0 {
		advice = fmt.Sprintf("the mod is one folder further in, at %q", path.Dir(inner[0]))
	}
	return mod, Problems{{File: dir, Message: "this folder has no " + manifest + "; " + advice}}
}

func (m *Mod) readManifest(name string) (problems Problems) {
	f, fault := source.Read(m.FS, name)
	where := filepath.Join(m.Dir, name)
	if fault != nil {
		return Problems{{File: where, Line: fault.Line, Message: fault.Message}}
	}
	fail := func(key, message string) {
		line, _ := f.Find(key)
		problems = append(problems, Problem{File: where, Line: max(line, 1), Key: key, Message: message})
	}
	text := func(key string, value any, most int) string {
		s, _ := value.(string)
		if value == nil {
			fail(key, fmt.Sprintf(`this is missing: write %s = "..."`, key))
		} else if s = strings.Join(strings.Fields(s), " "); s == "" || utf8.RuneCountInString(s) > most || s != printable(s) {
			fail(key, fmt.Sprintf("expected plain text in quotes, of 1 to %d characters", most))
		}
		return s
	}
	m.Name, m.Version = text("name", f.Table["name"], format.MaxID), text("version", f.Table["version"], format.MaxID)
	if value, ok := f.Table["text"]; ok && value != "" {
		m.Text = text("text", value, format.MaxText)
	}
	needs, ok := f.Table["needs"].([]any)
	if !ok && f.Table["needs"] != nil {
		fail("needs", "expected a list of mods' names in [ ]")
	}
	for _, need := range needs {
		m.Needs = append(m.Needs, text("needs", need, format.MaxID))
	}
	for key := range f.Table {
		if !slices.Contains(manifestKeys, key) && format.Root().Field(key) == nil {
			fail(key, fmt.Sprintf("unknown key %q%s", key, format.Suggest(key, slices.Concat(manifestKeys, format.Root().Keys()))))
		}
	}
	return problems
}

// FindMods returns the mods in the folders of a folder, by name. Its error is
// the [Problems] of those that could not be opened; the others are still returned.
func FindMods(folder string) ([]Mod, error) {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, Problems{{File: folder, Message: err.Error()}}.tidy()
	}
	var dirs []string
	for _, entry := range entries {
		dir := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(dir); err == nil && info.IsDir() && !source.Litter(entry.Name()) {
			dirs = append(dirs, dir)
		}
	}
	mods, problems := openMods(dirs)
	slices.SortStableFunc(mods, func(a, b Mod) int { return strings.Compare(a.Name, b.Name) })
	return mods, problems.err()
}

// Stamp returns a number that changes when a TOML file in these folders does. It reads no file.
func Stamp(modDirs ...string) uint64 {
	sum := fnv.New64a()
	for _, dir := range modDirs {
		err := source.Walk(os.DirFS(dir), func(name string, info fs.FileInfo) {
			fmt.Fprintln(sum, name, info.Size(), info.ModTime().UnixNano())
		})
		fmt.Fprintln(sum, dir, err)
	}
	return sum.Sum64()
}
