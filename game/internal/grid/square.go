package grid

import "lodefall/game/def"

// A unit of any size is placed and moved by the top left tile of its square.

// Square returns the tiles of a square with this top left and side.
func Square(p def.Pos, side int8) Set {
	if side == 1 {
		return Tile(p)
	}
	return largeSquare(p, side)
}

func largeSquare(p def.Pos, side int8) (s Set) {
	for y := range side {
		for x := range side {
			s = s.With(def.Pos{X: p.X + x, Y: p.Y + y})
		}
	}
	return s
}

// Fits returns the top left tiles of the squares that lie wholly in the set.
func (s Set) Fits(side int8) Set {
	for ; side > 1; side-- {
		s = s.And(s.back(1))
		s = s.And(s.back(stride))
	}
	return s
}

// Touches returns the top left tiles of the squares that share a tile with the set.
func (s Set) Touches(side int8) Set {
	for ; side > 1; side-- {
		s = s.Or(s.back(1)).And(whole)
		s = s.Or(s.back(stride))
	}
	return s
}

// back moves the set so many tiles back in reading order.
func (s Set) back(n uint) Set { return Set{s.lo>>n | s.hi<<(64-n), s.hi >> n} }
