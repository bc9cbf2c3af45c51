package tui

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"lodefall/tui/internal/screen"
)

// Unvisited returns a function that lists the screens and pages that have not
// been opened since.
func Unvisited(t *testing.T) func() []string {
	left := map[string]bool{}
	notice(t, screens, left)
	notice(t, pages, left)
	return func() []string { return slices.Sorted(maps.Keys(left)) }
}

func notice[K comparable](t *testing.T, makers map[K]screen.Maker, left map[string]bool) {
	for key, open := range makers {
		name := fmt.Sprintf("%T %v", key, key)
		left[name] = true
		makers[key] = func(ctx *screen.Context) screen.Screen {
			delete(left, name)
			return open(ctx)
		}
		t.Cleanup(func() { makers[key] = open })
	}
}
