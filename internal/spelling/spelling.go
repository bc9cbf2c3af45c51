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
	case len(names) == 0:
		return ""
	case len(names) <= few:
		return "; expected one of " + strings.Join(names, ", ")
	default:
		return fmt.Sprintf("; the nearest is %q", nearest)
	}
}

// Nearest returns the name most like a wrong one, and whether it is near enough to be a slip.
func Nearest(wrong string, names []string) (nearest string, near bool) {
	const longest = 40 // which bounds the work that a user's text can cause
	wrong = strings.ToLower(wrong[:min(len(wrong), longest)])
	least := 0
	for _, name := range names {
		if d := levenshtein.ComputeDistance(wrong, name); nearest == "" || d < least {
			nearest, least = name, d
		}
	}
	// Two letters that have changed places count as two edits, but are one slip.
	swapped := least == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(wrong))), slices.Sorted(slices.Values([]byte(nearest))))
	return nearest, nearest != "" && (swapped || least <= min(3, max(len(wrong)/3, 1)))
}
