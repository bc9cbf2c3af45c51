// Package grid is the geometry of a board: sets of tiles, shapes, and the
// cheapest way from one tile to another.
package grid

import (
	"encoding/json"
	"iter"
	"math/bits"

	"lodefall/game/def"
)

// stride leaves one spare bit after each row, so that shifting a set sideways cannot wrap.
const stride = def.MaxWidth + 1

// Set is a set of tiles, one bit each. A whole board fits two words, so a
// flood fill takes a few instructions a step.
type Set struct{ lo, hi uint64 }

// Of returns the set of these tiles. Those off the largest board are left out.
func Of(tiles ...def.Pos) Set {
	var s Set
	for _, p := range tiles {
		s = s.With(p)
	}
	return s
}

// Tile returns the set of one tile.
func Tile(p def.Pos) Set {
	if uint8(p.X|p.Y) >= tableSide {
		return Set{}
	}
	return tileSets[uint8(p.Y)*tableSide|uint8(p.X)]
}

// tableSide is a power of two, so that looking a tile up takes one test.
const tableSide = 16

var tileSets = func() (sets [tableSide * tableSide]Set) {
	for y := range uint(def.MaxHeight) {
		for x := range uint(def.MaxWidth) {
			i := y*stride + x
			sets[y*tableSide+x] = Set{1 << i, 1 << (i - 64)} // a shift past the word gives zero
		}
	}
	return sets
}()

// Rect returns every tile of a board.
func Rect(width, height int) Set {
	var row, s Set
	for x := range width {
		row = row.With(def.Pos{X: int8(x)})
	}
	for range min(height, def.MaxHeight) {
		s = Set{s.lo<<stride | row.lo, s.hi<<stride | s.lo>>(64-stride)}
	}
	return s
}

var whole = Rect(def.MaxWidth, def.MaxHeight)

// Has reports whether the set holds a tile.
func (s Set) Has(p def.Pos) bool { return s.Meets(Tile(p)) }

// With returns the set and a tile.
func (s Set) With(p def.Pos) Set { return s.Or(Tile(p)) }

// Without returns the set less a tile.
func (s Set) Without(p def.Pos) Set { return s.Less(Tile(p)) }

// Or returns the union.
func (s Set) Or(t Set) Set { return Set{s.lo | t.lo, s.hi | t.hi} }

// And returns the intersection.
func (s Set) And(t Set) Set { return Set{s.lo & t.lo, s.hi & t.hi} }

// Less returns the difference.
func (s Set) Less(t Set) Set { return Set{s.lo &^ t.lo, s.hi &^ t.hi} }

// Meets reports whether the sets share a tile.
func (s Set) Meets(t Set) bool { return s.lo&t.lo|s.hi&t.hi != 0 }

// Empty reports whether the set has no tile.
func (s Set) Empty() bool { return s.lo|s.hi == 0 }

// Len counts the tiles.
func (s Set) Len() int { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// Grow returns the set and every tile next to it. It is written out, so that it is inlined.
func (s Set) Grow() Set {
	return Set{
		(s.lo | s.lo<<1 | s.lo>>1 | s.lo<<stride | s.lo>>stride | s.hi<<63 | s.hi<<(64-stride)) & whole.lo,
		(s.hi | s.hi<<1 | s.hi>>1 | s.hi<<stride | s.hi>>stride | s.lo>>63 | s.lo>>(64-stride)) & whole.hi,
	}
}

// widen returns the set and the tiles to its left and right, on the board or off.
func (s Set) widen() Set {
	return Set{s.lo | s.lo<<1 | s.lo>>1 | s.hi<<63, s.hi | s.hi<<1 | s.hi>>1 | s.lo>>63}
}

// heighten returns the set and the tiles above and below it, on the board or off.
func (s Set) heighten() Set {
	return Set{s.lo | s.lo<<stride | s.lo>>stride | s.hi<<(64-stride), s.hi | s.hi<<stride | s.hi>>stride | s.lo>>(64-stride)}
}

// Within returns every tile within so many steps of the set, through anything.
func (s Set) Within(steps int) Set {
	for range min(steps, def.MaxWidth+def.MaxHeight) {
		s = s.Grow()
	}
	return s
}

// Surround returns every tile within so many steps of the set, where a step may be diagonal.
func (s Set) Surround(steps int) Set {
	for range min(steps, def.MaxWidth) {
		s = s.widen().And(whole).heighten().And(whole)
	}
	return s
}

// Nth returns a tile by its place in reading order, from 0. The set must have that many.
func (s Set) Nth(n int) def.Pos {
	for range n {
		s = s.rest()
	}
	return s.First()
}

// rest returns the set without its first tile.
func (s Set) rest() Set {
	if s.lo != 0 {
		return Set{s.lo & (s.lo - 1), s.hi}
	}
	return Set{0, s.hi & (s.hi - 1)}
}

// First returns the first tile in reading order. The set must not be empty.
func (s Set) First() def.Pos {
	i := bits.TrailingZeros64(s.lo)
	if s.lo == 0 {
		i += bits.TrailingZeros64(s.hi)
	}
	return def.Pos{X: int8(i % stride), Y: int8(i / stride)}
}

// All yields the tiles in reading order.
func (s Set) All() iter.Seq[def.Pos] {
	return func(yield func(def.Pos) bool) {
		for ; !s.Empty(); s = s.rest() {
			if !yield(s.First()) {
				return
			}
		}
	}
}

// List returns the tiles in reading order.
func (s Set) List() []def.Pos {
	if s.Empty() {
		return nil
	}
	return s.AppendTo(make([]def.Pos, 0, s.Len()))
}

// AppendTo appends the tiles in reading order.
func (s Set) AppendTo(out []def.Pos) []def.Pos {
	for p := range s.All() {
		out = append(out, p)
	}
	return out
}

// Nearest returns the tile of the set that is fewest steps from p, through anything.
func (s Set) Nearest(p def.Pos) (def.Pos, bool) {
	ring := Tile(p)
	if s.Empty() || ring.Empty() {
		return p, false
	}
	for !ring.Meets(s) {
		ring = ring.Grow()
	}
	return ring.And(s).First(), true
}

// MarshalJSON writes the set as a list of tiles.
func (s Set) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads a list of tiles.
func (s *Set) UnmarshalJSON(data []byte) error {
	var tiles []def.Pos
	err := json.Unmarshal(data, &tiles)
	*s = Of(tiles...)
	return err
}
