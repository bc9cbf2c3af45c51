package modkit

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lodefall/content"
	"lodefall/content/internal/source"
)

// Pack writes a mod's folder as a zip, and returns the names of the files that it took and left out.
// It replaces only a zip of the same mod. The same files always give the same bytes.
func Pack(mod content.Mod, file string) (packed, left []string, err error) {
	if mod.Zipped() {
		return nil, nil, fmt.Errorf("%s is a zip already; name the mod's folder", mod.Dir)
	}
	if !source.IsZip(file) {
		return nil, nil, fmt.Errorf("the game knows a zip by its name, and %q does not end in .zip", file)
	}
	if old, _ := content.OpenMod(file); exists(file) && (old.Name != mod.Name || !old.Zipped()) {
		return nil, nil, fmt.Errorf("%s is there already, and is not a zip of this mod; name another file", file)
	}
	if packed, left, err = sortFiles(mod.FS); err != nil {
		return nil, nil, err
	}
	data, err := zipFiles(mod.FS, packed)
	if err != nil {
		return nil, nil, err
	}
	draft, err := writeDraft(filepath.Dir(file), data)
	if err != nil {
		return nil, nil, fmt.Errorf("writing %s: %w", file, err)
	}
	defer os.Remove(draft) //nolint:errcheck // It is gone once it is renamed.
	return packed, left, os.Rename(draft, file)
}

// sortFiles tells what is shared from what only lies in the folder, such as saves and earlier zips.
func sortFiles(folder fs.FS) (shared, left []string, err error) {
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case source.IsJunk(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case source.IsJunk(entry.Name()) || entry.IsDir() || source.IsZip(name):
		case isShared(entry):
			shared = append(shared, name)
		default:
			left = append(left, name)
		}
		return nil
	})
	return shared, left, err
}

// isShared takes the TOML, and what is written for people. A link is followed only where loading follows it.
func isShared(entry fs.DirEntry) bool {
	name := strings.ToLower(entry.Name())
	forPeople := slices.Contains([]string{".md", ".txt"}, path.Ext(name)) ||
		slices.Contains([]string{"readme", "license", "licence", "copying"}, name)
	return path.Ext(name) == ".toml" || forPeople && entry.Type().IsRegular()
}

// zipFiles returns a zip that the game can read.
func zipFiles(folder fs.FS, names []string) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range names {
		if info, err := fs.Stat(folder, name); err == nil && info.Size() > source.MaxFileSize {
			return nil, fmt.Errorf("%s is larger than the limit of %d MiB", name, source.MaxFileSize>>20)
		}
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		file, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(data); err != nil {
			return nil, err
		}
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	_, err := source.Unzip(bytes.NewReader(out.Bytes()), int64(out.Len()))
	return out.Bytes(), err
}

// writeDraft puts data on disk in a hidden file, which the game passes over until it is renamed.
func writeDraft(dir string, data []byte) (string, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(dir, ".draft-")
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	_ = file.Chmod(0o644) // some file systems have no modes
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// ZipName returns a name for the zip of a mod, with its version.
func ZipName(mod content.Mod) string { return versionedName(mod) + ".zip" }

// versionedName is safe as a file's name, whatever a mod calls itself.
func versionedName(mod content.Mod) string {
	name := nameOf(mod.Name) + "-"
	for part := range strings.SplitSeq(mod.Version, ".") {
		name += nameOf(part) + "."
	}
	return strings.TrimSuffix(name, ".")
}
