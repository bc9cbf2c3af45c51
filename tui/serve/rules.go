package serve

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"reflect"
	"slices"
	"strings"
	"sync"

	"lodefall/game/def"
)

// fingerprintCache keeps the fingerprints of the server's content, by its mods.
type fingerprintCache struct {
	mu     sync.Mutex
	byMods map[string]string
}

func (b *fingerprintCache) rulesOf(c *def.Content) string {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.byMods == nil {
		b.byMods = map[string]string{}
	}
	mods := fmt.Sprintf("%q", c.Mods)
	if b.byMods[mods] == "" {
		b.byMods[mods] = fingerprint(c)
	}
	return b.byMods[mods]
}

// fingerprint names the rules that content gives. It goes by what was loaded, so
// a mod's comments, line ends and place on the disk count for nothing.
func fingerprint(c *def.Content) string {
	d := digest{sha256.New(), map[pointer]int{}}
	d.add(reflect.ValueOf(c))
	return hex.EncodeToString(d.Sum(nil)[:8])
}

// ignoredFields are the fields of definitions that cannot change a run: flavour, what only checks a mod, and indexes.
var ignoredFields = []string{"Text", "Formerly", "Examples", "Bench", "scripts", "hooks"}

type digest struct {
	hash.Hash
	// seen numbers what has been added, as definitions refer to each other in circles.
	seen map[pointer]int
}

type pointer struct {
	to reflect.Type
	at uintptr
}

func (d digest) add(v reflect.Value) {
	fmt.Fprint(d, "(")
	defer fmt.Fprint(d, ")")
	switch v.Kind() {
	case reflect.Pointer:
		p := pointer{v.Type(), v.Pointer()}
		if n, ok := d.seen[p]; ok {
			fmt.Fprint(d, "*", n)
		} else if !v.IsNil() {
			d.seen[p] = len(d.seen)
			d.add(v.Elem())
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if !value.IsZero() && !slices.Contains(ignoredFields, field.Name) { // so that a new key that nothing uses changes nothing
				fmt.Fprint(d, field.Name)
				d.add(value)
			}
		}
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		for _, key := range keys {
			d.add(key)
			d.add(v.MapIndex(key))
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			d.add(v.Index(i))
		}
	default:
		fmt.Fprintf(d, "%q", fmt.Sprint(v))
	}
}
