package format

import (
	"fmt"
	"reflect"
	"slices"

	"lodefall/game/def"
	"lodefall/internal/spelling"
)

// Declare makes an empty entry for each new id in a file, so that any file can
// name it, and returns the keys of all the file's entries, such as "card.shove".
func (d *Decoder) Declare(file map[string]any) (keys []string) {
	for kind, value := range file {
		if f := Root().Field(kind); f == nil || !f.HoldsEntries() {
			continue
		}
		entries, _ := value.(map[string]any)
		for id, body := range entries {
			if _, ok := body.(map[string]any); ok {
				keys = append(keys, kind+"."+id)
				d.declare(kind, id)
			}
		}
	}
	return keys
}

// declare returns a pointer to an entry, which it makes if the id is new.
func (d *Decoder) declare(kind, id string) reflect.Value {
	v := d.find(kind, id)
	if !v.IsValid() {
		f := Root().Field(kind)
		v = reflect.New(f.Shape.Elem.Type)
		head(v).ID, d.defined[head(v)] = def.ID(id), false
		f.Of(d.content).SetMapIndex(reflect.ValueOf(def.ID(id)), v)
	}
	return v
}

// Resolved reports whether every id that was declared has had its entry decoded.
func (d *Decoder) Resolved() bool {
	for _, defined := range d.defined {
		if !defined {
			return false
		}
	}
	return true
}

func head(pointer reflect.Value) *def.Entry {
	e, _ := reflect.TypeAssert[entry](pointer)
	return e.Head()
}

func (d *Decoder) find(kind, id string) reflect.Value {
	return Root().Field(kind).Of(d.content).MapIndex(reflect.ValueOf(def.ID(id)))
}

func (d *Decoder) ids(kind string) (ids []string) {
	for _, id := range Root().Field(kind).Of(d.content).MapKeys() {
		ids = append(ids, id.String())
	}
	slices.Sort(ids)
	return ids
}

func (d *Decoder) entry(s *Shape, id string, value any) {
	table, ok := value.(map[string]any)
	if !ok {
		d.expected(fmt.Sprintf("a table under [%s.some_name]", s.Kind), value)
		return
	}
	if !isID(id) {
		d.fail("an id is up to %d of a-z, 0-9 and _, found %q", MaxID, id)
	}
	v := d.declare(s.Kind, id)
	isNew := !d.defined[head(v)]
	d.defined[head(v)] = true
	if isNew && d.Mod && isFragment(s, table) {
		others := slices.DeleteFunc(d.ids(s.Kind), func(other string) bool { return other == id })
		if nearest, near := spelling.Nearest(id, others); near {
			d.fail("this is a new %s, and not a whole one; did you mean to change %q?", s.Kind, nearest)
		}
	}
	d.record(s, v.Elem(), table, isNew)
}

// isFragment reports whether a table lacks so much that it reads as a change to an entry, not as a new one with a key forgotten.
func isFragment(s *Shape, table map[string]any) bool {
	given, lacking := 0, 0
	for _, f := range s.Fields {
		if f.Required && table[f.Key] == nil {
			lacking++
		} else if f.Required {
			given++
		}
	}
	return lacking >= max(given, 1)
}
