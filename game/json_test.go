package game_test

import (
	"encoding"
	"encoding/json"
	"reflect"
	"testing"

	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// A closed set that is marked "no JSON" would be written as a number, which changes meaning when a value is added.
func TestClosedSetsAreWrittenByName(t *testing.T) {
	seen := map[reflect.Type]bool{}
	var visit func(typ reflect.Type)
	visit = func(typ reflect.Type) {
		if seen[typ] || typ.Implements(reflect.TypeFor[json.Marshaler]()) && typ.Kind() != reflect.Struct {
			return
		}
		seen[typ] = true
		switch typ.Kind() {
		case reflect.Uint8:
			if !typ.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
				t.Errorf("%v is written as a number", typ)
			}
		case reflect.Struct:
			for field := range typ.Fields() {
				if field.IsExported() && field.Tag.Get("json") != "-" {
					visit(field.Type)
				}
			}
		case reflect.Map:
			visit(typ.Key())
			visit(typ.Elem())
		case reflect.Pointer, reflect.Slice, reflect.Array:
			visit(typ.Elem())
		default:
		}
	}
	visit(reflect.TypeFor[snapshot.Playthrough]()) // its recordings hold commands, events and views
	visit(reflect.TypeFor[snapshot.Profile]())
	visit(reflect.TypeFor[view.Compendium]())
}
