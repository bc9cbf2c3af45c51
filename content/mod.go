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

	"lodefall/content/internal/source"
)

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

	nameLine, needsLine int
}

// OpenMod reads the mod.toml in a folder, and nothing else. Its error is [Problems].
func OpenMod(dir string) (Mod, error) {
	mod, problems := openMod(dir)
	return mod, problems.Err()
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
	} else if _, packed := unpacked(dir); packed && !info.IsDir() {
		return mod, Problems{{File: dir, Message: "this is an archive; unpack it, as a mod is a folder with a " + manifest}}
	} else if !info.IsDir() {
		return mod, Problems{{File: dir, Message: "this is a file, and a mod is a folder with a " + manifest}}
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

// unpacked returns the name of an archive without its ending, and whether it is one.
func unpacked(name string) (string, bool) {
	for _, ending := range []string{".zip", ".7z", ".rar", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst"} {
		if n := len(name) - len(ending); n > 0 && strings.EqualFold(name[n:], ending) {
			return name[:n], true
		}
	}
	return name, false
}

func isDir(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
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
		// An archive or a loose file is told of, but not an archive that has been unpacked beside itself.
		stem, packed := unpacked(dir)
		if !source.IsJunk(entry.Name()) && (isDir(dir) || packed && !isDir(stem) || strings.EqualFold(filepath.Ext(dir), ".toml")) {
			dirs = append(dirs, dir)
		}
	}
	mods, problems := openMods(dirs)
	slices.SortStableFunc(mods, func(a, b Mod) int { return strings.Compare(a.Name, b.Name) })
	return mods, problems.Err()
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
