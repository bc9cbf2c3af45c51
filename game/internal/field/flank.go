package field

import "lodefall/game/def"

// Flanks reports whether a shot from a tile would hit an enemy from behind.
// Enemies face the diver, so it does when the tower and the diver lie in
// opposite directions from the enemy.
func Flanks(tower, enemy, diver def.Pos) bool {
	tx, ty := enemy.Delta(tower)
	dx, dy := enemy.Delta(diver)
	return tx*dx+ty*dy < 0
}

func (f *Field) flanked(enemy def.Pos, by *Unit) bool {
	return !f.Flankless && Flanks(by.At, enemy, f.Diver().At)
}

// Covering counts the towers that reach a unit, and those of them that flank it.
func (f *Field) Covering(u *Unit) (reaching, flanking int) {
	for i := range f.Units {
		if t := &f.Units[i]; t.IsTower() && f.Reach(t).Has(u.At) {
			reaching++
			if f.flanked(u.At, t) {
				flanking++
			}
		}
	}
	return reaching, flanking
}
