package board

import (
	"lodefall/game/def"
	"lodefall/game/internal/grid"
)

// draft is a board in the making, with its tiles as sets too.
type draft struct {
	*def.Layout
	from *def.Map
	// marks are those of the layout, and given those of the map.
	marks, given []def.Mark
	cover
	// marked holds the start and every other place.
	whole, marked grid.Set
	ways          grid.Ways
}

// cover is where a board has terrain. That which is harsh is solid or hurts.
type cover struct{ terrain, solid, harsh grid.Set }

func (c *cover) note(p def.Pos, t *def.Terrain) {
	tile := grid.Tile(p)
	c.terrain = c.terrain.Or(tile)
	if t.Solid {
		c.solid = c.solid.Or(tile)
	}
	if t.Solid || t.Hazard > 0 {
		c.harsh = c.harsh.Or(tile)
	}
}

func newDraft(m *def.Map) draft {
	l := &def.Layout{Width: m.Layout.Width, Height: m.Layout.Height}
	return draft{Layout: l, from: m, marks: l.Marks(), given: m.Layout.Marks(), whole: grid.Rect(l.Width, l.Height)}
}

// mirror makes the draft its map as written, or flipped.
func (d *draft) mirror(across, down bool) {
	flip := func(p def.Pos) def.Pos {
		if across {
			p.X = int8(d.Width) - 1 - p.X
		}
		if down {
			p.Y = int8(d.Height) - 1 - p.Y
		}
		return p
	}
	from := &d.from.Layout
	for p := range d.terrain.All() {
		d.set(p, nil)
	}
	for p := range terrainOf(from).All() {
		d.set(flip(p), from.Terrain[p.Y][p.X])
	}
	d.Start = flip(from.Start)
	d.marked = grid.Tile(d.Start)
	for i, m := range d.marks {
		tiles := (*m.Tiles)[:0]
		for _, p := range *d.given[i].Tiles {
			tiles = append(tiles, flip(p))
		}
		all := grid.Of(tiles...)
		if m.Tiles != &d.Gates { // rows are read from the top left, and a stored board must come back the same
			tiles = all.AppendTo(tiles[:0])
		}
		*m.Tiles, d.marked = tiles, d.marked.Or(all)
	}
}

// set puts terrain on a bare tile, or with nil bares it.
func (d *draft) set(p def.Pos, t *def.Terrain) {
	if d.Terrain[p.Y][p.X] = t; t != nil {
		d.note(p, t)
	} else {
		d.cover = cover{d.terrain.Without(p), d.solid.Without(p), d.harsh.Without(p)}
	}
}

// ground returns the board without the lode and some walls.
func (d *draft) ground(walls grid.Set) grid.Set { return d.whole.Less(walls).Less(grid.Of(d.Lode...)) }

// reached returns the part of that ground to which there is a way from the start.
func (d *draft) reached(walls grid.Set) grid.Set { return grid.Tile(d.Start).Flood(d.ground(walls)) }

func (d *draft) nearLode() grid.Set {
	if len(d.Lode) == 0 {
		return grid.Set{}
	}
	return around(d.Lode[0])
}

// around returns a tile and the eight that touch it.
func around(p def.Pos) grid.Set { return grid.Tile(p).Surround(1) }

func terrainOf(l *def.Layout) (s grid.Set) {
	for y := range l.Height {
		for x, t := range l.Terrain[y][:l.Width] {
			if t != nil {
				s = s.With(def.Pos{X: int8(x), Y: int8(y)})
			}
		}
	}
	return s
}
