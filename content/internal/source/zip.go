package source

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// The limits of a zip, besides those of a folder.
const (
	MaxZipSize    = 64 << 20 // bytes in the zip itself
	MaxZipIndex   = 2 << 20  // bytes in its list of files
	MaxPathLength = 512      // bytes in the name of one of them
)

var errDamaged = errors.New("the zip is damaged; download or pack it again")

// member is a TOML file in a zip, under its tidied name.
type member struct {
	name string
	file *zip.File
}

// Unzip returns the TOML files of the mod in a zip: those beside and below its
// manifest, however many folders wrap it. They are unpacked into memory alone.
func Unzip(r io.ReaderAt, size int64) (fs.FS, error) {
	if size > MaxZipSize {
		return nil, fmt.Errorf("the zip is larger than the limit of %d MiB", MaxZipSize>>20)
	}
	limited := &limitedReaderAt{r, MaxZipIndex}
	archive, err := zip.NewReader(limited, size)
	switch {
	case limited.left < 0:
		return nil, fmt.Errorf("the zip's list of files is larger than the limit of %d MiB", MaxZipIndex>>20)
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // names are checked below, whatever GODEBUG says
		return nil, errors.New("this is not a zip, or not a whole one; download or pack it again")
	}
	members, err := tomlFiles(archive)
	if err != nil {
		return nil, err
	}
	if members, err = modFiles(members); err != nil {
		return nil, err
	}
	limited.left = 2 * MaxFolderSize // no honest packer doubles a file
	return unpack(members)
}

// limitedReaderAt bounds what archive/zip reads, which has no limits of its own.
type limitedReaderAt struct {
	r    io.ReaderAt
	left int
}

func (l *limitedReaderAt) ReadAt(p []byte, offset int64) (int, error) {
	if l.left -= len(p); l.left < 0 {
		return 0, errDamaged
	}
	return l.r.ReadAt(p, offset)
}

// tomlFiles lists the TOML files of a zip, once it has found no name that leads out of it.
func tomlFiles(archive *zip.Reader) (members []member, err error) {
	inner := ""
	for _, f := range archive.File {
		name := slashed(f.Name)
		if strings.HasSuffix(name, "/") || f.Mode().IsDir() {
			continue
		}
		switch name = path.Clean(name); {
		case len(name) > MaxPathLength:
			return nil, fmt.Errorf("the name of %.40q is longer than the limit of %d bytes", name, MaxPathLength)
		case !fs.ValidPath(name) || strings.Index(name, ":/") == 1:
			return nil, fmt.Errorf("the file %.80q leads out of the zip; pack the mod again, from inside its folder", name)
		case isTOML(name):
			members = append(members, member{name, f})
		case IsZip(name) && !inJunk(name):
			inner = name
		}
	}
	if len(members) == 0 && inner != "" {
		return nil, fmt.Errorf("this zip only wraps another, %.80q; unpack it, and use that one", inner)
	}
	return members, nil
}

// slashed returns a name as UTF-8, with forward slashes, which PowerShell does not write.
func slashed(name string) string {
	// The format says code page 437 unless a flag says UTF-8, but macOS writes UTF-8 without the flag.
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a letter
		// A Japanese or Chinese letter may end in the byte of a backslash, and its file is not a hidden one.
		name = strings.ReplaceAll(name, `\.toml`, "_.toml")
	}
	return strings.ReplaceAll(name, `\`, "/")
}

func inJunk(name string) bool { return slices.ContainsFunc(strings.Split(name, "/"), IsJunk) }

// modFiles keeps the files in the folder of the outermost manifest, named from there.
func modFiles(members []member) (kept []member, err error) {
	var roots []string
	for _, m := range members {
		if root, base := path.Split(m.name); IsManifest(base) {
			roots = append(roots, root)
		}
	}
	if len(roots) == 0 {
		return nil, errors.New("this zip has no " + Manifest + ", so it is not a mod")
	}
	// The folder that wraps a mod may have any name, but a backup in a hidden one is no second mod.
	if plain := slices.DeleteFunc(slices.Clone(roots), inJunk); len(plain) > 0 {
		roots = plain
	}
	root := slices.MinFunc(roots, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	for _, other := range roots {
		if !strings.HasPrefix(other, root) {
			return nil, fmt.Errorf("this zip holds several mods, in %.80q and %.80q; unpack it, and use each folder", root, other)
		}
	}
	for _, m := range members {
		if name, inside := strings.CutPrefix(m.name, root); inside && !inJunk(name) {
			kept = append(kept, member{name, m.file})
		}
	}
	return kept, nil
}

func unpack(members []member) (fs.FS, error) {
	if len(members) > MaxNames {
		return nil, fmt.Errorf("the zip holds more than the limit of %d files", MaxNames)
	}
	folder, size := fstest.MapFS{}, uint64(0)
	for _, m := range members {
		// A file that gives more than its stated size fails as it is read.
		if m.file.UncompressedSize64 > MaxFileSize {
			return nil, fmt.Errorf("%s is larger than the limit of %d MiB", m.name, MaxFileSize>>20)
		}
		if size += m.file.UncompressedSize64; size > MaxFolderSize {
			return nil, fmt.Errorf("the zip holds more than the limit of %d MiB of TOML", MaxFolderSize>>20)
		}
		if folder[m.name] != nil {
			return nil, fmt.Errorf("%s is in the zip twice; pack the mod again", m.name)
		}
		data, err := m.read()
		if err != nil {
			return nil, err
		}
		folder[m.name] = &fstest.MapFile{Data: data}
	}
	for _, m := range members {
		for dir := path.Dir(m.name); dir != "."; dir = path.Dir(dir) {
			if folder[dir] != nil {
				return nil, fmt.Errorf("%s is both a file and a folder; pack the mod again", dir)
			}
		}
	}
	return folder, nil
}

func (m member) read() ([]byte, error) {
	const encrypted = 1 // a flag that archive/zip does not look at
	switch f := m.file; {
	case f.Flags&encrypted != 0:
		return nil, errors.New("the zip has a password; unpack it, and use the folder")
	case f.Mode()&fs.ModeSymlink != 0:
		return nil, fmt.Errorf("%s is a link; pack the file that it leads to", m.name)
	}
	r, err := m.file.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, fmt.Errorf("%s is compressed by method %d, and only Deflate is read; unpack the zip, and use the folder", m.name, m.file.Method)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", m.name, errDamaged)
	}
	data, err := io.ReadAll(r)
	if errors.Join(err, r.Close()) != nil {
		return nil, fmt.Errorf("%s: %w", m.name, errDamaged)
	}
	return data, nil
}
