package view

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
)

func (b *Battle) findUnit(match func(*Unit) bool) *Unit {
	for i := range b.Units {
		if match(&b.Units[i]) {
			return &b.Units[i]
		}
	}
	return nil
}

// Unit returns the unit with an id, or nil.
func (b *Battle) Unit(id event.UnitID) *Unit {
	return b.findUnit(func(u *Unit) bool { return u.ID == id })
}

// UnitAt returns the unit that covers a tile, or nil.
func (b *Battle) UnitAt(at def.Pos) *Unit {
	return b.findUnit(func(u *Unit) bool { return u.Covers(at) })
}

// Boss returns the boss, or nil.
func (b *Battle) Boss() *Unit {
	return b.findUnit(func(u *Unit) bool { return u.Role == RoleBoss })
}

// Wakes returns a sleeper or a rival that the diver would wake on a tile, or nil.
func (b *Battle) Wakes(at def.Pos) *Unit {
	return b.findUnit(func(u *Unit) bool { return u.Asleep && slices.Contains(u.Alarm, at) })
}

// TerrainAt returns what a tile is, or nil for bare floor.
func (b *Battle) TerrainAt(at def.Pos) *Terrain {
	for i := range b.Terrain {
		if slices.Contains(b.Terrain[i].Tiles, at) {
			return &b.Terrain[i]
		}
	}
	return nil
}

// Fate returns what ending the turn would do to a unit.
func (b *Battle) Fate(id event.UnitID) Fate {
	if b.Forecast != nil {
		for _, f := range b.Forecast.Fates {
			if f.Unit == id {
				return f
			}
		}
	}
	return Fate{}
}

// Victim returns whom an enemy's own attack would hit: the diver before a tower, and a tower before another enemy.
func (b *Battle) Victim(f Fate) (worst *Unit) {
	for _, id := range f.Hits {
		if u := b.Unit(id); u != nil && (worst == nil || u.Role < worst.Role) {
			worst = u
		}
	}
	return worst
}

// Has reports whether a tile is on the board.
func (b *Battle) Has(at def.Pos) bool {
	return at.X >= 0 && at.Y >= 0 && int(at.X) < b.Width && int(at.Y) < b.Height
}
