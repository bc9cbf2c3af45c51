package format

import (
	"fmt"
	"math"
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
	wrong = strings.ToLower(wrong[:min(len(wrong), MaxID)])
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

// describe names a value of a parsed file in a message.
func describe(value any) string {
	switch v := value.(type) {
	case string:
		return fmt.Sprintf("the text %.40q", v)
	case map[string]any:
		return "a table"
	case []any, []map[string]any:
		return "a list"
	case float64:
		if v == math.Trunc(v) && math.Abs(v) < 1e9 {
			return fmt.Sprintf("%.1f, which has a decimal point", v)
		}
		return fmt.Sprintf("the fraction %v", v)
	default:
		return fmt.Sprint(v)
	}
}
