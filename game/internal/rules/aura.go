package rules

import (
	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// fromAuras returns what the enemies near a unit add to one of its figures.
func (f *Field) fromAuras(u *state.Unit, s def.Stat) (total int) {
	for i := 1; i < len(f.Units); i++ {
		from := &f.Units[i]
		if from.Kind == nil || len(from.Kind.Auras) == 0 || from == u {
			continue
		}
		for j := range from.Kind.Auras {
			if a := &from.Kind.Auras[j]; a.Stats[s] != 0 && reaches(a.To, from, u) && f.auraTiles(from, a).Meets(u.Tiles()) {
				total += a.Stats[s]
			}
		}
	}
	return total
}

func reaches(to def.AuraTarget, from, u *state.Unit) bool {
	switch to {
	case def.AuraTowers:
		return u.Role == view.RoleTower
	case def.AuraDiver:
		return u.Role == view.RoleDiver
	default:
		return u.Side == from.Side
	}
}

// auraTiles returns where an aura of an enemy's holds now.
func (f *Field) auraTiles(u *state.Unit, a *def.Aura) grid.Set {
	switch {
	case u.Dead || u.Asleep || a.Cycle > 0 && a.Cycle != int(u.Cycle)+1:
		return grid.Set{}
	case a.Within == 0:
		return f.Board
	default:
		return u.Tiles().Within(a.Within)
	}
}

// AuraTiles returns the ground on which an enemy's auras hold, but for those that hold everywhere.
func (f *Field) AuraTiles(u *state.Unit) (tiles grid.Set) {
	for i := range u.Kind.Auras {
		if a := &u.Kind.Auras[i]; a.Within > 0 {
			tiles = tiles.Or(f.auraTiles(u, a))
		}
	}
	return tiles.And(f.Ground)
}
