package format

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"lodefall/content/spelling"
	"lodefall/game/def"
)

// Decoder lays parsed files over content, one after another. A key that is
// given replaces the value before it, and one that is not leaves it alone.
type Decoder struct {
	// Fail is told of each mistake, with the dotted key where it stands.
	Fail func(key, message string)
	// Warn is told of what may be a mistake.
	Warn func(key, message string)
	// Met is told of each entry, by a key such as "card.shove".
	Met func(key string)
	// Inherit is asked whether a change to a removed entry is made to its successor. Both are keys.
	Inherit func(key, successor string) bool
	// Set, if not nil, is told of each key that is given a value, but for those inside a new list.
	Set func(key string)
	// Partial says that some file could not be read, so that an unknown id proves nothing.
	Partial bool
	// Mod says that the file is a mod's, which may set a tunable but not its range.
	Mod bool

	content reflect.Value
	// defined lacks the entries that have only been named.
	defined  map[*def.Entry]bool
	mentions []mention
	// successors holds the id that the key of a removed entry leads to.
	successors map[string]def.ID
	// declared counts the new ids of this mod.
	declared int
	near     Candidates
	path     []string
	inList   int
	failures int
}

// GaveUp reports whether there were too many mistakes to go on.
func (d *Decoder) GaveUp() bool { return d.failures >= MaxFailures || d.declared > MaxEntries }

// NewDecoder returns a decoder that fills c.
func NewDecoder(c *def.Content) *Decoder {
	d := &Decoder{content: reflect.ValueOf(c).Elem(), defined: map[*def.Entry]bool{}, near: Candidates{Content: c}}
	for _, f := range Root().Fields {
		if f.Shape.Form == Keyed {
			f.Of(d.content).Set(reflect.MakeMap(f.Shape.Type))
		}
	}
	return d
}

// Decode applies a file. [Decoder.Finish] must follow the last of a mod.
func (d *Decoder) Decode(file map[string]any) { d.record(Root(), d.content, file, false) }

func (d *Decoder) key() string      { return strings.Join(d.path, ".") }
func (d *Decoder) enter(key string) { d.path = append(d.path, key) }
func (d *Decoder) leave()           { d.path = d.path[:len(d.path)-1] }

// fail reports a mistake at the current key. It returns false, for its caller to return.
func (d *Decoder) fail(format string, args ...any) bool {
	d.failures++
	d.Fail(d.key(), fmt.Sprintf(format, args...))
	return false
}

func (d *Decoder) expected(what string, found any) bool {
	return d.fail("expected %s, found %s", what, describe(found))
}

func (d *Decoder) noteSet() {
	if d.Set != nil && d.inList == 0 {
		d.Set(d.key())
	}
}

// value decodes one value into v, and reports whether v now holds something of use.
func (d *Decoder) value(s *Shape, f *Field, v reflect.Value, value any) bool {
	if d.GaveUp() {
		return false
	}
	switch s.Form {
	case List:
		return d.list(s, f, v, value)
	case Setting:
		return d.setting(s, v, value)
	case Optional:
		if v.IsNil() {
			v.Set(reflect.New(s.Elem.Type))
		}
		return d.value(s.Elem, f, v.Elem(), value)
	case Record, Stats, Keyed:
		return d.table(s, v, value)
	default:
		d.noteSet()
		return d.scalar(s, f, v, value)
	}
}

func (d *Decoder) table(s *Shape, v reflect.Value, value any) bool {
	table, ok := value.(map[string]any)
	switch {
	case !ok && s.Form == Keyed && s.Elem.Form == Record:
		return d.expected(fmt.Sprintf("tables such as [%s.some_name]", d.path[0]), value)
	case !ok:
		return d.expected("a table, such as { key = value }", value)
	case s.Form == Record:
		// The tables at the top may be spread over several files.
		return d.record(s, v, table, len(d.path) > 1 && v.IsZero())
	}
	for key, value := range table {
		if d.GaveUp() {
			break
		}
		d.enter(key)
		switch {
		case s.Words != nil:
			d.byWord(s, v, key, value)
		case s.Elem.Form == Number:
			d.amount(v, key, value)
		default:
			d.entry(s.Elem, key, value)
		}
		d.leave()
	}
	return true
}

// amount decodes one key of a table of numbers by id.
func (d *Decoder) amount(table reflect.Value, id string, value any) {
	if table.IsNil() {
		table.Set(reflect.MakeMap(table.Type()))
	}
	n := reflect.New(table.Type().Elem()).Elem()
	d.number(n, value, 0, MaxStat)
	table.SetMapIndex(reflect.ValueOf(def.ID(id)), n)
}

// record decodes the keys of a table. One that is new must have those that are required.
func (d *Decoder) record(s *Shape, v reflect.Value, table map[string]any, isNew bool) bool {
	var meant []string
	for key, value := range table {
		if d.GaveUp() {
			return false
		}
		d.enter(key)
		if f := s.byKey[key]; f != nil {
			d.value(f.Shape, f, f.Of(v), value)
		} else {
			d.fail("unknown key %q%s", key, spelling.Suggest(key, s.Keys()))
			if nearest, near := spelling.Nearest(key, s.Keys()); near {
				meant = append(meant, nearest)
			}
		}
		d.leave()
	}
	for _, f := range s.Fields {
		if isNew && f.Required && table[f.Key] == nil && !slices.Contains(meant, f.Key) {
			d.fail("%q is missing: %s", f.Key, f.Doc)
		}
	}
	return true
}

// byWord decodes one key of a table whose keys are a closed set.
func (d *Decoder) byWord(s *Shape, v reflect.Value, word string, value any) {
	i := slices.Index(s.Words, word)
	switch {
	case i < 0:
		d.fail("unknown key %q%s", word, spelling.Suggest(word, s.Words))
	case s.Form == Stats:
		d.noteSet()
		d.number(v.Index(i), value, -MaxStat, MaxStat)
	default:
		key, elem := reflect.ValueOf(i).Convert(s.Type.Key()), reflect.New(s.Elem.Type).Elem()
		if old := v.MapIndex(key); old.IsValid() {
			elem.Set(old)
		}
		d.table(s.Elem, elem, value)
		v.SetMapIndex(key, elem)
	}
}

// setting decodes a tunable or a switch: in full where it is defined, and after that by its value.
func (d *Decoder) setting(s *Shape, v reflect.Value, value any) bool {
	table, full := value.(map[string]any)
	if full && d.Mod {
		if !slices.Equal(slices.Collect(maps.Keys(table)), []string{"value"}) {
			return d.fail("a mod gives only the value, such as %s = %v", d.path[len(d.path)-1], s.Field("value").Of(v))
		}
		value, full = table["value"], false
	}
	if full {
		d.record(s, v, table, v.IsZero())
		value = table["value"]
	}
	d.noteSet()
	f := *s.Field("value")
	if t, ok := reflect.TypeAssert[def.Tunable](v); ok {
		f.Min, f.Max = t.Min, t.Max
	}
	return value != nil && d.scalar(f.Shape, &f, f.Of(v), value)
}

// describe names a value of a parsed file in a message.
func describe(value any) string {
	switch v := value.(type) {
	case string:
		return fmt.Sprintf("the text %.40q", v)
	case map[string]any:
		return "a table"
	case []any, []map[string]any:
		return "a list"
	case float64:
		if v == math.Trunc(v) && math.Abs(v) < 1e9 {
			return fmt.Sprintf("%.1f, which has a decimal point", v)
		}
		return fmt.Sprintf("the fraction %v", v)
	default:
		return fmt.Sprint(v)
	}
}

// DecodeTable reads a table that is no content into a struct, by the same tags and with the same messages.
// The table stands at [kind.name], and fail is told of each mistake by its whole key.
func DecodeTable[T any](kind, name string, table any, fail func(key, message string)) (decoded T) {
	d := &Decoder{Fail: fail, Warn: fail, path: []string{kind, name}}
	d.table(shapes{}.of(reflect.TypeFor[T]()), reflect.ValueOf(&decoded).Elem(), table)
	return decoded
}
