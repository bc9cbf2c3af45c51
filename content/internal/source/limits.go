package source

import "fmt"

// The limits, which hold before anything is decoded: the TOML library has none.
const (
	MaxFileSize   = 1 << 20 // bytes in one file
	MaxFolderSize = 8 << 20 // bytes in all the TOML files of a folder
	MaxNames      = 2000    // files and folders in a folder, at any depth
	MaxNesting    = 16      // arrays and inline tables inside one another
	MaxKeyDepth   = 24      // parts of a key, with those of the tables that it is in
	MaxKeyLength  = 256     // bytes in those parts
)

// extent measures a key. The TOML library copies the whole of one for each value under it.
type extent struct{ parts, bytes int }

// gauge follows the whole key, from the table's header through any inline tables.
type gauge struct {
	// open holds the key of the table, and then that of each bracket that is open.
	open []extent
	// words is the run of words being read, and key the last that was given a value.
	words, key extent
	header     bool
}

func checkLimits(text string) *Fault {
	g, lineStart := gauge{open: []extent{{}}}, true
	for s := newScanner(text); s.token != end; s.scan() {
		g.take(s, lineStart)
		switch lineStart = s.token == '\n'; {
		case len(g.open)-1 > MaxNesting:
			return &Fault{s.line, fmt.Sprintf("lists and tables are nested deeper than the limit of %d", MaxNesting)}
		case max(g.key.parts, g.words.parts) > MaxKeyDepth:
			return &Fault{s.line, fmt.Sprintf("a key, with those of its tables, has more parts than the limit of %d", MaxKeyDepth)}
		case g.key.bytes > MaxKeyLength:
			return &Fault{s.line, fmt.Sprintf("a key, with those of its tables, is longer than the limit of %d characters", MaxKeyLength)}
		}
	}
	return nil
}

func (g *gauge) take(s *scanner, lineStart bool) {
	top := g.open[len(g.open)-1]
	switch s.token {
	case word:
		g.words = extent{g.words.parts + 1, g.words.bytes + len(s.text)}
		return
	case '.':
		return
	case '=':
		g.key = extent{top.parts + g.words.parts, top.bytes + g.words.bytes}
	case '[', '{':
		g.header = g.header || lineStart && len(g.open) == 1
		g.open = append(g.open, g.key)
	case ']', '}':
		if g.key = top; g.header {
			g.open[0], g.key, g.header = g.words, g.words, false
		}
		g.open = g.open[:max(len(g.open)-1, 1)]
	}
	g.words = extent{}
}
