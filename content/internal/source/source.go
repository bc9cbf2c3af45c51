// Package source reads TOML files as people save them, refuses those that are
// past its limits, and finds the line of any key.
package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"lodefall/internal/textfile"
)

// The limits, which hold before anything is decoded: the TOML library has none.
const (
	MaxFileSize   = 1 << 20 // bytes in one file
	MaxFolderSize = 8 << 20 // bytes in all the TOML files of a folder
	MaxNames      = 2000    // files and folders in a folder, at any depth
	MaxNesting    = 16      // arrays and inline tables inside one another
	MaxKeyDepth   = 24      // parts of a key, with those of the tables that it is in
	MaxKeyLength  = 256     // bytes in those parts
)

// File is one TOML file.
type File struct {
	Name string
	// Table is nil if the file could not be read.
	Table map[string]any

	text  string
	lines map[string]int
}

// Fault is why a file could not be read. Line is 0 if no line is to blame.
type Fault struct {
	Line    int
	Message string
}

// Litter reports whether a file or folder is of those that editors and systems leave behind.
func Litter(name string) bool {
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
		litter := name != "." && Litter(entry.Name())
		if litter && entry.IsDir() {
			return fs.SkipDir
		}
		if litter || entry.IsDir() || !strings.EqualFold(path.Ext(name), ".toml") {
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

// Read reads and parses a file. It returns a File even with a Fault.
func Read(folder fs.FS, name string) (*File, *Fault) {
	f := &File{Name: name}
	data, err := readAtMost(folder, name)
	if err != nil {
		return f, &Fault{Message: err.Error()}
	}
	return f, f.parse(data)
}

func readAtMost(folder fs.FS, name string) ([]byte, error) {
	r, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if len(data) > MaxFileSize {
		err = fmt.Errorf("the file is larger than the limit of %d MiB", MaxFileSize>>20)
	}
	return data, errors.Join(err, r.Close())
}

func (f *File) parse(data []byte) *Fault {
	var fault *Fault
	if f.text, fault = clean(data); fault != nil {
		return fault
	}
	if fault := checkLimits(f.text); fault != nil {
		return fault
	}
	// Into an empty interface the library hands over its own tree, uncopied.
	var tree any
	if _, err := toml.Decode(f.text, &tree); err != nil {
		syntax, _ := errors.AsType[toml.ParseError](err)
		return &Fault{syntax.Position.Line, "this is not TOML: " + syntax.Message + f.pasted(syntax.Position.Line)}
	}
	f.Table, _ = tree.(map[string]any)
	return nil
}

// pasted names what a web page or a word processor has left on a line, as an editor shows it poorly.
func (f *File) pasted(line int) string {
	lines := strings.Split(f.text, "\n")
	switch text := lines[min(max(line, 1), len(lines))-1]; {
	case strings.Contains(text, "\u00a0"):
		return "; the line has a no-break space: type an ordinary one"
	case strings.ContainsAny(text, "“”‘’"):
		return `; the line has curly quotes: type straight ones, "`
	case strings.HasPrefix(text, "```"):
		return "; leave out the lines of ```"
	default:
		return ""
	}
}

// clean returns a file's text as UTF-8 with plain line ends.
func clean(data []byte) (string, *Fault) {
	text := strings.TrimLeft(string(textfile.FromUTF16(data)), "\ufeff")
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	if !utf8.ValidString(text) {
		before, _, _ := strings.Cut(strings.ToValidUTF8(text, "\x00"), "\x00")
		return "", &Fault{1 + strings.Count(before, "\n"), "this is not Unicode: save the file as UTF-8"}
	}
	return text, nil
}
