package rules

import (
	"lodefall/game/def"
	"lodefall/game/internal/state"
)

// Flanks reports whether a tower's shot would hit an enemy from behind. An enemy
// faces what it is after, so it does when the tower and that thing lie in opposite directions from its middle.
func (f *Field) Flanks(tower, enemy *state.Unit) bool {
	tx, ty := halfTilesBetween(enemy, tower)
	qx, qy := halfTilesBetween(enemy, f.Quarry(enemy))
	dot := tx*qx + ty*qy
	return (dot < 0 || dot == 0 && tower != enemy && f.Stat(tower, def.StatSideCrits) > 0) && !f.Fork.Flankless && f.Stat(enemy, def.StatBackless) <= 0
}

// halfTilesBetween returns the way from the middle of one unit to that of another, in half tiles.
func halfTilesBetween(from, to *state.Unit) (dx, dy int) {
	dx, dy = from.At.Delta(to.At)
	wider := int(to.Size - from.Size)
	return 2*dx + wider, 2*dy + wider
}

// Covering counts the towers that reach a unit, and those of them that flank it.
func (f *Field) Covering(u *state.Unit) (reaching, flanking int) {
	for i := range f.Units {
		if t := &f.Units[i]; t.IsTower() && f.Reach(t).Meets(u.Tiles()) {
			reaching++
			if f.Flanks(t, u) {
				flanking++
			}
		}
	}
	return reaching, flanking
}
