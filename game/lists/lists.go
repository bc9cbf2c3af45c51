// Package lists holds what package slices lacks. Nothing in it changes the slice that it is given.
package lists

import "slices"

// Map returns what f makes of each item, or nil if there are none.
func Map[T, U any](s []T, f func(T) U) []U {
	out := slices.Grow([]U(nil), len(s))
	for _, item := range s {
		out = append(out, f(item))
	}
	return out
}

// Filter returns the items that pass a test, or nil if none does.
func Filter[T any](s []T, test func(T) bool) (kept []T) {
	for _, item := range s {
		if test(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Count counts the items that pass a test.
func Count[T any](s []T, test func(T) bool) (n int) {
	for _, item := range s {
		if test(item) {
			n++
		}
	}
	return n
}

// Find points to the first item that passes a test, or is nil.
func Find[T any](s []T, test func(T) bool) *T {
	if i := slices.IndexFunc(s, test); i >= 0 {
		return &s[i]
	}
	return nil
}
