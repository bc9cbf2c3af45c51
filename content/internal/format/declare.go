package format

import (
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"

	"lodefall/content/spelling"
	"lodefall/game/def"
)

// mention is an id that was named before its entry was met.
type mention struct {
	entry     *def.Entry
	kind, key string
	fail      func(key, message string)
}

// declare returns a pointer to an entry. It makes an empty one if the id is new, so that a file need not wait for the others.
func (d *Decoder) declare(kind, id string) reflect.Value {
	v := d.find(kind, id)
	if !v.IsValid() {
		f := Root().Field(kind)
		v = reflect.New(f.Shape.Elem.Type)
		head(v).ID = def.ID(id)
		f.Of(d.content).SetMapIndex(reflect.ValueOf(def.ID(id)), v)
		if d.declared++; d.declared > MaxEntries {
			d.fail("the folder names more than the limit of %d entries", MaxEntries)
		}
	}
	return v
}

// Finish ends a mod, and tells of the ids that it named but did not bring in.
func (d *Decoder) Finish() {
	d.mentions = slices.DeleteFunc(d.mentions, func(m mention) bool { return d.defined[m.entry] })
	for _, m := range d.mentions {
		Root().Field(m.kind).Of(d.content).SetMapIndex(reflect.ValueOf(m.entry.ID), reflect.Value{})
	}
	for _, m := range d.mentions {
		if !d.Partial && !d.GaveUp() {
			d.failures++
			m.fail(m.key, fmt.Sprintf("there is no %s %.40q%s", m.kind, m.entry.ID, spelling.Suggest(string(m.entry.ID), d.near.Others(m.kind, m.entry.ID))))
		}
	}
	if d.mentions = nil; !d.GaveUp() {
		d.declared = 0
	}
}

// Defined visits the entries that have been decoded, in no order.
func (d *Decoder) Defined() iter.Seq[*def.Entry] { return maps.Keys(d.defined) }

func head(pointer reflect.Value) *def.Entry {
	e, _ := reflect.TypeAssert[def.Definition](pointer)
	return e.Head()
}

func (d *Decoder) find(kind, id string) reflect.Value {
	return Root().Field(kind).Of(d.content).MapIndex(reflect.ValueOf(def.ID(id)))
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
	if next, ok := d.successor(s.Kind, id); ok {
		if !d.Inherit(d.key(), s.Kind+"."+next) {
			return
		}
		id = next
		delete(table, "examples") // They tell of the entry that is gone.
	}
	v := d.declare(s.Kind, id)
	isNew := !d.defined[head(v)]
	d.defined[head(v)] = true
	d.Met(s.Kind + "." + id)
	switch {
	case !d.Mod:
	case !isNew && isWhole(s, table):
		d.Warn(d.key(), fmt.Sprintf("this reads as a new %s, but %q exists, and is changed by it; choose another id, or give only what differs", s.Kind, id))
	case isNew && isFragment(s, table):
		if nearest, near := spelling.Nearest(id, d.near.Others(s.Kind, def.ID(id))); near {
			d.fail("this is a new %s, and not a whole one; did you mean to change %q?", s.Kind, nearest)
			return
		}
	}
	d.record(s, v.Elem(), table, isNew)
}

// isFragment reports whether a table reads as a change to an entry, not as a new one with a key forgotten.
func isFragment(s *Shape, table map[string]any) bool {
	given, lacking := 0, 0
	for _, f := range s.Fields {
		edits, _ := table[f.Key].(map[string]any)
		switch {
		case f.Shape.Form == List && len(edits) > 0 && edits[Add] == nil && edits[Remove] == nil:
			return true
		case f.Required && table[f.Key] == nil:
			lacking++
		case f.Required:
			given++
		}
	}
	return lacking >= max(given, 1)
}

// isWhole reports whether a table reads as a new entry: it needs nothing, edits no list, and says what it does and more.
func isWhole(s *Shape, table map[string]any) bool {
	given, does := 0, false
	for _, f := range s.Fields {
		value, form := table[f.Key], f.Shape.Form
		if _, edits := value.(map[string]any); f.Required && value == nil || form == List && edits {
			return false
		}
		if value != nil && form != Optional && f.Key != "examples" {
			given, does = given+1, does || f.Required || form == List || form == Stats || form == Record
		}
	}
	return does && given > 1
}
