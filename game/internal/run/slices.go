package run

import (
	"slices"

	"lodefall/game/lists"
)

// A run and its copies share their slices, so no slice is ever changed in
// place. These return a changed copy.

func adding[T any](s []T, items ...T) []T { return append(slices.Clip(s), items...) }

func removing[T any](s []T, i int) []T { return slices.Concat(s[:i], s[i+1:]) }

func replacing[T any](s []T, i int, item T) []T {
	s = slices.Clone(s)
	s[i] = item
	return s
}

// nthMatch returns the item that passes a test after n others have, or nil.
func nthMatch[T any](s []*T, n int, test func(*T) bool) *T {
	for _, item := range s {
		if n -= oneIf(test(item)); n < 0 {
			return item
		}
	}
	return nil
}

func hasIndex[T any](s []T, i int) bool { return i >= 0 && i < len(s) }

// prefer narrows a list, unless that would leave nothing.
func prefer[T any](all []T, wanted func(T) bool) []T {
	if kept := lists.Filter(all, wanted); len(kept) > 0 {
		return kept
	}
	return all
}
