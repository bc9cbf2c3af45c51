package def

// The largest board, which fits an 80×24 terminal.
const (
	MaxWidth  = 13
	MaxHeight = 9
)

// Pos is a tile, counted from 0 at the top left.
type Pos struct {
	X int8 `json:"x"`
	Y int8 `json:"y"`
}

// Dir is an orthogonal direction.
//
// enum
type Dir uint8

// The directions, in the order that breaks ties.
const (
	Up Dir = iota
	Right
	Down
	Left
)

// Dirs lists the four directions.
var Dirs = [...]Dir{Up, Right, Down, Left}

var offsets = [...]Pos{Up: {0, -1}, Right: {1, 0}, Down: {0, 1}, Left: {-1, 0}}

// Opposite returns the way back.
func (d Dir) Opposite() Dir { return (d + 2) % 4 }

// Step returns the next tile in a direction.
func (p Pos) Step(d Dir) Pos { return Pos{p.X + offsets[d%4].X, p.Y + offsets[d%4].Y} }

// Distance counts orthogonal steps to q, as if nothing stood in the way.
func (p Pos) Distance(q Pos) int {
	dx, dy := p.Delta(q)
	return abs(dx) + abs(dy)
}

// Delta returns how far q lies to the right of p, and how far below.
func (p Pos) Delta(q Pos) (dx, dy int) { return int(q.X) - int(p.X), int(q.Y) - int(p.Y) }

// Toward returns the direction in which q mostly lies. Sideways wins a tie.
func (p Pos) Toward(q Pos) Dir {
	dx, dy := p.Delta(q)
	switch {
	case abs(dx) >= abs(dy) && dx > 0:
		return Right
	case abs(dx) >= abs(dy):
		return Left
	case dy > 0:
		return Down
	default:
		return Up
	}
}

func abs(n int) int { return max(n, -n) }

// Shape is the pattern of tiles that a tower reaches or an enemy aims at.
//
// enum Shape, no JSON
type Shape uint8

// The shapes. Walls stop those that travel in lines.
const (
	ShapeLine     Shape = iota // one of the four straight lines
	ShapeCross                 // all four straight lines
	ShapeDiagonal              // all four diagonals
	ShapeRing                  // the square all round
	ShapeDiamond               // every tile within so many steps, over walls
	ShapeFar                   // a diamond without the tiles within 2 steps
	ShapeCone                  // a wedge that widens in one of the four directions
	ShapeBlast                 // enemies only: a plus shape centred on the diver
	ShapeSpot                  // enemies only: the diver's tile alone
	ShapeRow                   // enemies only: the diver's whole row
	ShapeColumn                // enemies only: the diver's whole column
	ShapeLode                  // enemies only: every tile within so many steps of the lode
	ShapeLifts                 // enemies only: the whole row and column of every lift
)
