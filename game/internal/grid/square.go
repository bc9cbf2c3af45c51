package grid

import "lodefall/game/def"

// A unit of any size is placed and moved by the top left tile of its square.

// Square returns the tiles of a square with this top left and a side of up to three.
// The corner is on the largest board, or a step off it, which gives no tiles.
func Square(p def.Pos, side int8) Set {
	return squares[side&3][uint8(p.Y)*tableSide|uint8(p.X)%tableSide]
}

// squares is a table because nearly every rule asks where a unit stands.
var squares = func() (sets [4][tableSide * tableSide]Set) {
	for p := range whole.All() {
		s := Tile(p)
		for side := 1; side < len(sets); side++ {
			sets[side][uint8(p.Y)*tableSide|uint8(p.X)] = s
			s = s.forward(1)
			s = s.forward(stride)
		}
	}
	return sets
}()

// forward returns the set and the tiles that lie so many on in reading order.
func (s Set) forward(n uint) Set { return s.Or(Set{s.lo << n, s.hi<<n | s.lo>>(64-n)}).And(whole) }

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
