package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lodefall/content/internal/format"
	"lodefall/game/lists"
)

// Problem is a mistake in content, and where it is. All its text is safe to print.
type Problem struct {
	// Mod is empty for the shipped content.
	Mod  string `json:"mod,omitempty"`
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Key is dotted, and counts the items of a list from 1.
	Key     string `json:"key,omitempty"`
	Message string `json:"message"`
	// Warning says that the content can be played all the same.
	Warning bool `json:"warning,omitempty"`
}

// String gives the problem on one line, which starts as editors expect.
func (p Problem) String() string {
	var parts []string
	if p.Line > 0 {
		parts = append(parts, fmt.Sprintf("%s:%d", p.File, p.Line))
	} else if p.File != "" {
		parts = append(parts, p.File)
	}
	if p.Warning {
		parts = append(parts, "warning")
	}
	if p.Mod != "" {
		parts = append(parts, "mod "+p.Mod)
	}
	if p.Key != "" {
		parts = append(parts, p.Key)
	}
	return strings.Join(append(parts, p.Message), ": ")
}

// Problems is all that is wrong with some content.
type Problems []Problem //nolint:errname // It holds warnings too.

// Error lists the problems, one a line.
func (ps Problems) Error() string {
	return strings.Join(lists.Map(ps, Problem.String), "\n")
}

// Errors returns the problems that are not warnings.
func (ps Problems) Errors() Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return p.Warning })
}

// tidy makes the problems safe to print and puts them in the order of their files.
func (ps Problems) tidy() Problems {
	for i := range ps {
		p := &ps[i]
		p.Mod, p.File, p.Key = printable(p.Mod), printable(p.File), printable(p.Key)
		p.Message = strings.Join(lists.Map(strings.Split(p.Message, "\n"), printable), "\n")
	}
	slices.SortFunc(ps, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Mod, b.Mod), cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Key, b.Key), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(ps)
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if format.Unprintable(r) {
			return '?'
		}
		return r
	}, text)
}

// Err returns the errors, in order and safe to print, or nil if there are none.
func (ps Problems) Err() error {
	if errs := ps.tidy().Errors(); len(errs) > 0 {
		return errs
	}
	return nil
}
