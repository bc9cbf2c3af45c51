package source

import (
	"strconv"
	"strings"
)

// Find returns the line of a dotted key, in which lists count from 1. If the
// file has only the first parts of the key, it returns their line; depth says
// how many it has.
func (f *File) Find(key string) (line, depth int) {
	if f.lines == nil {
		f.lines = outline(f.text)
	}
	for key = "." + key; key != ""; key = key[:strings.LastIndexByte(key, '.')] {
		if line, ok := f.lines[key]; ok {
			return line, strings.Count(key, ".")
		}
	}
	return 0, 0
}

// outliner notes the first line of each key in TOML that is known to be valid.
// The TOML library keeps no position inside a list, where most content is.
type outliner struct {
	*scanner
	lines map[string]int
	// lengths counts the tables of each [[list]] so far.
	lengths map[string]int
}

func outline(text string) map[string]int {
	o := outliner{newScanner(text), map[string]int{}, map[string]int{}}
	table := ""
	for o.token != end {
		switch o.token {
		case '[':
			table = o.header()
		case word:
			o.value(o.key(table))
		default:
			o.scan()
		}
	}
	return o.lines
}

func (o *outliner) note(key string) string {
	if _, ok := o.lines[key]; !ok {
		o.lines[key] = o.line
	}
	return key
}

func (o *outliner) header() string {
	o.scan()
	if o.token != '[' {
		return o.key("")
	}
	o.scan()
	list := o.key("")
	o.lengths[list]++
	return o.note(list + "." + strconv.Itoa(o.lengths[list]))
}

// key reads a dotted key, and the token that ends it.
func (o *outliner) key(key string) string {
	for ; o.token == word || o.token == '.'; o.scan() {
		if o.token == word {
			key = o.note(key + "." + strings.Trim(o.text, `"'`))
		} else if n := o.lengths[key]; n > 0 {
			key += "." + strconv.Itoa(n)
		}
	}
	o.scan()
	return key
}

func (o *outliner) value(key string) {
	switch o.token {
	case '[':
		o.scan()
		for n := 1; o.more(']'); n++ {
			o.value(o.note(key + "." + strconv.Itoa(n)))
		}
	case '{':
		for o.scan(); o.more('}'); {
			o.value(o.key(key))
		}
	default:
		for o.scan(); o.token == word || o.token == '.'; {
			o.scan()
		}
	}
}

// more passes separators, and reports whether an item follows before the closer.
func (o *outliner) more(closer byte) bool {
	for o.token == ',' || o.token == '\n' {
		o.scan()
	}
	if o.token == closer || o.token == end {
		o.scan()
		return false
	}
	return true
}
