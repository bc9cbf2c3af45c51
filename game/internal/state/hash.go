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
	spans []span
	refs  []ref
}

type span struct{ from, to uintptr }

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
	case len(l.spans) > 0 && l.spans[len(l.spans)-1].to == at:
		l.spans[len(l.spans)-1].to += t.Size()
	default:
		l.spans = append(l.spans, span{at, at + t.Size()})
	}
}

// isContent reports whether a type refers to a definition. There is only one of each, so its address stands for it.
func isContent(t reflect.Type) bool {
	return t.Implements(reflect.TypeFor[def.Definition]()) || t == reflect.TypeFor[def.Script]() || t == reflect.TypeFor[*def.Hook]()
}

func (l *layout) hash(p unsafe.Pointer, h uint64) uint64 {
	for _, s := range l.spans {
		b := unsafe.Slice((*byte)(unsafe.Add(p, s.from)), s.to-s.from)
		for ; len(b) >= 8; b = b[8:] {
			h = mix(h, binary.LittleEndian.Uint64(b))
		}
		var rest uint64
		for _, c := range b {
			rest = rest<<8 | uint64(c)
		}
		h = mix(h, rest)
	}
	for i := range l.refs {
		r := &l.refs[i]
		h = r.hash(unsafe.Add(p, r.at), h)
	}
	return h
}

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
	list := *(*[]struct{})(p) // any slice has this header
	first, sum := unsafe.Pointer(unsafe.SliceData(list)), uint64(len(list))
	for i := range uintptr(len(list)) {
		if item := unsafe.Add(first, i*r.to.size); r.unordered {
			sum += r.to.hash(item, 0)
		} else {
			h = r.to.hash(item, h)
		}
	}
	return mix(h, sum)
}

func mix(h, word uint64) uint64 {
	hi, lo := bits.Mul64(h^word^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
	return hi ^ lo
}
