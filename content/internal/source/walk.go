package source

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// IsJunk reports whether a file or folder is of those that editors and systems leave behind.
func IsJunk(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") ||
		strings.HasPrefix(name, "~") || name == "__MACOSX"
}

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
		if junk || entry.IsDir() || !strings.EqualFold(path.Ext(name), ".toml") {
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
