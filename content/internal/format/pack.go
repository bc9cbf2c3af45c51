package format

import (
	"encoding/binary"
	"fmt"
	"io"
	"reflect"
	"slices"

	"lodefall/game/def"
)

// Packed content is what a [Decoder] made, as numbers and text in the order of the shapes: the ids
// of each kind, then every value. It holds no keys, so it is good only for the same [Layout].

// Layout writes all that packed content depends on: the keys, forms and words of every shape.
func Layout(w io.Writer) {
	var out []byte
	seen := map[*Shape]bool{nil: true}
	var write func(s *Shape)
	write = func(s *Shape) {
		if seen[s] {
			return
		}
		seen[s], out = true, append(out, byte(s.Form))
		for _, word := range s.Words {
			out = appendText(out, word)
		}
		for _, f := range s.Fields {
			out = appendText(appendText(out, f.Key), f.Shape.Type.String())
			write(f.Shape)
		}
		_, _ = w.Write(out) // Hashes never fail.
		out = out[:0]
		write(s.Elem)
	}
	write(Root())
}

// Pack appends decoded content to out, without its examples.
func Pack(out []byte, c *def.Content) []byte {
	content := reflect.ValueOf(c).Elem()
	p := packer{out: out, places: map[*def.Entry]int{}}
	for _, f := range Root().Fields {
		if f.HoldsEntries() {
			ids := sortedIDs(f.Of(content))
			p.number(len(ids))
			for _, id := range ids {
				p.out = appendText(p.out, id)
			}
		}
	}
	for e := range Entries(c) {
		p.places[e.Entry] = len(p.places)
	}
	for e := range Entries(c) {
		p.value(e.Shape, e.Value)
	}
	p.value(Root(), content)
	return p.out
}

type packer struct {
	out    []byte
	places map[*def.Entry]int
}

func appendText(out []byte, text string) []byte {
	return append(binary.AppendVarint(out, int64(len(text))), text...)
}

func (p *packer) number(n int) { p.out = binary.AppendVarint(p.out, int64(n)) }

func (p *packer) value(s *Shape, v reflect.Value) {
	switch s.Form {
	case Number:
		p.number(int(v.Int()))
	case Word:
		p.number(int(v.Uint()))
	case Text:
		p.out = appendText(p.out, v.String())
	case Flag: // only one that is true is written
	case Reference:
		p.number(p.places[head(v)])
	case Optional:
		p.value(s.Elem, v.Elem())
	case Stats:
		for i := range v.Len() {
			p.number(int(v.Index(i).Int()))
		}
	case List:
		p.number(v.Len())
		for i := range v.Len() {
			p.value(s.Elem, v.Index(i))
		}
	case Keyed:
		p.table(s, v)
	case Record, Setting:
		for i, f := range s.Fields {
			if field := f.Of(v); !field.IsZero() && !f.HoldsEntries() && field.Type() != reflect.TypeFor[[]def.Example]() {
				p.number(i)
				p.value(f.Shape, field)
			}
		}
		p.number(endOfRecord)
	case Fraction:
		panic(fmt.Sprintf("content cannot hold a %v", s.Type))
	}
}

const endOfRecord = -1

func (p *packer) table(s *Shape, v reflect.Value) {
	p.number(v.Len())
	var keys []reflect.Value
	if s.Words == nil {
		for _, id := range sortedIDs(v) {
			keys = append(keys, reflect.ValueOf(def.ID(id)))
		}
	} else {
		keys = slices.SortedFunc(v.Seq(), func(a, b reflect.Value) int { return int(a.Uint()) - int(b.Uint()) })
	}
	for _, key := range keys {
		p.value(keyOf(s), key)
		p.value(s.Elem, v.MapIndex(key))
	}
}

func keyOf(table *Shape) *Shape {
	if table.Words == nil {
		return &Shape{Form: Text}
	}
	return &Shape{Form: Word}
}
