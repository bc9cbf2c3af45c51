package source

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// Manifest is the file in which a mod describes itself.
const Manifest = "mod.toml"

// IsJunk reports whether a file or folder is of those that editors and systems leave behind.
func IsJunk(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") ||
		strings.HasPrefix(name, "~") || name == "__MACOSX"
}

// IsManifest reports whether a name is that of the [Manifest].
func IsManifest(name string) bool { return strings.EqualFold(name, Manifest) }

// IsZip reports whether a name is that of a zip.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

func isTOML(name string) bool { return strings.EqualFold(path.Ext(name), ".toml") }

// Walk visits the TOML files of a folder, at any depth and in order of name.
func Walk(folder fs.FS, visit func(name string, info fs.FileInfo)) error {
	var names, size int64
	return fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if names++; names > MaxNames {
			return fmt.Errorf("the folder holds more than the limit of %d files", MaxNames)
		}
		junk := name != "." && IsJunk(entry.Name())
		if junk && entry.IsDir() {
			return fs.SkipDir
		}
		if junk || entry.IsDir() || !isTOML(name) {
			return nil
		}
		info, err := fs.Stat(folder, name)
		if err != nil {
			return err
		}
		if !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not an ordinary file", name)
		}
		if size += min(info.Size(), MaxFileSize); size > MaxFolderSize {
			return fmt.Errorf("the folder holds more than the limit of %d MiB of TOML", MaxFolderSize>>20)
		}
		visit(name, info)
		return nil
	})
}

// Names lists the files that [Walk] visits.
func Names(folder fs.FS) (names []string, err error) {
	err = Walk(folder, func(name string, _ fs.FileInfo) { names = append(names, name) })
	return names, err
}
