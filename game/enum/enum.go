// Package enum gives closed sets their names in text. The generator in gen
// writes the methods that call it.
package enum

import (
	"fmt"
	"slices"
	"strings"
)

// Name returns the name of v.
func Name[T ~uint8](names []string, v T) string {
	if int(v) >= len(names) {
		return fmt.Sprintf("%T(%d)", v, uint8(v))
	}
	return names[v]
}

// Parse sets v to the value that text names.
func Parse[T ~uint8](names []string, v *T, text []byte) error {
	i := slices.Index(names, string(text))
	if i < 0 {
		return fmt.Errorf("%.40q is not one of %s", text, strings.Join(names, ", "))
	}
	*v = T(i)
	return nil
}

// Set is a type that the generator has written methods for.
type Set interface {
	~uint8
	Names() []string
}

// All returns every value of T, in order.
func All[T Set]() []T {
	var zero T
	all := make([]T, len(zero.Names()))
	for i := range all {
		all[i] = T(i)
	}
	return all
}
