package modkit

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"lodefall/content"
	"lodefall/content/internal/source"
)

// replacedDir is where, among the mods, the copies that were installed over are kept. The game passes over it.
const replacedDir = ".replaced"

// Installation is what [Install] did.
type Installation struct {
	// Mod is the mod, in its new place. Already says that it was there, and nothing was done.
	Mod     content.Mod
	Already bool
	// Replaced holds the copies that were there, in the places where they are kept.
	Replaced []content.Mod
	// Unmet is what this mod and the others in the folder still need of one another.
	Unmet content.Problems
}

// Install puts the mod in a zip or a folder into the folder of mods, as a zip. It deletes and
// overwrites nothing. A mod with a mistake is refused; one that needs another is not, so that any order of installing works.
func Install(from, folder string) (Installation, error) {
	mod, err := content.OpenMod(from)
	if err != nil {
		return Installation{}, err
	}
	others, _ := content.FindMods(folder) // those that cannot be opened meet no need
	others = slices.DeleteFunc(others, func(m content.Mod) bool { return m.Name == mod.Name })
	if err := tryOut(mod, others); err != nil {
		return Installation{}, err
	}
	data, err := zipOf(mod)
	if err != nil {
		return Installation{}, err
	}
	copies, err := content.FindCopies(folder, mod.Name)
	if err != nil {
		return Installation{}, err
	}
	done := Installation{Mod: mod}
	if len(copies) == 1 && sameZip(copies[0], data) {
		done.Mod, done.Already = copies[0], true
	} else if err := done.place(folder, data, copies); err != nil {
		return done, err
	}
	for _, m := range append(others, done.Mod) {
		if m.Name == mod.Name || slices.Contains(m.Needs, mod.Name) {
			done.Unmet = append(done.Unmet, m.Unmet(append(others, done.Mod))...)
		}
	}
	return done, nil
}

// tryOut loads a mod over those that it needs. Without them its mistakes cannot be told from what they would bring.
func tryOut(mod content.Mod, installed []content.Mod) error {
	if err := mod.CheckGame(); err != nil {
		return err
	}
	set := []content.Mod{mod}
	for i := 0; i < len(set); i++ { // it grows as it is read
		if len(set[i].Unmet(append(installed, mod))) > 0 {
			return nil
		}
		for _, other := range installed {
			if slices.Contains(set[i].Needs, other.Name) && !slices.ContainsFunc(set, func(m content.Mod) bool { return m.Name == other.Name }) {
				set = append(set, other)
			}
		}
	}
	_, err := content.LoadFS(content.Files(), set...)
	return err
}

func zipOf(mod content.Mod) ([]byte, error) {
	if mod.Zipped() {
		return os.ReadFile(mod.Dir)
	}
	if _, err := source.Names(mod.FS); err != nil {
		return nil, err
	}
	names, _, err := sortFiles(mod.FS)
	if err != nil {
		return nil, err
	}
	return zipFiles(mod.FS, names)
}

func sameZip(mod content.Mod, data []byte) bool {
	other, err := zipOf(mod)
	return err == nil && bytes.Equal(other, data)
}

// place writes the zip first and then sets the copies aside. If it cannot finish, it puts them back.
func (in *Installation) place(folder string, data []byte, copies []content.Mod) (err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil { // it may be the first of the player's folders
		return err
	}
	draft, err := writeDraft(folder, data)
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			for i, kept := range in.Replaced {
				err = errors.Join(err, os.Rename(kept.Dir, copies[i].Dir))
			}
			err = errors.Join(err, os.Remove(draft))
		}
	}()
	for _, old := range copies {
		kept, ending := old, ""
		if old.Zipped() {
			ending = ".zip"
		}
		kept.Dir = freeName(filepath.Join(folder, replacedDir, versionedName(old)), ending)
		if err := os.MkdirAll(filepath.Dir(kept.Dir), 0o700); err != nil {
			return err
		}
		if err := os.Rename(old.Dir, kept.Dir); err != nil {
			return err
		}
		in.Replaced = append(in.Replaced, kept)
	}
	in.Mod.Dir = freeName(filepath.Join(folder, nameOf(in.Mod.Name)), ".zip")
	return os.Rename(draft, in.Mod.Dir)
}

func freeName(stem, ending string) string {
	name := stem + ending
	for n := 2; exists(name); n++ {
		name = fmt.Sprintf("%s_%d%s", stem, n, ending)
	}
	return name
}
