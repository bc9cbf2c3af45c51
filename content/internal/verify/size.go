package verify

import (
	"slices"

	"lodefall/game/def"
)

// waveRoom checks that each enemy of an encounter's waves fits its map.
func (k *checker) waveRoom(at key, e *def.Encounter) {
	for i, wave := range e.Waves {
		for n, enemy := range wave.Enemies {
			k.room(at.in("waves").item(i).in("enemies").item(n), enemy, e)
		}
	}
}

// lurkerRoom checks that a biome's sleeper, guardian and rival fit each map on which they can stand.
func (k *checker) lurkerRoom(at key, b *def.Biome) {
	var seen []*def.Layout
	for _, floor := range b.Floors {
		for _, e := range floor.Encounters {
			l := layoutOf(e)
			if l == nil || slices.Contains(seen, l) {
				continue
			}
			seen = append(seen, l)
			if len(l.Sleepers) > 0 {
				k.room(at.in("sleeper"), b.Sleeper, e)
			}
			if len(l.Guardian) > 0 {
				k.room(at.in("guardian"), b.Guardian, e)
			}
			if len(l.Rival) > 0 {
				k.room(at.in("rival"), b.Rival, e)
			}
		}
	}
}

// room refuses an enemy that could not enter, as its fight would be won without it.
func (k *checker) room(at key, enemy *def.Enemy, e *def.Encounter) {
	if l := layoutOf(e); l != nil && enemy != nil && enemy.Size > 1 && !hasRoom(l, enemy.Size) {
		k.fail(at, "%q covers %d by %d tiles, and the map %q has no room for that", enemy.ID, enemy.Size, enemy.Size, e.Map.ID)
	}
}

// hasRoom reports whether a square fits on a map, beside the diver's start.
func hasRoom(l *def.Layout, side int) bool {
	for corner := range l.Width * l.Height {
		fits := true
		for i := 0; fits && i < side*side; i++ {
			p := def.Pos{X: int8(corner%l.Width + i%side), Y: int8(corner/l.Width + i/side)}
			fits = l.Holds(p) && p != l.Start && (l.Terrain[p.Y][p.X] == nil || !l.Terrain[p.Y][p.X].Solid)
		}
		if fits {
			return true
		}
	}
	return false
}
