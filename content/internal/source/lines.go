package source

import (
	"fmt"
	"strconv"
	"strings"
)

// Find returns the line of a dotted key, in which lists count from 1. If the
// file has only the first parts of the key, it returns their line; depth says
// how many it has.
func (f *File) Find(key string) (line, depth int) { return f.FindParts(strings.Split(key, ".")) }

// FindParts is like [File.Find], for a key whose parts may hold dots.
func (f *File) FindParts(key []string) (line, depth int) {
	o := f.outlined()
	var at *place
	for _, part := range key {
		if at = o.places[step{at, part}]; at == nil {
			break
		}
		line, depth = at.line, depth+1
	}
	return line, depth
}

// Clashes lists the keys that are given a list or a plain value, and something else besides.
// TOML forbids that, but its library lets some through, and drops one of the two.
func (f *File) Clashes() []Fault { return f.outlined().clashes }

// outline holds the first line of each key in TOML that is known to be valid.
// The TOML library keeps no position inside a list, where most content is.
type outline struct {
	*scanner
	places  map[step]*place
	clashes []Fault
}

// place is where a key first stands.
type place struct {
	name string
	line int
	// tables counts the tables of a [[list]] so far. Closed is true of a value to which no key can be added.
	tables       int
	closed, used bool
}

// step leads from a place, or from the top of the file, to a key inside it.
type step struct {
	from *place
	key  string
}

func (f *File) outlined() *outline {
	if f.outline != nil {
		return f.outline
	}
	o := &outline{scanner: newScanner(f.text), places: map[step]*place{}}
	for table := (*place)(nil); o.token != end; {
		switch o.token {
		case '[':
			table = o.header()
		case word:
			o.value(o.key(table))
		default:
			o.scan()
		}
	}
	f.outline = o
	return o
}

func (o *outline) enter(from *place, key string) *place {
	p := o.places[step{from, key}]
	if p == nil {
		p = &place{name: key, line: o.line}
		o.places[step{from, key}] = p
	}
	if from != nil {
		from.used = true
	}
	return p
}

func (o *outline) clash(p *place) {
	if n := len(o.clashes); n > 0 && o.clashes[n-1].Line == o.line {
		return
	}
	o.clashes = append(o.clashes, Fault{o.line, fmt.Sprintf("this is not TOML: %q is given both here and at line %d; keep one, or join them", p.name, p.line)})
}

func (o *outline) header() *place {
	if o.scan(); o.token != '[' {
		return o.key(nil)
	}
	o.scan()
	list := o.key(nil)
	list.tables++
	return o.enter(list, strconv.Itoa(list.tables))
}

// key reads a dotted key, and the token that ends it.
func (o *outline) key(at *place) *place {
	for ; o.token == word || o.token == '.'; o.scan() {
		if o.token == word {
			if at = o.enter(at, unquoted(o.text)); at.closed {
				o.clash(at)
			}
		} else if at != nil && at.tables > 0 {
			at = o.enter(at, strconv.Itoa(at.tables))
		}
	}
	o.scan()
	return at
}

// unquoted returns the name that one part of a key stands for.
func unquoted(part string) string {
	switch part[0] {
	case '"':
		if name, err := strconv.Unquote(part); err == nil { // Go's escapes are TOML's, but for \e
			return name
		}
	case '\'':
		return strings.Trim(part, "'")
	}
	return part
}

func (o *outline) value(at *place) {
	if o.token == '{' {
		for o.scan(); o.more('}'); {
			o.value(o.key(at))
		}
		return
	}
	if at.used && !at.closed {
		o.clash(at)
	}
	if at.closed = true; o.token == '[' {
		o.scan()
		for n := 1; o.more(']'); n++ {
			o.value(o.enter(at, strconv.Itoa(n)))
		}
		return
	}
	for o.scan(); o.token == word || o.token == '.'; {
		o.scan()
	}
}

// more passes separators, and reports whether an item follows before the closer.
func (o *outline) more(closer byte) bool {
	for o.token == ',' || o.token == '\n' {
		o.scan()
	}
	if o.token == closer || o.token == end {
		o.scan()
		return false
	}
	return true
}
