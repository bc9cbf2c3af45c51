package state

import (
	"encoding/binary"
	"hash/maphash"
	"math/bits"
	"reflect"
	"sync"
	"unsafe"

	"lodefall/game/def"
)

// Hash returns a number that is the same for two states of one process that are alike.
// It leaves out a field with the tag hash:"-", and the order of a list with hash:"unordered".
//
// A bot hashes every position that it tries, so the type's layout is worked out once and then read as memory.
func Hash[T Battle | Dive](s *T) uint64 {
	l := diveLayout
	if _, ok := any(s).(*Battle); ok {
		l = battleLayout
	}
	return l().hash(unsafe.Pointer(s), 0)
}

var (
	battleLayout = sync.OnceValue(func() *layout { return layoutOf(reflect.TypeFor[Battle]()) })
	diveLayout   = sync.OnceValue(func() *layout { return layoutOf(reflect.TypeFor[Dive]()) })
	hashSeed     = maphash.MakeSeed()
)

// layout is where a type keeps its plain bytes, without padding, and what it refers to.
type layout struct {
	size  uintptr
	words []word
	refs  []ref
}

// word is eight bytes of a value, of which the mask picks those that count. Its salt tells it from the others.
type word struct {
	at         uintptr
	mask, salt uint64
}

const wordSize = 8

// ref is a string, a slice or a pointer. To is the layout of what it refers to.
type ref struct {
	at        uintptr
	kind      reflect.Kind
	to        *layout
	unordered bool
}

func layoutOf(t reflect.Type) *layout {
	l := &layout{size: t.Size()}
	l.add(t, 0, "")
	if len(l.words)%2 == 1 {
		l.words = append(l.words, word{salt: maphash.Comparable(hashSeed, l.size)}) // it reads nothing, and makes up a pair
	}
	return l
}

func (l *layout) add(t reflect.Type, at uintptr, tag string) {
	switch kind := t.Kind(); {
	case tag == "-":
	case kind == reflect.Struct:
		for field := range t.Fields() {
			l.add(field.Type, at+field.Offset, field.Tag.Get("hash"))
		}
	case kind == reflect.Array:
		for i := range uintptr(t.Len()) {
			l.add(t.Elem(), at+i*t.Elem().Size(), "")
		}
	case kind == reflect.String:
		l.refs = append(l.refs, ref{at: at, kind: kind})
	case (kind == reflect.Slice || kind == reflect.Pointer) && !isContent(t):
		l.refs = append(l.refs, ref{at, kind, layoutOf(t.Elem()), tag == "unordered"})
	default:
		for i := range t.Size() {
			l.addByte(at + i)
		}
	}
}

func (l *layout) addByte(at uintptr) {
	if len(l.words) == 0 || at >= l.words[len(l.words)-1].at+wordSize {
		start := min(at&^(wordSize-1), max(l.size, wordSize)-wordSize) // the last word does not reach past the value
		l.words = append(l.words, word{at: start, salt: maphash.Comparable(hashSeed, at)})
	}
	w := &l.words[len(l.words)-1]
	w.mask |= 0xff << (8 * (at - w.at))
}

// isContent reports whether a type refers to a definition. There is only one of each, so its address stands for it.
func isContent(t reflect.Type) bool {
	return t.Implements(reflect.TypeFor[def.Definition]()) || t == reflect.TypeFor[def.Script]() || t == reflect.TypeFor[*def.Hook]()
}

func (l *layout) hash(p unsafe.Pointer, h uint64) uint64 {
	h = mix(h, l.plain(p))
	for i := range l.refs {
		if r := &l.refs[i]; r.kind != reflect.Slice || len(listAt(unsafe.Add(p, r.at))) > 0 {
			h = r.hash(unsafe.Add(p, r.at), mix(h, uint64(r.at)))
		}
	}
	return h
}

// plain sums up a value's plain bytes. Each pair of words is mixed by itself, so that the processor can do several at once.
func (l *layout) plain(p unsafe.Pointer) (sum uint64) {
	if l.size < wordSize {
		var padded [wordSize]byte
		copy(padded[:], unsafe.Slice((*byte)(p), l.size))
		return binary.LittleEndian.Uint64(padded[:]) & l.words[0].mask
	}
	for w := l.words; len(w) >= 2; w = w[2:] {
		hi, lo := bits.Mul64(w[0].read(p), w[1].read(p))
		sum += hi ^ lo
	}
	return sum
}

func (w *word) read(p unsafe.Pointer) uint64 {
	return binary.LittleEndian.Uint64((*[wordSize]byte)(unsafe.Add(p, w.at))[:])&w.mask ^ w.salt
}

// listAt reads a slice of any type, for its length and its address.
func listAt(p unsafe.Pointer) []struct{} { return *(*[]struct{})(p) }

func (r *ref) hash(p unsafe.Pointer, h uint64) uint64 {
	switch r.kind {
	case reflect.String:
		return mix(h, maphash.String(hashSeed, *(*string)(p)))
	case reflect.Pointer:
		if to := *(*unsafe.Pointer)(p); to != nil {
			return r.to.hash(to, h)
		}
		return mix(h, 0)
	}
	list := listAt(p)
	first, sum := unsafe.Pointer(unsafe.SliceData(list)), uint64(len(list))
	for i := range uintptr(len(list)) {
		var item uint64
		if at := unsafe.Add(first, i*r.to.size); r.to.size == wordSize && len(r.to.refs) == 0 {
			item = mix(0, r.to.words[0].read(at)) // a card, most often
		} else {
			item = r.to.hash(at, 0)
		}
		if r.unordered {
			sum += item
		} else {
			h = mix(h, item)
		}
	}
	return mix(h, sum)
}

func mix(h, word uint64) uint64 {
	hi, lo := bits.Mul64(h^word^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
	return hi ^ lo
}
