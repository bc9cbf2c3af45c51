package state_test

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/state"
	"lodefall/game/internal/statetest"
	"lodefall/game/snapshot"
)

// unstored lists the fields that are left out of a save on purpose.
var unstored = []string{"Battle.Fork", "Playthrough.InRun"}

func writesItself(t reflect.Type) bool {
	return statetest.IsContent(t) || reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]())
}

func TestEveryFieldHasAJSONNameAndSoundTags(t *testing.T) {
	var visit func(typ reflect.Type)
	visit = func(typ reflect.Type) {
		switch kind := typ.Kind(); {
		case writesItself(typ):
		case kind == reflect.Pointer, kind == reflect.Slice, kind == reflect.Array, kind == reflect.Map:
			visit(typ.Elem())
		case kind == reflect.Struct:
			for field := range typ.Fields() {
				name := typ.Name() + "." + field.Name
				checkTags(t, name, field)
				if !slices.Contains(unstored, name) && field.Name != "Tapes" { // a recording holds views, which are not state
					visit(field.Type)
				}
			}
		}
	}
	visit(reflect.TypeFor[snapshot.Playthrough]())
	visit(reflect.TypeFor[snapshot.Profile]())
}

func checkTags(t *testing.T, name string, field reflect.StructField) {
	key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	if !field.IsExported() || key == "" && !field.Anonymous || (key == "-") != slices.Contains(unstored, name) {
		t.Errorf("%s has the JSON name %q", name, key)
	}
	for _, bound := range []string{"min", "max"} {
		text, ok := field.Tag.Lookup(bound)
		bounded := field.Type.Kind() == reflect.Slice || reflect.Zero(field.Type).CanInt()
		if _, err := strconv.Atoi(text); ok && (err != nil || !bounded) {
			t.Errorf("%s cannot have the %s %q", name, bound, text)
		}
	}
	if !slices.Contains([]string{"", "-", "unordered"}, field.Tag.Get("hash")) || !slices.Contains([]string{"", "-"}, field.Tag.Get("check")) {
		t.Errorf("%s has an unknown tag: %s", name, field.Tag)
	}
}

// filler gives every field a value that is not zero. Its choices are counted, and it makes one of them otherwise.
type filler struct {
	c *def.Content
	// odd is the choice to make otherwise, from 1. Changed names its field, and unhashed says that it is under hash:"-".
	odd, choices int
	changed      string
	unhashed     bool
}

func filled[T any](f *filler) *T {
	v := new(T)
	f.fill(reflect.ValueOf(v).Elem(), "", "", false)
	return v
}

// choose returns 1 for the odd choice, and else 0.
func (f *filler) choose(path string, unhashed bool) int {
	if f.choices++; f.choices != f.odd {
		return 0
	}
	f.changed, f.unhashed = path, unhashed
	return 1
}

func (f *filler) fill(v reflect.Value, path string, tag reflect.StructTag, unhashed bool) {
	unhashed = unhashed || tag.Get("hash") == "-"
	if v.Kind() == reflect.Array {
		for i := range v.Len() {
			f.fill(v.Index(i), path, "", unhashed)
		}
		return
	}
	if v.Kind() == reflect.Struct && !writesItself(v.Type()) {
		for field, value := range v.Fields() {
			f.fill(value, path+"."+field.Name, field.Tag, unhashed)
		}
		return
	}
	switch n := f.choose(path, unhashed); {
	case statetest.IsContent(v.Type()):
		v.Set(f.definitions(v.Type())[n])
	case v.Type() == reflect.TypeFor[grid.Set]():
		v.Set(reflect.ValueOf(grid.Of(def.Pos{X: 1}, def.Pos{X: int8(n), Y: def.MaxHeight - 1})))
	case v.Kind() == reflect.Struct:
		_ = json.Unmarshal([]byte(strconv.Itoa(2+n)), v.Addr().Interface()) // Gold or a level
	case v.Kind() == reflect.Pointer && n == 0:
		v.Set(reflect.New(v.Type().Elem()))
		f.fill(v.Elem(), path, "", unhashed)
	case v.Kind() == reflect.Slice:
		least, _ := strconv.Atoi(cmp.Or(tag.Get("min"), "1"))
		v.Set(reflect.MakeSlice(v.Type(), least+n, least+n))
		for i := range v.Len() {
			f.fill(v.Index(i), path, "", unhashed)
		}
	default:
		setPlain(v, n)
	}
}

func setPlain(v reflect.Value, n int) {
	switch {
	case v.CanInt():
		v.SetInt(int64(1 + n))
	case v.Kind() == reflect.Uint64:
		v.SetUint(1<<63 + 1 + uint64(n))
	case v.CanUint():
		v.SetUint(uint64(1 - n))
	case v.Kind() == reflect.Bool:
		v.SetBool(n == 0)
	case v.Kind() == reflect.String:
		v.SetString(strconv.Itoa(n))
	case v.Kind() == reflect.Map:
		v.Set(reflect.ValueOf(map[def.ID]int{"plain": 1 + n}))
	}
}

// definitions returns at least two of a type, though the last may be nil.
func (f *filler) definitions(t reflect.Type) (all []reflect.Value) {
	hook, other := &f.c.Parts["frost"].Hooks[0], &f.c.Statuses["burn"].Hooks[0]
	for _, it := range []reflect.Value{
		reflect.ValueOf(hook), reflect.ValueOf(other), reflect.ValueOf(hook.Effects), reflect.ValueOf(other.Effects), reflect.ValueOf(f.c.Cards["strike"].Upgraded),
	} {
		if it.Type() == t {
			all = append(all, it)
		}
	}
	for field, table := range reflect.ValueOf(f.c).Elem().Fields() {
		if field.IsExported() && table.Kind() == reflect.Map && field.Type.Elem() == t {
			all = append(all, table.MapIndex(slices.MinFunc(table.MapKeys(), func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) })))
		}
	}
	return append(all, reflect.Zero(t))
}

func checkStored[T any](t *testing.T, c *def.Content, live *T) {
	t.Helper()
	var stored T
	data, err := json.Marshal(live)
	if err == nil {
		err = json.Unmarshal(data, &stored)
	}
	r := state.Reader{Content: c}
	if stored = state.Read(&r, stored); err != nil || r.Err() != nil {
		t.Fatal(err, r.Err())
	}
	if d := statetest.Diff(&stored, live); d != "" {
		t.Errorf("after a save, %T%s", stored, d)
	}
}

func TestEveryFieldSurvivesASave(t *testing.T) {
	c := contenttest.Rules(t, camp)
	run, playthrough := filled[state.Run](&filler{c: c}), filled[progress.Playthrough](&filler{c: c})
	run.Battle.Fork, playthrough.InRun = state.Fork{}, false
	run.Undo = nil // it holds a moment, which is read by itself
	checkStored(t, c, run)
	checkStored(t, c, playthrough)
}

func checkHash[T state.Battle | state.Dive](t *testing.T, c *def.Content) {
	usual := &filler{c: c}
	want := state.Hash(filled[T](usual))
	if state.Hash(filled[T](&filler{c: c})) != want {
		t.Errorf("two of %T that are alike hash differently", *new(T))
	}
	for odd := 1; odd <= usual.choices; odd++ {
		f := &filler{c: c, odd: odd}
		if same := state.Hash(filled[T](f)) == want; same != f.unhashed {
			t.Errorf("changing %T%s leaves the hash as it was: %v", *new(T), f.changed, same)
		}
	}
}

func TestTheHashTakesInEveryFieldThatIsNotLeftOut(t *testing.T) {
	c := contenttest.Rules(t, camp)
	checkHash[state.Battle](t, c)
	checkHash[state.Dive](t, c)
}

func TestTheHashKnowsWhereOrderMatters(t *testing.T) {
	a, b := new(def.Card), new(def.Card)
	for what, c := range map[string]struct {
		x, y state.Battle
		same bool
	}{
		"discards":         {state.Battle{Discard: []*def.Card{a, b}}, state.Battle{Discard: []*def.Card{b, a}}, true},
		"pairs of them":    {state.Battle{Discard: []*def.Card{a, a}}, state.Battle{Discard: []*def.Card{b, b}}, false},
		"the draw pile":    {state.Battle{Draw: []*def.Card{a, b}}, state.Battle{Draw: []*def.Card{b, a}}, false},
		"a card's pile":    {state.Battle{Hand: []*def.Card{a}}, state.Battle{Draw: []*def.Card{a}}, false},
		"an emptied stack": {state.Battle{Stack: []state.Frame{{Next: 1}}[:0]}, state.Battle{}, true},
	} {
		if same := state.Hash(&c.x) == state.Hash(&c.y); same != c.same {
			t.Errorf("%s: the hashes are the same: %v", what, same)
		}
	}
}

// camp has an entry of each kind that a save can name and the rules' content lacks.
const camp = `
	flag.owed = {}
	unlock.veteran = { price = 1, kits = ["veteran"] }`
