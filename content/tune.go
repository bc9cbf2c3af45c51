package content

import (
	"errors"
	"fmt"
	"reflect"

	"lodefall/content/internal/format"
	"lodefall/content/internal/verify"
	"lodefall/content/spelling"
	"lodefall/game/def"
)

// Tunable is one figure of the rules, as it stands.
type Tunable struct {
	// Key is its place under [tuning], such as "battle.energy".
	Key, About      string
	Value, Min, Max int
	// Switch says that it is off at 0 and on at 1.
	Switch bool
}

// Tunables lists the figures of the rules, group by group.
func Tunables(c *def.Content) []Tunable {
	var all []Tunable
	for key, v := range format.Settings(&c.Tuning) {
		all = append(all, tunable(key, v))
	}
	return all
}

func tunable(key string, v reflect.Value) Tunable {
	if s, ok := reflect.TypeAssert[def.Switch](v); ok {
		t := Tunable{Key: key, About: s.About, Max: 1, Switch: true}
		if s.Value {
			t.Value = 1
		}
		return t
	}
	t, _ := reflect.TypeAssert[def.Tunable](v)
	return Tunable{Key: key, About: t.About, Value: t.Value, Min: t.Min, Max: t.Max}
}

// Tune returns content that differs from c in one figure, and shares its
// entries. It refuses a value that is out of range or that the entries cannot bear.
func Tune(c *def.Content, key string, value int) (*def.Content, error) {
	tuned := *c
	var keys []string
	for k, v := range format.Settings(&tuned.Tuning) {
		if keys = append(keys, k); k != key {
			continue
		}
		switch t := tunable(k, v); {
		case value < t.Min || value > t.Max:
			return nil, fmt.Errorf("%s goes from %d to %d", key, t.Min, t.Max)
		case t.Switch:
			v.FieldByName("Value").SetBool(value == 1)
		default:
			v.FieldByName("Value").SetInt(int64(value))
		}
		var err error
		verify.Tuning(&tuned, func(f verify.Fault) { err = errors.New(f.Message) })
		if err != nil {
			return nil, err
		}
		return &tuned, nil
	}
	return nil, fmt.Errorf("there is no tunable %.40q%s", key, spelling.Suggest(key, keys))
}
