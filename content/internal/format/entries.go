package format

import (
	"iter"
	"reflect"
	"slices"

	"lodefall/game/def"
)

// Entry is a definition of any kind.
type Entry struct {
	*def.Entry
	Shape *Shape
	// Value is the whole struct, which can be set.
	Value reflect.Value
}

// Key returns where the entry stands, such as "card.shove".
func (e Entry) Key() string { return e.Shape.Kind + "." + string(e.ID) }

// Entries visits every entry, by kind and then by id.
func Entries(c *def.Content) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for _, f := range Root().Fields {
			if !f.HoldsEntries() {
				continue
			}
			table := f.Of(reflect.ValueOf(c).Elem())
			for _, id := range sortedIDs(table) {
				if v := table.MapIndex(reflect.ValueOf(def.ID(id))); !yield(Entry{head(v), f.Shape.Elem, v.Elem()}) {
					return
				}
			}
		}
	}
}

// References visits each entry that a value names, outside its examples.
func References(s *Shape, v reflect.Value, visit func(Entry)) {
	switch {
	case s.Form == Reference && !v.IsNil():
		visit(Entry{head(v), s.Elem, v.Elem()})
	case s.Form == Optional && !v.IsNil():
		References(s.Elem, v.Elem(), visit)
	case s.Form == List && s.Elem.Type != reflect.TypeFor[def.Example]():
		for i := range v.Len() {
			References(s.Elem, v.Index(i), visit)
		}
	case s.Form == Record:
		for _, f := range s.Fields {
			References(f.Shape, f.Of(v), visit)
		}
	}
}

// Candidates lists the ids that a wrong one may have been meant as, until so many have been searched that it would hold up the report.
type Candidates struct {
	Content  *def.Content
	searched int
}

// Others returns the ids of a kind, but for one.
func (c *Candidates) Others(kind string, but def.ID) (ids []string) {
	const most = 50000
	if c.searched > most {
		return nil
	}
	ids = sortedIDs(Root().Field(kind).Of(reflect.ValueOf(c.Content).Elem()))
	ids = slices.DeleteFunc(ids, func(id string) bool { return id == string(but) })
	c.searched += len(ids)
	return ids
}

func sortedIDs(table reflect.Value) (ids []string) {
	for id := range table.Seq() {
		ids = append(ids, id.String())
	}
	slices.Sort(ids)
	return ids
}

// Settings visits each tunable and switch, as a value that can be set, by a key such as "battle.energy".
func Settings(t *def.Tuning) iter.Seq2[string, reflect.Value] {
	return func(yield func(string, reflect.Value) bool) {
		for _, group := range Root().Field("tuning").Shape.Fields {
			for _, f := range group.Shape.Fields {
				if !yield(group.Key+"."+f.Key, f.Of(group.Of(reflect.ValueOf(t).Elem()))) {
					return
				}
			}
		}
	}
}
