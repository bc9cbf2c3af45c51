// Package source reads TOML files as people save them, refuses those that are
// past its limits, and finds the line of any key.
package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"lodefall/internal/textfile"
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

// Read reads and parses a file. It returns a File even with a Fault.
func Read(folder fs.FS, name string) (*File, *Fault) {
	data, err := readAtMost(folder, name)
	f, fault := newFile(name, data, err)
	if fault == nil {
		fault = checkLimits(f.text)
	}
	if fault != nil {
		return f, fault
	}
	return f, f.parse()
}

// newFile makes a file, yet to be parsed, of what came of reading it.
func newFile(name string, data []byte, err error) (*File, *Fault) {
	if err != nil {
		return &File{Name: name}, &Fault{Message: err.Error()}
	}
	text, fault := clean(data)
	return &File{Name: name, text: text}, fault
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

func (f *File) parse() *Fault {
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
