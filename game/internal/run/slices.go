package run

import "slices"

// A run and its copies share their slices, so no slice is ever changed in
// place. These return a changed copy.

func adding[T any](s []T, items ...T) []T { return append(slices.Clip(s), items...) }

func removing[T any](s []T, i int) []T { return slices.Concat(s[:i], s[i+1:]) }

func replacing[T any](s []T, i int, item T) []T {
	s = slices.Clone(s)
	s[i] = item
	return s
}

func filter[T any](s []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range s {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func countIf[T any](s []T, test func(T) bool) (n int) {
	for _, item := range s {
		n += oneIf(test(item))
	}
	return n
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

func mapped[T, U any](s []T, f func(T) U) []U {
	out := slices.Grow([]U(nil), len(s))
	for _, item := range s {
		out = append(out, f(item))
	}
	return out
}

func hasIndex[T any](s []T, i int) bool { return i >= 0 && i < len(s) }
