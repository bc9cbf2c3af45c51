package format

import (
	"math"
	"reflect"
)

// DecodeTable reads a table that is no content into a struct, by the same tags and with the same messages.
// The table stands at [kind.name], and fail is told of each mistake by its whole key.
func DecodeTable[T any](kind, name string, table any, fail func(key, message string)) (decoded T) {
	d := &Decoder{Fail: fail, Warn: fail, path: []string{kind, name}}
	d.table(shapes{}.of(reflect.TypeFor[T]()), reflect.ValueOf(&decoded).Elem(), table)
	return decoded
}

func (d *Decoder) fraction(v reflect.Value, value any) bool {
	if whole, ok := value.(int64); ok {
		value = float64(whole)
	}
	n, ok := value.(float64)
	if !ok || math.IsNaN(n) || math.IsInf(n, 0) {
		return d.expected("a number, such as 8 or 0.35", value)
	}
	v.SetFloat(n)
	return true
}
