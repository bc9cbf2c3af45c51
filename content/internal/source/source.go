// Package source reads TOML files and zips as people save them, refuses those that are
// past its limits, and finds the line of any key.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/BurntSushi/toml"

	"lodefall/saves/textfile"
)

// File is one TOML file.
type File struct {
	Name string
	// Table is nil if the file could not be read.
	Table map[string]any

	text    string
	outline *outline
}

// Fault is why a file could not be read. Line is 0 if no line is to blame.
type Fault struct {
	Line    int
	Message string
}

// Reader reads the files of one folder, from several goroutines at once.
type Reader struct {
	Folder fs.FS

	words atomic.Int64
}

// TooManyWords is the fault of any file that takes its folder past [MaxWords]. Which those are depends on the order of reading.
var TooManyWords = &Fault{Message: fmt.Sprintf("the folder holds more than the limit of %d keys and values", MaxWords)}

// Read reads and parses a file. It returns a File even with a Fault.
func (r *Reader) Read(name string) (*File, *Fault) {
	f := &File{Name: name}
	data, err := readAtMost(r.Folder, name)
	if err != nil {
		return f, &Fault{Message: err.Error()}
	}
	text, fault := clean(data)
	if fault != nil {
		return f, fault
	}
	g, fault := measure(text)
	if fault != nil {
		return f, fault
	}
	if r.words.Add(int64(g.total)) > MaxWords {
		return f, TooManyWords
	}
	return f, f.parse(text, g.unclosed)
}

func readAtMost(folder fs.FS, name string) ([]byte, error) {
	r, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	if info, err := r.Stat(); err == nil {
		data.Grow(int(min(info.Size(), MaxFileSize)) + bytes.MinRead)
	}
	n, err := data.ReadFrom(io.LimitReader(r, MaxFileSize+1))
	if n > MaxFileSize {
		err = fmt.Errorf("the file is larger than the limit of %d MiB", MaxFileSize>>20)
	}
	return data.Bytes(), errors.Join(err, r.Close())
}

func (f *File) parse(text string, unclosed int) *Fault {
	// Into an empty interface the library hands over its own tree, uncopied.
	var tree any
	_, err := toml.Decode(text, &tree)
	if err == nil {
		f.text = text
		f.Table, _ = tree.(map[string]any)
		return nil
	}
	// The library's own line is the next one if it stops at a line's end.
	syntax, _ := errors.AsType[toml.ParseError](err)
	at := max(0, min(syntax.Position.Start+syntax.Position.Len-1, len(text)-1))
	line := 1 + strings.Count(text[:at], "\n")
	rest := text[strings.LastIndexByte(text[:at], '\n')+1:]
	message := fmt.Sprintf("%.200s%s", syntax.Message, pasteAdvice(rest[:lengthTo(rest, '\n')]))
	if unclosed > 0 && unclosed < line {
		return &Fault{unclosed, fmt.Sprintf("this is not TOML: what this line opens is never closed (at line %d: %s)", line, message)}
	}
	return &Fault{line, "this is not TOML: " + message}
}

// pasteAdvice names what a web page or a word processor has left on a line, as an editor shows it poorly.
func pasteAdvice(text string) string {
	switch {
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
	data = textfile.FromUTF16(data)
	if err := textfile.Check(data); err != nil {
		return "", &Fault{Message: err.Error()}
	}
	return strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n"), nil
}

// All yields each file, once and in order. Parsing is most of a load's work, so
// the other cores start on it at once, and the caller's joins in while it has to wait.
func (r *Reader) All(names []string) iter.Seq2[*File, *Fault] {
	type result struct {
		file  *File
		fault *Fault
	}
	unread, results := make(chan int, len(names)), make([]chan result, len(names))
	for i := range names {
		results[i] = make(chan result, 1)
		unread <- i
	}
	close(unread)
	readOne := func() bool {
		i, ok := <-unread
		if ok {
			file, fault := r.Read(names[i])
			results[i] <- result{file, fault}
			runtime.Gosched() // every core is busy, and a screen may be waiting for one
		}
		return ok
	}
	for range min(runtime.GOMAXPROCS(0), len(names)) - 1 {
		go func() {
			for more := true; more; {
				more = readOne()
			}
		}()
	}
	return func(yield func(*File, *Fault) bool) {
		for _, next := range results {
			for more := true; more && len(next) == 0; {
				more = readOne()
			}
			if got := <-next; !yield(got.file, got.fault) {
				return
			}
		}
	}
}
