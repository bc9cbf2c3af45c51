package saves

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"unicode"

	"lodefall/game/def"
)

// A few megabytes of "{}," would decode into gigabytes, so JSON is weighed
// first. Its weight estimates, in bytes, the memory and the work of decoding it.
// The longest runs weigh about a quarter of what a recording may.
const (
	maxDocumentWeight  = 48 << 20
	maxRecordingWeight = 96 << 20

	maxDepth = 64
	// maxList leaves room for the stash of thousands of runs.
	maxList = 100_000
	// maxObjects bounds a migration, which makes a map of each.
	maxObjects = 200_000

	documentWeight = 4 << 10
	valueWeight    = 32
	// runeWeight is that of an escape or a byte beyond ASCII, which are looked at one by one.
	runeWeight = 16
	// entryWeight is that of a key that is no field's, as in a map.
	entryWeight = 256
)

var errTooHeavy = errors.New("it holds far more than any game does")

// load is the estimated cost of decoding some JSON.
type load struct{ weight, objects int }

// checkWeight refuses a document that is too much to decode.
func checkWeight(data []byte) error {
	l, err := weigh(data)
	if err == nil && (l.weight > maxDocumentWeight || l.objects > maxObjects) {
		return errTooHeavy
	}
	return err
}

// weigh allocates nothing. It leaves text that is not JSON for the decoder to refuse.
func weigh(data []byte) (l load, err error) {
	// level is an open list or object. Size is that of its items, or of its latest key's value.
	type level struct {
		list         bool
		size, length int
	}
	var levels [maxDepth + 1]level
	var text []byte // the latest string
	depth, sizes := 0, fieldSizes()
	for i := 0; i < len(data) && l.weight <= maxRecordingWeight; i++ {
		switch in := &levels[depth]; data[i] {
		case '"':
			start := i + 1
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i, l.weight = i+1, l.weight+runeWeight
				} else if data[i] >= unicode.MaxASCII {
					l.weight += runeWeight
				}
			}
			text = data[start:min(i, len(data))]
		case ':':
			var known bool
			if in.size, known = sizes.of(text); !known {
				l.weight += in.size
			}
			if i+1 == len(data) || data[i+1] < '0' || data[i+1] > '9' { // a number names nothing
				l.weight += sizes.named[string(text)]
			}
			l.weight, text = l.weight+valueWeight, nil
		case '{', '[':
			if depth == 0 {
				l.weight += documentWeight
			}
			if depth++; depth > maxDepth {
				return l, fmt.Errorf("it is nested more than %d deep", maxDepth)
			}
			levels[depth] = level{list: data[i] == '[', size: in.size}
			if l.weight += valueWeight + in.size; data[i] == '{' {
				l.objects++
			}
		case '}', ']':
			depth = max(depth-1, 0)
		case ',':
			if !in.list {
				continue
			}
			if in.length++; in.length >= maxList {
				return l, fmt.Errorf("it has a list of more than %d items", maxList)
			}
			l.weight += valueWeight + in.size // even a null takes an item's room
		}
	}
	return l, nil
}

// sizes holds, for each key of any document, the size of the largest thing that is decoded under it.
type sizes struct {
	byKey map[string]int
	// named holds the size of the definition that a mere name is decoded into.
	named   map[string]int
	largest int
}

func (s *sizes) of(key []byte) (size int, known bool) {
	if size, known = s.byKey[string(key)]; known {
		return size, true
	}
	for _, c := range key {
		if c == '\\' || c > 'z' || 'A' <= c && c <= 'Z' { // the decoder may take it for any field
			return s.largest, false
		}
	}
	return entryWeight, false
}

var fieldSizes = sync.OnceValue(func() *sizes {
	s, seen := &sizes{byKey: map[string]int{}, named: map[string]int{}}, map[reflect.Type]bool{}
	var visit func(key string, t reflect.Type)
	visit = func(key string, t reflect.Type) {
		s.byKey[key], s.largest = max(s.byKey[key], int(t.Size())), max(s.largest, int(t.Size()))
		switch kind := t.Kind(); {
		case t == reflect.TypeFor[def.Script](), t == reflect.TypeFor[*def.Hook](), t.Implements(reflect.TypeFor[def.Definition]()):
			size := int(t.Elem().Size())
			s.byKey[key], s.named[key], s.largest = max(s.byKey[key], size), max(s.named[key], size), max(s.largest, size)
		case kind == reflect.Pointer, kind == reflect.Slice, kind == reflect.Array, kind == reflect.Map:
			visit(key, t.Elem())
		case kind == reflect.Struct && !seen[t]:
			seen[t] = true
			for field := range t.Fields() {
				name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				if name == "" {
					name = strings.ToLower(field.Name)
				}
				visit(name, field.Type)
			}
		}
	}
	for _, doc := range []document{new(slotDocument), new(profileDocument), new(historyDocument), new(stepsDocument)} {
		visit("", reflect.TypeOf(doc))
	}
	return s
})
