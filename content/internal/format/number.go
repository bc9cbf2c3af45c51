package format

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"lodefall/content/spelling"
	"lodefall/game/def"
)

// cursor is a value of the content, with the field that bounds it.
type cursor struct {
	shape *Shape
	field *Field
	value reflect.Value
}

// FindNumber returns the number at a dotted key, and the bounds that a mod must keep it in.
func FindNumber(c *def.Content, key string) (value, least, most int, err error) {
	at := cursor{Root(), nil, reflect.ValueOf(c).Elem()}
	for part := range strings.SplitSeq(key, ".") {
		if at, err = at.enter(part); err != nil {
			return 0, 0, 0, err
		}
		if at.shape.Form == Optional {
			if at.value.IsNil() {
				return 0, 0, 0, fmt.Errorf("%q is not set, so there is nothing to start from; give it a value in a mod", part)
			}
			at.shape, at.value = at.shape.Elem, at.value.Elem()
		}
	}
	if t, ok := reflect.TypeAssert[def.Tunable](at.value); ok {
		return t.Value, t.Min, t.Max, nil
	}
	if at.shape.Form != Number {
		return 0, 0, 0, errors.New("this is not a number")
	}
	return int(at.value.Int()), at.field.Min, at.field.Max, nil
}

func (at cursor) enter(key string) (cursor, error) {
	s, v := at.shape, at.value
	word := slices.Index(s.Words, key)
	switch {
	case s.Form == Record:
		if f := s.Field(key); f != nil {
			return cursor{f.Shape, f, f.Of(v)}, nil
		}
		return at, fmt.Errorf("unknown key %.40q%s", key, spelling.Suggest(key, s.Keys()))
	case s.Form == List:
		if place, _ := strconv.Atoi(key); place >= 1 && place <= v.Len() && key == strconv.Itoa(place) {
			return cursor{s.Elem, Item, v.Index(place - 1)}, nil
		}
		return at, fmt.Errorf("there is no place %.40q: the list has %d, counted from 1", key, v.Len())
	case s.Form == Keyed && s.Words == nil:
		if found := v.MapIndex(reflect.ValueOf(def.ID(key))); found.IsValid() {
			return cursor{s.Elem, nil, found.Elem()}, nil
		}
		return at, fmt.Errorf("there is no %s %.40q%s", s.Elem.Kind, key, spelling.Suggest(key, sortedIDs(v)))
	case s.Form == Reference:
		return at, fmt.Errorf("the key before %.40q names a %s, whose figures stand under %[2]s.ID", key, s.Elem.Kind)
	case s.Form != Stats && s.Form != Keyed:
		return at, fmt.Errorf("the key ends before %.40q", key)
	case word < 0:
		return at, fmt.Errorf("unknown key %.40q%s", key, spelling.Suggest(key, s.Words))
	case s.Form == Stats:
		return cursor{&Shape{Form: Number}, &Field{Min: -MaxStat, Max: MaxStat}, v.Index(word)}, nil
	}
	if found := v.MapIndex(reflect.ValueOf(word).Convert(s.Type.Key())); found.IsValid() {
		return cursor{s.Elem, nil, found}, nil
	}
	return at, fmt.Errorf("%q is not set", key)
}
