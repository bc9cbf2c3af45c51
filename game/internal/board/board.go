// Package board makes each fight a board of its own, out of a map and its pieces.
package board

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/rng"
	"lodefall/game/lists"
)

// Make returns the board for the fight on a floor. A map with no pieces, and no lode to place, is its own board.
// One with pieces never gives a board that it would have given on a floor above.
func Make(m *def.Map, t *def.BoardTuning, seed rng.Seed, floor int) *def.Layout {
	if len(m.Pieces) == 0 {
		return roll(m, t, new(seed.Stream(rng.Boards, floor)))
	}
	var made []*def.Layout
	for above := 1; above <= max(floor, 1); above++ {
		s := seed.Stream(rng.Boards, above)
		l := roll(m, t, &s)
		alike := func(other *def.Layout) bool { return other.Terrain == l.Terrain && slices.Equal(other.Gates, l.Gates) }
		for left := tries; left > 0 && slices.ContainsFunc(made, alike); left-- {
			l = roll(m, t, &s)
		}
		made = append(made, l)
	}
	return made[len(made)-1]
}

func roll(m *def.Map, t *def.BoardTuning, s *rng.Stream) *def.Layout {
	placesLode := m.Lode && len(m.Layout.Lode) == 0
	if len(m.Pieces) == 0 && !placesLode {
		return &m.Layout
	}
	varies := len(m.Pieces) > 0
	l := mirrored(&m.Layout, varies && s.Chance(50), varies && s.Chance(50))
	if placesLode {
		placeLode(l, t.LodeDistance.Value, s)
	}
	if varies {
		for i := range l.Gates {
			drawGateIn(l, i, t.GateDistance.Value+s.Below(2))
		}
		for range t.Pieces.Value {
			scatter(l, m.Pieces[s.Below(len(m.Pieces))], s)
		}
	}
	return l
}

// mirrored returns a copy that shares nothing with the layout.
func mirrored(from *def.Layout, across, down bool) *def.Layout {
	flip := func(p def.Pos) def.Pos {
		if across {
			p.X = int8(from.Width) - 1 - p.X
		}
		if down {
			p.Y = int8(from.Height) - 1 - p.Y
		}
		return p
	}
	l := new(*from)
	for p := range whole(from).All() {
		l.Terrain[flip(p).Y][flip(p).X] = from.Terrain[p.Y][p.X]
	}
	l.Start = flip(from.Start)
	for _, m := range l.Marks() {
		*m.Tiles = lists.Map(*m.Tiles, flip)
	}
	// Rows are read from the top left, and a stored board must come back the same.
	for _, tiles := range [...]*[]def.Pos{&l.Lifts, &l.Sleepers, &l.Chests} {
		*tiles = grid.Of(*tiles...).List()
	}
	return l
}

// placeLode puts the lode in the open, near the start, where that means clearing the least terrain.
func placeLode(l *def.Layout, distance int, s *rng.Stream) {
	start, taken, terrain := grid.Tile(l.Start), marked(l), tiles(l, anyTerrain)
	near := start.Within(distance).Less(start.Within(distance - 1)).List()
	rng.Mix(s, near)
	near = lists.Filter(near, func(p def.Pos) bool { return around(p).And(whole(l)).Less(taken.Without(l.Start)).Len() == 9 })
	if len(near) == 0 {
		return
	}
	// One tile of terrain more or less is no reason to have the same place every time.
	at := slices.MinFunc(near, func(a, b def.Pos) int { return around(a).And(terrain).Len()/2 - around(b).And(terrain).Len()/2 })
	for p := range around(at).All() {
		l.Terrain[p.Y][p.X] = nil
	}
	l.Lode = []def.Pos{at}
}

// drawGateIn moves a gate along the way to the start until it is near enough, and clear of all else.
func drawGateIn(l *def.Layout, gate, distance int) {
	var ways grid.Ways
	at, bare := l.Gates[gate], whole(l).Less(tiles(l, anyTerrain))
	crowded := marked(l).Without(at).Grow().Or(nearLode(l))
	if !ways.Search(grid.Tile(l.Start), ground(l), grid.Set{}, at) {
		return
	}
	for range ways.Cost() - distance {
		if at, _ = ways.Next(at, l.Start); bare.Less(crowded).Has(at) {
			l.Gates[gate] = at
		}
	}
}

// tries is how many places a piece is tried in before it is left out, and how often a board is made again.
const tries = 12

// scatter lays a piece on bare floor, some way round, where the board still passes a map's checks.
func scatter(l *def.Layout, piece *def.MapPiece, s *rng.Stream) {
	const reach = 5 // of the start, where the fight is
	bare := whole(l).Less(tiles(l, anyTerrain))
	bare = bare.Less(marked(l)).Less(grid.Of(l.Gates...).With(l.Start).Grow()).Less(nearLode(l))
	corners := grid.Tile(l.Start).Within(reach).And(whole(l)).List()
	for range tries {
		corner, turn, tried := corners[s.Below(len(corners))], s.Below(8), *l
		fits := true
		for p := range tiles(&piece.Layout, anyTerrain).All() {
			at := turned(p, turn, corner)
			if fits = fits && l.Holds(at) && bare.Has(at); fits {
				tried.Terrain[at.Y][at.X] = piece.Layout.Terrain[p.Y][p.X]
			}
		}
		if fits && sound(l, &tried) {
			l.Terrain = tried.Terrain
			return
		}
	}
}

// turned returns where a tile of a piece lies, when the piece is laid from a corner in one of its eight ways.
func turned(p def.Pos, way int, corner def.Pos) def.Pos {
	if way&1 != 0 {
		p.X, p.Y = p.Y, p.X
	}
	if way&2 != 0 {
		p.X = -p.X
	}
	if way&4 != 0 {
		p.Y = -p.Y
	}
	return def.Pos{X: corner.X + p.X, Y: corner.Y + p.Y}
}

// sound reports whether a change has left every place within safe reach, and shut in no floor.
func sound(before, after *def.Layout) bool {
	start, ok := grid.Tile(after.Start), true
	after.CutOff(func(string, def.Pos) { ok = false })
	awake := func(l *def.Layout) grid.Set { // a sleeper is a wall to other enemies
		return ground(l).Less(grid.Of(slices.Concat(l.Sleepers, l.Guardian)...))
	}
	return ok && start.Flood(awake(after)) == start.Flood(awake(before)).And(ground(after))
}

func whole(l *def.Layout) grid.Set { return grid.Rect(l.Width, l.Height) }

func ground(l *def.Layout) grid.Set {
	return whole(l).Less(tiles(l, func(t *def.Terrain) bool { return t.Solid })).Less(grid.Of(l.Lode...))
}

// tiles returns where there is terrain that passes a test.
func tiles(l *def.Layout, test func(*def.Terrain) bool) (s grid.Set) {
	for p := range whole(l).All() {
		if t := l.Terrain[p.Y][p.X]; t != nil && test(t) {
			s = s.With(p)
		}
	}
	return s
}

// marked returns the start and every other place of the layout.
func marked(l *def.Layout) grid.Set {
	s := grid.Tile(l.Start)
	for _, m := range l.Marks() {
		s = s.Or(grid.Of(*m.Tiles...))
	}
	return s
}

// around returns a tile and the eight that touch it.
func around(p def.Pos) grid.Set {
	return grid.Reach(def.ShapeRing, p, 1, grid.Rect(def.MaxWidth, def.MaxHeight)).With(p)
}

func nearLode(l *def.Layout) grid.Set {
	if len(l.Lode) == 0 {
		return grid.Set{}
	}
	return around(l.Lode[0])
}

func anyTerrain(*def.Terrain) bool { return true }
