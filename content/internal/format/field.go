// Package format is the TOML format of content, which it reads from the struct
// tags of package def, and the decoder that lays files over one another.
package format

import (
	"reflect"
	"strconv"
	"strings"
	"sync"

	"lodefall/game/def"
	"lodefall/game/lists"
)

// Form is how the values of a Go type are written.
type Form uint8

// The forms.
const (
	Number    Form = iota
	Flag           // true or false
	Text           // a string
	Word           // one of a closed set of names
	Reference      // the id of an entry
	List           // of its element type
	Record         // a table with fixed keys
	Optional       // its element type, or nothing
	Stats          // a table of numbers, keyed by stat
	Keyed          // a table of records, keyed by id or by word, or of numbers by id
	Setting        // a tunable or a switch
	Fraction       // a number that need not be whole, which no content has
)

// Field is one key of a record.
type Field struct {
	Key, Doc string
	Required bool
	// Min and Max bound a number, or the length of a list. Bounded says that the tags set Max.
	Min, Max int
	Bounded  bool
	Shape    *Shape

	index []int
}

// Of returns the field of a record.
func (f *Field) Of(record reflect.Value) reflect.Value { return record.FieldByIndex(f.index) }

// HoldsEntries reports whether the field is a table of entries by id, as "card" is and "campaign" is not.
func (f *Field) HoldsEntries() bool {
	return f.Shape.Form == Keyed && f.Shape.Words == nil && f.Shape.Elem.Form == Record
}

// Shape describes how one type is written.
type Shape struct {
	Type reflect.Type
	Form Form
	// Elem is what a List, an Optional or a Keyed holds, and what a Reference names.
	Elem *Shape
	// Fields are the keys of a Record or a Setting.
	Fields []*Field
	// Words are the names of a Word, and the keys of Stats and of a table Keyed by word.
	Words []string
	// Kind is the top-level key under which entries of this type stand, if any.
	Kind string

	byKey map[string]*Field
}

// Keys lists the keys of a record.
func (s *Shape) Keys() []string {
	return lists.Map(s.Fields, func(f *Field) string { return f.Key })
}

// Field returns the field of a record that has this key, or nil.
func (s *Shape) Field(key string) *Field { return s.byKey[key] }

// Root returns the shape of a whole file.
var Root = sync.OnceValue(func() *Shape {
	root := shapes{}.of(reflect.TypeFor[def.Content]())
	for _, f := range root.Fields {
		if f.HoldsEntries() {
			f.Shape.Elem.Kind = f.Key
		}
	}
	return root
})

type (
	shapes map[reflect.Type]*Shape
	named  interface{ Names() []string }
)

func (known shapes) of(t reflect.Type) *Shape {
	if s := known[t]; s != nil {
		return s
	}
	s := &Shape{Type: t}
	known[t] = s
	switch t.Kind() {
	case reflect.Int:
		s.Form = Number
	case reflect.Float64:
		s.Form = Fraction
	case reflect.Bool:
		s.Form = Flag
	case reflect.String:
		s.Form = Text
	case reflect.Uint8:
		s.Form, s.Words = Word, words(t)
	case reflect.Array:
		s.Form, s.Words = Stats, def.Stat(0).Names()
	case reflect.Slice:
		s.Form, s.Elem = List, known.of(t.Elem())
	case reflect.Pointer:
		s.Form, s.Elem = Optional, known.of(t.Elem())
		if t.Implements(reflect.TypeFor[def.Definition]()) {
			s.Form = Reference
		}
	case reflect.Map:
		elem := t.Elem()
		if elem.Kind() == reflect.Pointer {
			elem = elem.Elem()
		}
		s.Form, s.Words, s.Elem = Keyed, words(t.Key()), known.of(elem)
	default:
		known.record(s)
	}
	return s
}

func words(t reflect.Type) []string {
	if set, ok := reflect.TypeAssert[named](reflect.Zero(t)); ok {
		return set.Names()
	}
	return nil
}

func (known shapes) record(s *Shape) {
	s.Form, s.byKey = Record, map[string]*Field{}
	if s.Type == reflect.TypeFor[def.Tunable]() || s.Type == reflect.TypeFor[def.Switch]() {
		s.Form = Setting
	}
	for _, sf := range reflect.VisibleFields(s.Type) {
		key, option, _ := strings.Cut(sf.Tag.Get("toml"), ",")
		if key == "" || key == "-" {
			continue
		}
		f := &Field{Key: key, Doc: sf.Tag.Get("doc"), Required: option == "required", Shape: known.of(sf.Type), index: sf.Index}
		if f.Min, f.Max = -MaxNumber, MaxNumber; sf.Type.Kind() == reflect.Slice {
			f.Min, f.Max = 0, MaxItems
		}
		if n, err := strconv.Atoi(sf.Tag.Get("min")); err == nil {
			f.Min = n
		}
		if n, err := strconv.Atoi(sf.Tag.Get("max")); err == nil {
			f.Max, f.Bounded = n, true
		}
		s.Fields, s.byKey[key] = append(s.Fields, f), f
	}
}
