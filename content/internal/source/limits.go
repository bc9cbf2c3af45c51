package source

import (
	"cmp"
	"fmt"
	"strings"
)

// The limits, which hold before anything is decoded: the TOML library has none.
const (
	MaxFileSize   = 1 << 20 // bytes in one file
	MaxFolderSize = 8 << 20 // bytes in all the TOML files of a folder
	MaxNames      = 2000    // files and folders in a folder, at any depth
	MaxWords      = 250000  // keys, values, lists and tables in a folder, by their weight
	MaxWordLength = 1 << 16 // bytes in one of them, as it is written
	MaxNesting    = 16      // arrays and inline tables inside one another
	MaxKeyDepth   = 24      // parts of a key, with those of the tables that it is in
	MaxKeyLength  = 256     // bytes in those parts
)

// keySize measures a key. The TOML library copies the whole of one for each value under it.
type keySize struct{ parts, bytes int }

// weight is what a word or a bracket under this key counts for: one, or more if the key is costly to copy.
func (e keySize) weight() int { return 1 + e.parts/5 + e.bytes/50 }

// bracket is one that is open, with the whole key that leads to it.
type bracket struct {
	key    keySize
	closer byte
	line   int
}

// meter follows the whole key, from the table's header through any inline tables.
type meter struct {
	// open holds the table, and then each bracket that is open.
	open []bracket
	// words is the run of words being read, and key the last that was given a value.
	words, key keySize
	header     bool
	// total weighs the words and brackets. Unclosed is the line of a bracket or a long string that lacks its end, if any.
	total, unclosed int
}

// measure checks the limits that apply to a single file.
func measure(text string) (*meter, *Fault) {
	g, lineStart := &meter{open: []bracket{{}}}, true
	for s := newScanner(text); s.token != end; s.scan() {
		g.take(s, lineStart)
		switch lineStart = s.token == '\n'; {
		case len(s.text) > MaxWordLength:
			return g, &Fault{s.line, fmt.Sprintf("a value is longer than the limit of %d KiB", MaxWordLength>>10)}
		case len(g.open)-1 > MaxNesting:
			return g, &Fault{s.line, fmt.Sprintf("lists and tables are nested deeper than the limit of %d", MaxNesting)}
		case max(g.key.parts, g.words.parts) > MaxKeyDepth:
			return g, &Fault{s.line, fmt.Sprintf("a key, with those of its tables, has more parts than the limit of %d", MaxKeyDepth)}
		case g.key.bytes > MaxKeyLength:
			return g, &Fault{s.line, fmt.Sprintf("a key, with those of its tables, is longer than the limit of %d characters", MaxKeyLength)}
		}
	}
	g.unclosed = cmp.Or(g.unclosed, g.open[len(g.open)-1].line)
	return g, nil
}

func (g *meter) take(s *scanner, lineStart bool) {
	top := &g.open[len(g.open)-1]
	switch s.token {
	case word:
		g.total += keySize{top.key.parts + g.words.parts, top.key.bytes + g.words.bytes}.weight()
		g.words = keySize{g.words.parts + 1, g.words.bytes + len(s.text)}
		if s.rest == "" && s.next > s.line && !strings.HasSuffix(s.text, s.text[:1]) {
			g.unclosed = cmp.Or(g.unclosed, s.line)
		}
		return
	case '.':
		return
	case '=':
		g.key = keySize{top.key.parts + g.words.parts, top.key.bytes + g.words.bytes}
	case '[', '{':
		g.header = g.header || lineStart && len(g.open) == 1
		g.open, g.total = append(g.open, bracket{g.key, s.token + ']' - '[', s.line}), g.total+g.key.weight()
	case ']', '}':
		if s.token != top.closer {
			g.unclosed = cmp.Or(g.unclosed, top.line)
		}
		if g.key = top.key; g.header {
			g.open[0].key, g.key, g.header = g.words, g.words, false
		}
		g.open = g.open[:max(len(g.open)-1, 1)]
	}
	g.words = keySize{}
}
