package format

import (
	"iter"
	"reflect"

	"lodefall/game/def"
)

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
