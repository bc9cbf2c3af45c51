package format

import (
	"encoding/binary"
	"reflect"

	"lodefall/game/def"
)

// Unpack returns the content that [Pack] wrote under the same [Layout], and its entries. Their text is part of packed, not a copy.
func Unpack(packed string) (*def.Content, []*def.Entry) {
	c := &def.Content{}
	content, u := reflect.ValueOf(c).Elem(), unpacker{rest: packed}
	var entries []*def.Entry
	var shapes []*Shape
	for _, f := range Root().Fields {
		if !f.HoldsEntries() {
			continue
		}
		n := u.number()
		table, all := reflect.MakeMapWithSize(f.Shape.Type, n), reflect.MakeSlice(reflect.SliceOf(f.Shape.Elem.Type), n, n)
		f.Of(content).Set(table)
		for i := range n {
			v := all.Index(i).Addr()
			e := head(v)
			e.ID = def.ID(u.text())
			table.SetMapIndex(reflect.ValueOf(&e.ID).Elem(), v)
			u.entries, entries, shapes = append(u.entries, v), append(entries, e), append(shapes, f.Shape.Elem)
		}
	}
	for i, v := range u.entries {
		u.value(shapes[i], v.Elem())
	}
	u.value(Root(), content)
	return c, entries
}

type unpacker struct {
	rest    string
	entries []reflect.Value
}

func (u *unpacker) number() int {
	n, size := binary.Varint([]byte(u.rest[:min(len(u.rest), binary.MaxVarintLen64)]))
	u.rest = u.rest[size:]
	return int(n)
}

func (u *unpacker) text() (text string) {
	n := u.number()
	text, u.rest = u.rest[:n], u.rest[n:]
	return text
}

func (u *unpacker) value(s *Shape, v reflect.Value) {
	switch s.Form {
	case Number:
		v.SetInt(int64(u.number()))
	case Word:
		v.SetUint(uint64(u.number()))
	case Text:
		v.SetString(u.text())
	case Flag:
		v.SetBool(true)
	case Reference:
		v.Set(u.entries[u.number()])
	case Optional:
		v.Set(reflect.New(s.Elem.Type))
		u.value(s.Elem, v.Elem())
	case Stats:
		for i := range v.Len() {
			v.Index(i).SetInt(int64(u.number()))
		}
	case List:
		n := u.number()
		v.Set(reflect.MakeSlice(s.Type, n, n))
		for i := range n {
			u.value(s.Elem, v.Index(i))
		}
	case Keyed:
		v.Set(reflect.MakeMap(s.Type))
		for range u.number() {
			key, elem := reflect.New(s.Type.Key()).Elem(), reflect.New(s.Elem.Type).Elem()
			u.value(keyOf(s), key)
			u.value(s.Elem, elem)
			v.SetMapIndex(key, elem)
		}
	case Record, Setting:
		for i := u.number(); i != endOfRecord; i = u.number() {
			u.value(s.Fields[i].Shape, s.Fields[i].Of(v))
		}
	case Fraction:
	}
}
