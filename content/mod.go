package content

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path"

	"lodefall/content/internal/source"
)

// Mod is a folder or a zip of TOML files that is laid over the shipped content.
type Mod struct {
	Name, Version, Author string
	// Text says what the mod is for.
	Text string
	// Game is the least version of the game that it needs, if it names one.
	Game string
	// Needs names the mods that must load before it.
	Needs []string
	// Dir is the folder or the zip, as messages name it, and FS its files.
	Dir string
	FS  fs.FS

	zipped bool
	bounds []bound
	// lines holds the line of each key of its mod.toml.
	lines map[string]int
}

// Zipped reports whether the mod was opened from a zip.
func (m Mod) Zipped() bool { return m.zipped }

// String gives the mod's name, version and author.
func (m Mod) String() string {
	if m.Author == "" {
		return m.Name + " " + m.Version
	}
	return m.Name + " " + m.Version + " by " + m.Author
}

// OpenMod reads the mod.toml in a folder or a zip, and parses nothing else. Its error is [Problems].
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
	mod := Mod{Dir: dir}
	name, err := mod.open()
	if err != nil {
		return mod, Problems{{File: dir, Message: err.Error()}}
	}
	problems := mod.readManifest(name)
	return mod, problems
}

// open finds the mod's files, and returns the name of the manifest among them.
func (m *Mod) open() (string, error) {
	const what = "a mod is a zip, or a folder with a " + manifest
	info, err := os.Stat(m.Dir)
	_, foreign := cutForeignEnding(m.Dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", errors.New("there is no such folder or file; " + what)
	case err != nil:
		return "", err
	case info.IsDir():
		m.FS = os.DirFS(m.Dir)
	case source.IsZip(m.Dir) && info.Mode().IsRegular():
		if m.FS, err = unzip(m.Dir, info.Size()); err != nil {
			return "", err
		}
		m.zipped = true
	case foreign:
		return "", errors.New("this archive is not a zip; unpack it, as " + what)
	default:
		return "", errors.New("this is a file whose name does not end in .zip; " + what)
	}
	return findManifest(m.FS)
}

func unzip(name string, size int64) (fs.FS, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	files, err := source.Unzip(file, size)
	return files, errors.Join(err, file.Close())
}

func findManifest(folder fs.FS) (string, error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return "", err
	}
	for _, entry := range entries {
		if !source.IsManifest(entry.Name()) {
			continue
		}
		if info, err := fs.Stat(folder, entry.Name()); err == nil && info.Mode().IsRegular() {
			return entry.Name(), nil
		}
	}
	advice := `add one, with the lines name = "my-mod" and version = "1"`
	// Unpacking an archive often leaves a folder in a folder.
	if inner, _ := fs.Glob(folder, "*/"+manifest); len(inner) > 0 {
		advice = fmt.Sprintf("the mod is one folder further in, at %q", path.Dir(inner[0]))
	}
	return "", errors.New("this folder has no " + manifest + "; " + advice)
}

// Stamp returns a number that changes when one of these zips does, or a TOML file in these folders. It reads no file.
func Stamp(modDirs ...string) uint64 {
	sum := fnv.New64a()
	note := func(name string, info fs.FileInfo) { fmt.Fprintln(sum, name, info.Size(), info.ModTime().UnixNano()) }
	for _, dir := range modDirs {
		info, err := os.Stat(dir)
		if err == nil && info.IsDir() {
			err = source.Walk(os.DirFS(dir), note)
		} else if err == nil {
			note(dir, info)
		}
		fmt.Fprintln(sum, dir, err)
	}
	return sum.Sum64()
}
