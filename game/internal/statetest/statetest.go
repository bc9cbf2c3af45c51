// Package statetest compares state for tests.
package statetest

import (
	"fmt"
	"reflect"

	"lodefall/game/def"
)

// Diff names the first field in which two values differ, or returns "". It sees
// every field, stored or not. An empty list equals a nil one, and a definition only itself.
func Diff[T any](got, want T) string { return diff(reflect.ValueOf(got), reflect.ValueOf(want)) }

func diff(a, b reflect.Value) string {
	switch kind := a.Kind(); {
	case IsContent(a.Type()):
		if a.Pointer() != b.Pointer() {
			return " is another definition"
		}
	case kind == reflect.Struct:
		for i := range a.NumField() {
			if d := diff(a.Field(i), b.Field(i)); d != "" {
				return "." + a.Type().Field(i).Name + d
			}
		}
	case kind == reflect.Pointer && !a.IsNil() && !b.IsNil():
		return diff(a.Elem(), b.Elem())
	case kind == reflect.Slice, kind == reflect.Array, kind == reflect.Map:
		return diffItems(a, b)
	case !a.Equal(b):
		return fmt.Sprintf(" is %v, want %v", a, b)
	}
	return ""
}

func diffItems(a, b reflect.Value) string {
	if a.Len() != b.Len() {
		return fmt.Sprintf(" has %d items, want %d", a.Len(), b.Len())
	}
	if a.Kind() != reflect.Map {
		for i := range a.Len() {
			if d := diff(a.Index(i), b.Index(i)); d != "" {
				return fmt.Sprintf("[%d]%s", i, d)
			}
		}
		return ""
	}
	for key, item := range a.Seq2() {
		if !b.MapIndex(key).IsValid() {
			return fmt.Sprintf(" has %v too", key)
		}
		if d := diff(item, b.MapIndex(key)); d != "" {
			return fmt.Sprintf("[%v]%s", key, d)
		}
	}
	return ""
}

// IsContent reports whether a type refers to a definition, or to a part of one.
func IsContent(t reflect.Type) bool {
	return t.Kind() == reflect.Pointer && t.Implements(reflect.TypeFor[def.Definition]()) ||
		t == reflect.TypeFor[def.Script]() || t == reflect.TypeFor[*def.Hook]()
}
