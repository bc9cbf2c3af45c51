package source

import (
	"io/fs"
	"strings"
)

// ReadTrusted is [Read] for a file that is known to be within the limits. To save
// parsing it, it leaves out the list of any line that begins with "unwanted = [".
func ReadTrusted(folder fs.FS, name, unwanted string) (*File, *Fault) {
	data, err := fs.ReadFile(folder, name)
	f, fault := newFile(name, data, err)
	if fault != nil {
		return f, fault
	}
	f.text = withoutLists(f.text, unwanted)
	return f, f.parse()
}

func withoutLists(text, key string) string {
	var kept []string
	for start := "\n" + key + " = ["; ; {
		before, list, found := strings.Cut(text, start)
		if kept = append(kept, before); !found {
			return strings.Join(kept, "\n")
		}
		text = afterList(list)
	}
}

// afterList returns what follows the end of a list that has been opened.
func afterList(text string) string {
	s := newScanner(text)
	for open := 1; s.token != end; s.scan() {
		switch s.token {
		case '[':
			open++
		case ']':
			if open--; open == 0 {
				return s.rest
			}
		}
	}
	return ""
}
