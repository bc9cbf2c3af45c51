// Package board makes each fight a board of its own, out of a map and its pieces.
package board

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/rng"
)

// tries is how many places a piece is tried in before it is left out, and how often a board is made again.
const tries = 12

// Make returns the board for the fight on a floor. A map with no pieces, and no lode to place, is its own board.
// One with pieces never gives a board that it would have given on a floor above, so those are made too.
func Make(m *def.Map, t *def.BoardTuning, seed rng.Seed, floor int) *def.Layout {
	if len(m.Pieces) == 0 && !placesLode(m) {
		return &m.Layout
	}
	d := newDraft(m)
	if len(m.Pieces) == 0 {
		d.roll(t, new(seed.Stream(rng.Boards, floor)))
		return d.Layout
	}
	type outline struct{ terrain, gates grid.Set }
	var made []outline
	for above := 1; above <= max(floor, 1); above++ {
		s := seed.Stream(rng.Boards, above)
		d.roll(t, &s)
		for left := tries; left > 0 && slices.Contains(made, outline{d.terrain, grid.Of(d.Gates...)}); left-- {
			d.roll(t, &s)
		}
		made = append(made, outline{d.terrain, grid.Of(d.Gates...)})
	}
	return d.Layout
}

// LacksLodeRoom reports whether a map asks for a lode, and has no place where [Make] could put one.
func LacksLodeRoom(m *def.Map) bool {
	if !placesLode(m) {
		return false
	}
	d := newDraft(m)
	d.mirror(false, false)
	return d.lodeSites().Empty()
}

func placesLode(m *def.Map) bool { return m.Lode && len(m.Layout.Lode) == 0 }

// roll makes the draft one of its map's boards.
func (d *draft) roll(t *def.BoardTuning, s *rng.Stream) {
	pieces := d.from.Pieces
	varies := len(pieces) > 0
	d.mirror(varies && s.Chance(50), varies && s.Chance(50))
	if placesLode(d.from) {
		d.placeLode(t.LodeDistance.Value, s)
	}
	if !varies {
		return
	}
	for i := range d.Gates {
		d.drawGateIn(i, t.GateDistance.Value+s.Below(2))
	}
	const reach = 5 // of the start, where the fight is
	corners := grid.Tile(d.Start).Within(reach).And(d.whole)
	for range t.Pieces.Value {
		d.scatter(&pieces[s.Below(len(pieces))].Layout, corners, s)
	}
}

// lodeSites returns where a lode can go: with no place of the map but the start on the
// eight tiles around it, and a safe way to those once they are cleared.
func (d *draft) lodeSites() grid.Set {
	corners := d.whole.Less(d.marked.Without(d.Start)).Fits(3)
	corners = corners.And(d.reached(d.harsh).Grow().Touches(3))
	var sites grid.Set
	for p := range corners.All() {
		sites = sites.With(def.Pos{X: p.X + 1, Y: p.Y + 1})
	}
	return sites.Without(d.Start)
}

// placeLode puts the lode in the open, as nearly at a distance from the start as can be, where that means clearing the least terrain.
func (d *draft) placeLode(distance int, s *rng.Stream) {
	start, sites := grid.Tile(d.Start), d.lodeSites()
	if sites.Empty() {
		return // the content's checks refuse such a map
	}
	var ring grid.Set
	for off := 0; !ring.Meets(sites); off++ {
		ring = start.Within(distance + off).Less(start.Within(distance - 1 - off))
	}
	near := ring.List()
	rng.Mix(s, near)
	near = slices.DeleteFunc(near, func(p def.Pos) bool { return !sites.Has(p) })
	// One tile of terrain more or less is no reason to have the same place every time.
	at := slices.MinFunc(near, func(a, b def.Pos) int { return around(a).And(d.terrain).Len()/2 - around(b).And(d.terrain).Len()/2 })
	for p := range around(at).All() {
		d.set(p, nil)
	}
	d.Lode, d.marked = append(d.Lode, at), d.marked.With(at)
}

// drawGateIn moves a gate along the way to the start until it is near enough, and clear of all else.
func (d *draft) drawGateIn(gate, distance int) {
	at := d.Gates[gate]
	others := d.marked.Without(at)
	free := d.whole.Less(d.terrain).Less(others.Grow()).Less(d.nearLode())
	if !d.ways.Search(grid.Tile(d.Start), d.ground(d.solid), grid.Set{}, at) {
		return
	}
	for range d.ways.Cost() - distance {
		if at, _ = d.ways.Next(at, d.Start); free.Has(at) {
			d.Gates[gate], d.marked = at, others.With(at)
		}
	}
}

// scatter lays a piece on bare floor, from one of some corners and some way round, where the board stays sound.
func (d *draft) scatter(piece *def.Layout, corners grid.Set, s *rng.Stream) {
	bare := d.whole.Less(d.terrain).Less(d.marked).Less(grid.Of(d.Gates...).With(d.Start).Grow()).Less(d.nearLode())
	shape := terrainOf(piece)
	for range tries {
		corner, turn := corners.Nth(s.Below(corners.Len())), s.Below(8)
		laid, fits := d.cover, true
		for p := range shape.All() {
			at := turned(p, turn, corner)
			if fits = bare.Has(at); !fits {
				break
			}
			laid.note(at, piece.Terrain[p.Y][p.X])
		}
		if fits && d.sound(laid) {
			for p := range shape.All() {
				d.set(turned(p, turn, corner), piece.Terrain[p.Y][p.X])
			}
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

// sound reports whether other terrain would leave every place within safe reach, and shut in no floor.
func (d *draft) sound(after cover) bool {
	reached := d.reached(after.harsh)
	if !d.marked.Less(reached).Less(reached.Grow().And(grid.Of(d.Lode...))).Empty() {
		return false
	}
	sleepers := grid.Of(d.Sleepers...).Or(grid.Of(d.Guardian...)) // a sleeper is a wall to other enemies
	return d.reached(after.solid.Or(sleepers)) == d.reached(d.solid.Or(sleepers)).Less(after.solid)
}
