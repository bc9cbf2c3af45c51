package grid

import (
	"slices"

	"lodefall/game/def"
)

// Ray returns the tiles from p, not counting it, in steps of d, as far as they are in open.
func Ray(p, d def.Pos, length int, open Set) Set {
	var s Set
	for range length {
		p = def.Pos{X: p.X + d.X, Y: p.Y + d.Y}
		tile := Tile(p)
		if !open.Meets(tile) {
			break
		}
		s = s.Or(tile)
	}
	return s
}

// Line returns the ray in an orthogonal direction.
func Line(p def.Pos, d def.Dir, length int, open Set) Set {
	return Ray(p, def.Pos{}.Step(d), length, open)
}

// Facings returns what a shape covers from p: one set for each way that it can
// face, or one in all if it faces no way. Open holds the tiles that shots pass.
func Facings(shape def.Shape, p def.Pos, reach int, open Set) (sets [4]Set, n int) {
	switch shape {
	case def.ShapeLine:
		for i, d := range def.Dirs {
			sets[i] = Line(p, d, reach, open)
		}
		return sets, len(sets)
	case def.ShapeCone:
		for i, d := range def.Dirs {
			sets[i] = cone(p, d, reach, open)
		}
		return sets, len(sets)
	case def.ShapeCross:
		for _, d := range def.Dirs {
			sets[0] = sets[0].Or(Line(p, d, reach, open))
		}
	case def.ShapeDiagonal:
		for _, d := range [...]def.Pos{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
			sets[0] = sets[0].Or(Ray(p, d, reach, open))
		}
	case def.ShapeRing:
		sets[0] = Tile(p).Surround(reach)
	case def.ShapeFar:
		sets[0] = Tile(p).Within(reach).Less(Tile(p).Within(2))
	default:
		sets[0] = Tile(p).Within(reach)
	}
	sets[0] = sets[0].And(open).Without(p)
	return sets, 1
}

// Reach returns every tile that a shape can cover from p.
func Reach(shape def.Shape, p def.Pos, reach int, open Set) Set {
	s, _ := Facings(shape, p, reach, open)
	return s[0].Or(s[1]).Or(s[2]).Or(s[3])
}

// Aim returns the tiles that a shape locks when aimed from p at a target, or none if it cannot reach it.
func Aim(shape def.Shape, p, target def.Pos, reach int, open Set) Set {
	across := func(d def.Dir) Set {
		const board = def.MaxWidth
		return Line(target, d, board, whole).Or(Line(target, d.Opposite(), board, whole)).With(target).And(open).Without(p)
	}
	switch shape {
	case def.ShapeRow:
		return across(def.Left)
	case def.ShapeColumn:
		return across(def.Up)
	case def.ShapeBlast, def.ShapeSpot:
		if p.Distance(target) > reach {
			return Set{}
		}
		if shape == def.ShapeSpot {
			return Tile(target)
		}
		return Tile(target).Grow().And(open).Without(p)
	default:
		sets, n := Facings(shape, p, reach, open)
		if i := slices.IndexFunc(sets[:n], func(s Set) bool { return s.Has(target) }); i >= 0 {
			return sets[i]
		}
		return Set{}
	}
}

// cone is the wedge between two diagonals. A wall shades what lies straight behind it.
func cone(p def.Pos, d def.Dir, reach int, open Set) Set {
	if reach == 0 || !open.Has(p.Step(d)) {
		return Set{}
	}
	s := Line(p, d, reach, open)
	for _, side := range [...]def.Dir{(d + 1) % 4, (d + 3) % 4} {
		edge := p.Step(d)
		for left := reach - 1; left > 0; left-- {
			edge = edge.Step(side)
			s = s.Or(Line(edge, d, left, open))
			edge = edge.Step(d)
		}
	}
	return s
}

// Pattern returns what a shape reaches on open ground, as offsets from the tower.
func Pattern(shape def.Shape, reach int) []def.Pos {
	// Every shape is the same in each quarter, and a quarter fits the board.
	var out []def.Pos
	for p := range Reach(shape, def.Pos{}, reach, whole).All() {
		for _, q := range [...]def.Pos{p, {X: -p.X, Y: p.Y}, {X: p.X, Y: -p.Y}, {X: -p.X, Y: -p.Y}} {
			if !slices.Contains(out, q) {
				out = append(out, q)
			}
		}
	}
	return out
}
