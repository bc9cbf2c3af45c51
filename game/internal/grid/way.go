package grid

import "lodefall/game/def"

// longest bounds the cost of a way. A serpentine of dear tiles on the largest board stays under it.
const longest = 3 * def.MaxWidth * def.MaxHeight

// Ways knows the cheapest way to a goal from every tile that it has reached.
// The zero value is ready to use, and keeps its memory from one search to the next.
type Ways struct {
	// within[c] holds the tiles from which the goal costs at most c, counting the tile itself.
	within []Set
}

// Search spreads from the goal over open tiles until it has reached from, and
// reports whether it did. A dear tile costs three, and any other one.
func (w *Ways) Search(goal, open, dear Set, from def.Pos) bool {
	target := Tile(from)
	open, dear = open.Or(target), dear.Less(target)
	cheap := open.Less(dear)
	dear = dear.And(open)
	w.within = append(w.within[:0], goal)
	for c := 1; c <= longest; c++ {
		last := w.within[c-1]
		if last.Meets(target) {
			return true
		}
		next := last.Or(last.Grow().And(cheap))
		if c >= 3 {
			if next = next.Or(w.within[c-3].Grow().And(dear)); next == w.within[c-3] {
				break
			}
		}
		w.within = append(w.within, next)
	}
	return false
}

// Cost returns the cost of the way that Search found.
func (w *Ways) Cost() int { return len(w.within) - 1 }

// Next returns the tile after p on a cheapest way. Among equals it prefers to
// close the longer gap to toward, then goes clockwise from up, so nothing is random.
func (w *Ways) Next(p, toward def.Pos) (def.Pos, bool) {
	around := Tile(p).Grow().Without(p)
	for _, s := range w.within {
		if s.Has(p) {
			break
		}
		if !s.Meets(around) {
			continue
		}
		if q := p.Step(p.Toward(toward)); s.Has(q) {
			return q, true
		}
		for _, d := range def.Dirs {
			if q := p.Step(d); s.Has(q) {
				return q, true
			}
		}
	}
	return p, false
}
