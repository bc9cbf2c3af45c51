// Package spelling finds the name that a mistyped one was meant to be.
package spelling

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest ends a message about a wrong name with the nearest right one, or
// with the right ones themselves when none is near and they are few.
func Suggest(wrong string, names []string) string {
	const few = 24
	nearest, near := Nearest(wrong, names)
	switch {
	case near:
		return fmt.Sprintf("; did you mean %q?", nearest)
	case len(names) == 0 || len(names) > few:
		return ""
	default:
		return "; expected one of " + strings.Join(names, ", ")
	}
}

// Nearest returns the name that a wrong one is a slip for, if there is one.
func Nearest(wrong string, names []string) (nearest string, near bool) {
	wrong = strings.ToLower(wrong)
	least := mostEdits + 1
	for _, name := range names {
		if d := editDistance(wrong, strings.ToLower(name)); d < least {
			nearest, least = name, d
		}
	}
	return nearest, least <= mostEdits
}

const mostEdits = 3

// editDistance counts the edits from a wrong name to a right one, or returns more than mostEdits if they are two different words.
func editDistance(wrong, name string) int {
	const far = mostEdits + 1
	// The lengths come first, which bounds the work that a user's text can cause.
	if wrong == "" || name == "" || max(len(wrong)-len(name), len(name)-len(wrong)) > mostEdits {
		return far
	}
	d, size := levenshtein.ComputeDistance(wrong, name), max(len(wrong), len(name))
	// Two letters that have changed places count as two edits, but are one slip.
	if d == 2 && size > 2 && slices.Equal(slices.Sorted(slices.Values([]byte(wrong))), slices.Sorted(slices.Values([]byte(name)))) {
		return 1
	}
	allowed := min((size+3)/5, mostEdits)
	if wrong[0] != name[0] { // which people seldom get wrong
		allowed = min(size/5, 1)
	}
	if d > allowed {
		return far
	}
	return d
}
