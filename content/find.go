package content

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lodefall/content/internal/source"
)

// FindMods returns the mods in a folder, by name, and of several copies of one the newest. Its
// error is the [Problems] of what was passed over or could not be opened; the others are still returned.
func FindMods(folder string) ([]Mod, error) {
	places, err := modPlaces(folder)
	if err != nil {
		return nil, Problems{{File: folder, Message: err.Error()}}.tidy()
	}
	all, problems := openMods(places)
	slices.SortStableFunc(all, func(a, b Mod) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), compareVersions(b.Version, a.Version), foldersFirst(a, b))
	})
	var mods []Mod
	for _, mod := range all {
		if len(mods) == 0 || mods[len(mods)-1].Name != mod.Name {
			mods = append(mods, mod)
			continue
		}
		// A zip that has been unpacked beside itself needs no word.
		if used := mods[len(mods)-1]; !strings.EqualFold(used.Dir+".zip", mod.Dir) {
			why := fmt.Sprintf("this is %s %s, and %s in %s is played in its place; remove one", mod.Name, mod.Version, used.Version, filepath.Base(used.Dir))
			problems = append(problems, Problem{File: mod.Dir, Message: why})
		}
	}
	return mods, problems.Err()
}

func foldersFirst(a, b Mod) int {
	switch {
	case a.zipped == b.zipped:
		return 0
	case b.zipped:
		return -1
	default:
		return 1
	}
}

// FindCopies returns every copy of one mod in a folder, even those with a mistake in their mod.toml.
func FindCopies(folder, name string) (copies []Mod, err error) {
	places, err := modPlaces(folder)
	for _, place := range places {
		if mod, _ := openMod(place); mod.Name == name {
			copies = append(copies, mod)
		}
	}
	return copies, err
}

// modPlaces lists what in a folder is a mod, or was meant as one.
func modPlaces(folder string) (places []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		place := filepath.Join(folder, entry.Name())
		// A loose file is told of, and so is an archive that cannot be read, unless it has been unpacked beside itself.
		stem, foreign := cutForeignEnding(place)
		meant := foreign && !isDir(stem) || strings.EqualFold(filepath.Ext(place), ".toml")
		if !source.IsJunk(entry.Name()) && (isDir(place) || source.IsZip(place) || meant) {
			places = append(places, place)
		}
	}
	return places, nil
}

// cutForeignEnding returns a name without its ending, and whether that is of an archive other than a zip.
func cutForeignEnding(name string) (string, bool) {
	for _, ending := range []string{".7z", ".rar", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst"} {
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
