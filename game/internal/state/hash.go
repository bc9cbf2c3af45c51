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
		// Two words go into one product. The last two may overlap those before.
		switch n := len(b); {
		case n >= 8:
			for i := 0; i+16 < n; i += 16 {
				h = mixTwo(h, binary.LittleEndian.Uint64(b[i:]), binary.LittleEndian.Uint64(b[i+8:]))
			}
			h = mixTwo(h, binary.LittleEndian.Uint64(b[max(n-16, 0):]), binary.LittleEndian.Uint64(b[n-8:]))
		case n >= 4:
			h = mix(h, uint64(binary.LittleEndian.Uint32(b))<<32|uint64(binary.LittleEndian.Uint32(b[n-4:])))
		case n > 0:
			h = mix(h, uint64(b[0])<<16|uint64(b[n/2])<<8|uint64(b[n-1]))
		}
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
	if len(list) == 0 {
		return mix(h, 0)
	}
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

func mix(h, word uint64) uint64 { return mixTwo(h, word, 0) }

func mixTwo(h, a, b uint64) uint64 {
	hi, lo := bits.Mul64(h^a^0xa0761d6478bd642f, b^0xe7037ed1a0b428db)
	return hi ^ lo
}
