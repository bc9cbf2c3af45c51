package board

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
)

// fate returns what ending the turn would do to a unit.
func fate(b *view.Battle, id event.UnitID) view.Fate {
	if b.Forecast != nil {
		for _, f := range b.Forecast.Fates {
			if f.Unit == id {
				return f
			}
		}
	}
	return view.Fate{}
}

// UnitAt returns the unit on a tile, or nil.
func UnitAt(b *view.Battle, at def.Pos) *view.Unit {
	if i := slices.IndexFunc(b.Units, func(u view.Unit) bool { return u.At == at }); i >= 0 {
		return &b.Units[i]
	}
	return nil
}

func unitByID(b *view.Battle, id event.UnitID) *view.Unit {
	if i := slices.IndexFunc(b.Units, func(u view.Unit) bool { return u.ID == id }); i >= 0 {
		return &b.Units[i]
	}
	return nil
}

// Wakes returns a sleeper or a rival that the diver would rouse on a tile, or nil.
func Wakes(b *view.Battle, at def.Pos) *view.Unit {
	for i := range b.Units {
		if u := &b.Units[i]; u.Asleep && slices.Contains(u.Alarm, at) {
			return u
		}
	}
	return nil
}

// TerrainAt returns what a tile is, or nil for bare floor.
func TerrainAt(b *view.Battle, at def.Pos) *view.Terrain {
	for i := range b.Terrain {
		if slices.Contains(b.Terrain[i].Tiles, at) {
			return &b.Terrain[i]
		}
	}
	return nil
}

// bossOf returns a battle's boss, or nil.
func bossOf(b *view.Battle) *view.Unit {
	if i := slices.IndexFunc(b.Units, func(u view.Unit) bool { return u.Role == view.RoleBoss }); i >= 0 {
		return &b.Units[i]
	}
	return nil
}
