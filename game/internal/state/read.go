package state

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lodefall/game/def"
)

// InvalidError says that a save holds something that the rules cannot have made.
type InvalidError struct{ Fault string }

func (e *InvalidError) Error() string { return e.Fault }

// MissingError names the content that a save needs and that is not loaded.
type MissingError struct{ Entries []string }

func (e *MissingError) Error() string { return "unknown " + strings.Join(e.Entries, ", ") }

// Reader collects what is wrong with stored state. Nothing that it has read may be used unless Err is nil.
type Reader struct {
	// Content is where definitions are looked up.
	Content *def.Content

	missing []string
	fault   string
}

// Err returns a *MissingError, an *InvalidError or nil.
func (r *Reader) Err() error {
	switch {
	case len(r.missing) > 0:
		return &MissingError{r.missing}
	case r.fault != "":
		return &InvalidError{r.fault}
	default:
		return nil
	}
}

// Require notes a fault unless ok, and returns ok.
func (r *Reader) Require(ok bool, fault string) bool {
	if !ok && r.fault == "" {
		r.fault = fault
	}
	return ok
}

// Missing notes content that is not loaded.
func (r *Reader) Missing(kind, id string) {
	const most = 12
	if entry := fmt.Sprintf("%s %.64q", kind, id); len(r.missing) < most && !slices.Contains(r.missing, entry) {
		r.missing = append(r.missing, entry)
	}
}

// Read returns a copy of stored state that shares nothing with it, and in which
// every definition is the content's own. It checks each field by itself:
//
//   - A number lies from 0 to 2³¹-1 and a list has at most 2,000 items, unless the tags min and max say otherwise.
//   - Text has no control characters, and a tile lies on the largest board.
//   - A definition is there, unless its JSON tag lets it be left out.
//
// A field with the tag check:"-" is taken as it is.
func Read[T any](r *Reader, stored T) T {
	r.read(reflect.ValueOf(&stored).Elem(), tags{})
	return stored
}

// read replaces what v refers to with a checked copy.
func (r *Reader) read(v reflect.Value, tag tags) {
	switch it := v.Addr().Interface().(type) {
	case *def.Script:
		*it = r.Content.Script(it.Address()) // one that is gone is dropped
	case **def.Hook:
		if *it != nil {
			*it = r.Content.Hook((*it).Effects.Address())
		}
	case *def.Pos:
		r.Require(it.X >= 0 && it.X < def.MaxWidth && it.Y >= 0 && it.Y < def.MaxHeight, "something lies off the board")
	case interface{ Names() []string }:
		r.bounded("", tag, int64(v.Uint()), 0, int64(len(it.Names())-1))
	default:
		r.readKind(v, tag)
	}
}

func (r *Reader) readKind(v reflect.Value, tag tags) {
	const longest = 2000
	switch v.Kind() {
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32:
		r.bounded("", tag, v.Int(), bound(tag.bounds, "min", 0), bound(tag.bounds, "max", math.MaxInt32))
	case reflect.String:
		r.Require(!strings.ContainsFunc(v.String(), unicode.IsControl), "text holds a control character")
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && field.Tag.Get("check") != "-" {
				r.read(value, tags{field.Tag, field.Tag})
			}
		}
	case reflect.Slice:
		if r.bounded("the length of ", tag, int64(v.Len()), bound(tag.bounds, "min", 0), bound(tag.bounds, "max", longest)) {
			v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
			r.readItems(v, tag)
		}
	case reflect.Array:
		r.readItems(v, tag)
	case reflect.Map:
		r.readMap(v, tag)
	case reflect.Pointer:
		r.readPointer(v, tag)
	default:
	}
}

// tags are those of the field that names a value, and those that bound it. A list's items have its name, and no bounds.
type tags struct{ field, bounds reflect.StructTag }

func (r *Reader) readItems(v reflect.Value, tag tags) {
	for i := range v.Len() {
		r.read(v.Index(i), tags{field: tag.field})
	}
}

func (r *Reader) readMap(v reflect.Value, tag tags) {
	if v.IsNil() {
		return
	}
	own := reflect.MakeMap(v.Type())
	for key, stored := range v.Seq2() {
		value := reflect.New(stored.Type()).Elem()
		value.Set(stored)
		r.read(value, tags{field: tag.field})
		own.SetMapIndex(key, value)
	}
	v.Set(own)
}

func (r *Reader) readPointer(v reflect.Value, tag tags) {
	entry, isEntry := v.Interface().(def.Definition)
	switch {
	case v.IsNil():
		if !strings.Contains(tag.bounds.Get("json"), ",omit") {
			r.Require(false, tag.name()+" is missing")
		}
	case isEntry:
		r.link(v, entry.Head().ID)
	default:
		own := reflect.New(v.Type().Elem())
		own.Elem().Set(v.Elem())
		v.Set(own)
		r.read(own.Elem(), tag)
	}
}

// link points v at the content's entry with an id, which it finds in the table of v's type.
func (r *Reader) link(v reflect.Value, id def.ID) {
	named, _ := v.Interface().(*def.Card)
	for field, table := range reflect.ValueOf(r.Content).Elem().Fields() {
		if field.Type.Kind() != reflect.Map || field.Type.Elem() != v.Type() || !field.IsExported() {
			continue
		}
		entry := reflect.ValueOf(table.Interface().(def.AnyTable).Lookup(id))
		if entry.IsNil() {
			r.Missing(field.Tag.Get("toml"), string(id))
			return
		}
		v.Set(entry)
	}
	if card, ok := v.Interface().(*def.Card); ok && named.Plus && card.Upgraded != nil {
		v.Set(reflect.ValueOf(card.Upgraded))
	}
}

// bounded is Within for a field, whose name is looked up only for a fault.
func (r *Reader) bounded(prefix string, tag tags, n, lo, hi int64) bool {
	return n >= lo && n <= hi || r.Within(prefix+tag.name(), n, lo, hi)
}

// Within notes a fault unless n lies from lo to hi, and reports whether it does.
func (r *Reader) Within(what string, n, lo, hi int64) bool {
	return n >= lo && n <= hi || r.Require(false, fmt.Sprintf("%s is %d, not from %d to %d", what, n, lo, hi))
}

func (t tags) name() string {
	name, _, _ := strings.Cut(t.field.Get("json"), ",")
	return name
}

func bound(tag reflect.StructTag, key string, usual int64) int64 {
	if !strings.Contains(string(tag), key) { // as most have none, and parsing is slow
		return usual
	}
	if text := tag.Get(key); text != "" {
		usual, _ = strconv.ParseInt(text, 10, 64) // a test reads every tag
	}
	return usual
}
