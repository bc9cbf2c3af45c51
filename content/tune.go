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

// BoonTunables lists the figures of the boons. Their keys are whole, such as "boon.keen_edge.stats.flank_damage".
func BoonTunables(c *def.Content) []Tunable {
	var all []Tunable
	for _, b := range c.Boons.Sorted() {
		for key, n := range b.Figures() {
			all = append(all, boonTunable(b, key, *n))
		}
	}
	return all
}

// boonTunable keeps a figure on its side of zero, where it means what it meant.
func boonTunable(b *def.Boon, key string, value int) Tunable {
	const most = 50
	t := Tunable{Key: key, About: "A figure of the boon " + b.Name + ".", Value: value, Min: 1, Max: max(most, value)}
	if value < 0 {
		t.Min, t.Max = min(-most, value), -1
	}
	return t
}

func (t Tunable) check(value int) error {
	if value < t.Min || value > t.Max {
		return fmt.Errorf("%s goes from %d to %d", t.Key, t.Min, t.Max)
	}
	return nil
}

// tuneBoon sets a figure of a boon, which c then shares with no other content.
func tuneBoon(c *def.Content, shared *def.Boon, key string, value int) {
	for k, n := range c.OwnBoon(shared).Figures() {
		if k == key {
			*n = value
		}
	}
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

// Tune returns content that differs from c in one figure, and shares its other
// entries. It refuses a value that is out of range or that the entries cannot bear.
func Tune(c *def.Content, key string, value int) (*def.Content, error) {
	tuned := *c
	var keys []string
	for k, v := range format.Settings(&tuned.Tuning) {
		if keys = append(keys, k); k != key {
			continue
		}
		switch t := tunable(k, v); {
		case t.check(value) != nil:
			return nil, t.check(value)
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
	for _, b := range c.Boons.Sorted() {
		for k, n := range b.Figures() {
			if keys = append(keys, k); k != key {
				continue
			}
			if err := boonTunable(b, k, *n).check(value); err != nil {
				return nil, err
			}
			tuneBoon(&tuned, b, key, value)
			return &tuned, nil
		}
	}
	return nil, fmt.Errorf("there is no tunable %.40q%s", key, spelling.Suggest(key, keys))
}
