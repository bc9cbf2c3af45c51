package bot

import (
	"fmt"
	"hash/fnv"
	"reflect"
	"slices"

	"lodefall/game/def"
)

// Fingerprint sums up the entry's definition and those that it refers to. Names,
// flavour and examples are left out, as are fields that are not set, so a new key changes no fingerprint.
func (e *Entry) Fingerprint() string {
	var p printer
	p.write(e.definition)
	sum := fnv.New32a()
	_, _ = sum.Write(p.text) // a hash never fails
	return fmt.Sprintf("%08x", sum.Sum32())
}

type printer struct {
	text []byte
	// seen holds what has been written, as a card can add itself.
	seen []uintptr
}

func (p *printer) write(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() && !slices.Contains(p.seen, v.Pointer()) {
			p.seen = append(p.seen, v.Pointer())
			p.write(v.Elem())
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			key := field.Tag.Get("toml")
			if field.IsExported() && key != "-" && key != "examples" && key != "text" && field.Type != reflect.TypeFor[def.Entry]() && !value.IsZero() {
				p.text = append(p.text, field.Name...)
				p.write(value)
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			if item := v.Index(i); !item.IsZero() {
				p.text = fmt.Append(p.text, i, ":")
				p.write(item)
			}
		}
	default:
		p.text = fmt.Append(p.text, v)
	}
	p.text = append(p.text, ';')
}
