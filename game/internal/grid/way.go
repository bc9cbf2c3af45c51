package grid

import (
	"slices"

	"lodefall/game/def"
)

// longest bounds the cost of a way. A serpentine of costly tiles on the largest board stays under it.
const longest = 3 * def.MaxWidth * def.MaxHeight

// Ways knows the cheapest way to a goal from every tile that it has reached.
// The zero value is ready to use, and keeps its memory from one search to the next.
type Ways struct {
	// within[c] holds the tiles from which the goal costs at most c, counting the tile itself.
	within []Set
}

// Search spreads from the goal over open tiles until it has reached from, and
// reports whether it did. A costly tile costs three, and any other one.
func (w *Ways) Search(goal, open, costly Set, from def.Pos) bool {
	return w.SearchWithin(longest, goal, open, costly, from)
}

// SearchWithin is Search for a way that costs no more than a limit.
func (w *Ways) SearchWithin(limit int, goal, open, costly Set, from def.Pos) bool {
	target := Tile(from)
	open, costly = open.Or(target), costly.Less(target)
	cheap := open.Less(costly)
	costly = costly.And(open)
	within := append(slices.Grow(w.within[:0], def.MaxWidth+def.MaxHeight), goal)
	// A costly tile is gained two steps after it was first touched.
	var touched, due Set
	for c, last := 1, goal; c <= limit+1; c++ {
		if last.Meets(target) {
			w.within = within
			return true
		}
		grown := last.Grow()
		last = last.Or(grown.And(cheap)).Or(due)
		if c >= 3 && last == within[c-3] {
			break
		}
		touched, due = grown.And(costly), touched
		within = append(within, last)
	}
	w.within = within
	return false
}

// Cost returns the cost of the way that Search found.
func (w *Ways) Cost() int { return len(w.within) - 1 }

// Next returns the tile after p on a cheapest way. Among equals it prefers to
// close the longer gap to toward, then goes clockwise from up, so nothing is random.
func (w *Ways) Next(p, toward def.Pos) (def.Pos, bool) {
	here := Tile(p)
	around := here.Grow().Less(here)
	// The sets only grow, and p is near the last, so the first that touches it is sought from there.
	c := len(w.within)
	for c > 0 && w.within[c-1].Meets(around) {
		c--
	}
	if c == len(w.within) || w.within[c].Meets(here) {
		return p, false
	}
	return preferred(w.within[c], p, toward), true
}

// preferred chooses a tile beside p from a set that has one.
func preferred(among Set, p, toward def.Pos) def.Pos {
	q := p.Step(p.Toward(toward))
	for d := def.Up; !among.Has(q); d++ {
		q = p.Step(d)
	}
	return q
}

// Flood returns all the tiles of open to which there is a way from s.
func (s Set) Flood(open Set) Set {
	for s = s.And(open); ; {
		next := s.Grow().And(open)
		if next == s {
			return s
		}
		s = next
	}
}
