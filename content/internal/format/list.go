package format

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
)

// The keys of a table that edits a list. Its other keys are places in the list, from 1.
const (
	Add    = "add"
	Remove = "remove"
)

// Item bounds the items of a list, as the list's own bounds are of its length.
var Item = &Field{Min: -MaxNumber, Max: MaxNumber}

// list decodes a list, or a table of edits to the list that is there.
func (d *Decoder) list(s *Shape, f *Field, v reflect.Value, value any) bool {
	var whole bool
	if edits, ok := value.(map[string]any); ok {
		whole = d.edit(s, v, edits)
	} else {
		d.noteSet()
		v.Set(reflect.MakeSlice(s.Type, 0, 0))
		whole = d.add(s, v, value)
	}
	switch n := v.Len(); {
	case n > f.Max:
		v.SetLen(f.Max)
		d.fail("expected at most %d in the list, found %d", f.Max, n)
	case n < f.Min && whole:
		d.fail("expected at least %d in the list, found %d", f.Min, n)
	}
	return true
}

func items(value any) (items []any, ok bool) {
	if tables, ok := value.([]map[string]any); ok {
		for _, table := range tables {
			items = append(items, table)
		}
		return items, true
	}
	items, ok = value.([]any)
	return items, ok
}

// add appends a list's items to v, and reports whether all could be read.
func (d *Decoder) add(s *Shape, v reflect.Value, value any) bool {
	list, whole := items(value)
	if !whole {
		return d.expected("a list in [ ]", value)
	}
	if len(list) > MaxItems {
		return d.fail("the list is longer than the limit of %d", MaxItems)
	}
	d.inList++
	v.Grow(len(list))
	for i, item := range list {
		d.enter(strconv.Itoa(i + 1))
		n := v.Len()
		v.SetLen(n + 1)
		v.Index(n).SetZero()
		if !d.value(s.Elem, Item, v.Index(n), item) {
			v.SetLen(n)
			whole = false
		}
		d.leave()
	}
	d.inList--
	return whole
}

// edit changes items by their places, then removes, then adds.
func (d *Decoder) edit(s *Shape, v reflect.Value, edits map[string]any) bool {
	for _, key := range slices.Sorted(maps.Keys(edits)) {
		if key == Add || key == Remove || d.GaveUp() {
			continue
		}
		place, err := strconv.Atoi(key)
		if err != nil {
			return d.fail("expected a list in [ ], or the edits add, remove and a place from 1; found the key %q", key)
		}
		d.enter(key)
		if d.holds(v, place) {
			d.value(s.Elem, Item, v.Index(place-1), edits[key])
		}
		d.leave()
	}
	if value := edits[Remove]; value != nil {
		d.enter(Remove)
		d.remove(s, v, value)
		d.leave()
	}
	if value := edits[Add]; value != nil {
		d.enter(Add)
		defer d.leave()
		return d.add(s, v, value)
	}
	return true
}

func (d *Decoder) holds(v reflect.Value, place int) bool {
	return place >= 1 && place <= v.Len() || d.fail("there is no place %d: the list has %d, counted from 1", place, v.Len())
}

// ByPlace reports whether the items of a list are removed by their places, not by their values.
func (s *Shape) ByPlace() bool { return s.Elem.Form == Record || s.Elem.Form == List }

func (d *Decoder) remove(s *Shape, v reflect.Value, value any) {
	list, ok := items(value)
	if !ok || len(list) > MaxItems {
		d.expected(fmt.Sprintf("a list of at most %d in [ ]", MaxItems), value)
		return
	}
	gone := make([]bool, v.Len())
	d.inList++
	for i, item := range list {
		d.enter(strconv.Itoa(i + 1))
		if s.ByPlace() && !d.GaveUp() {
			d.markPlace(v, gone, item)
		} else {
			d.markValue(s, v, gone, item)
		}
		d.leave()
	}
	d.inList--
	kept := reflect.MakeSlice(s.Type, 0, v.Len())
	for i := range gone {
		if !gone[i] {
			kept = reflect.Append(kept, v.Index(i))
		}
	}
	v.Set(kept)
}

func (d *Decoder) markPlace(v reflect.Value, gone []bool, item any) {
	if place, ok := item.(int64); !ok {
		d.expected("a place in the list, counted from 1", item)
	} else if d.holds(v, int(place)) {
		gone[place-1] = true
	}
}

// markValue marks one copy of an item, so that a deck can lose one Strike of several.
func (d *Decoder) markValue(s *Shape, v reflect.Value, gone []bool, item any) {
	unwanted := reflect.New(s.Elem.Type).Elem()
	if !d.value(s.Elem, Item, unwanted, item) {
		return
	}
	for i := range gone {
		if !gone[i] && v.Index(i).Equal(unwanted) {
			gone[i] = true
			return
		}
	}
	d.Warn(d.key(), describe(item)+" is not in the list, so nothing is removed")
}
