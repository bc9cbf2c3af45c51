package field

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/tower"
	"lodefall/game/view"
)

// Reach returns every tile that a tower can hit.
func (f *Field) Reach(t *Unit) grid.Set {
	return grid.Reach(f.Designs[t.Design].Bearing().Shape, t.At, f.rangeOf(t), f.Clear)
}

func (f *Field) rangeOf(t *Unit) int {
	return max(1, min(f.Stat(t, def.StatTowerRange), def.MaxWidth+def.MaxHeight))
}

// Shots returns how many times a tower fires when the turn ends.
func (f *Field) Shots(t *Unit) int {
	const most = 20
	return max(0, min(1+f.Stat(t, def.StatTowerShots), most))
}

// ShotDamage returns what a tower's shot deals from the front.
func (f *Field) ShotDamage(t *Unit) int {
	levels := int(t.Level-1) * f.Tuning.Tower.UpgradeDamage.Value
	return max(f.Stat(t, def.StatTowerDamage)+f.Stat(t, def.StatDamage)+levels, 0)
}

// Fire has a tower shoot once, with a bonus to its damage. It leaves sleepers alone.
func (f *Field) Fire(t *Unit, bonus int) {
	if t.Role != view.RoleTower || f.Shots(t) == 0 {
		return
	}
	shot, struck := f.aim(t)
	if struck.Empty() {
		return
	}
	if f.Log != nil {
		f.Tell(t, event.Event{Kind: event.Fired, Tiles: shot.List()})
	}
	damage := max(f.ShotDamage(t)+bonus, 0)
	for i := range f.Units {
		if u := &f.Units[i]; u.IsAwake() && struck.Has(u.At) {
			blow := Blow{By: t, Cause: f.Name(t), Amount: damage, Direct: true, Crit: f.flanked(u.At, t)}
			if blow.Crit {
				blow.Amount = tower.Crit(f.Content, damage, f.Stat(t, def.StatFlankDamage))
			}
			f.Hurt(u, blow)
		}
	}
}

// aim returns the tiles that a tower's shot covers, and those of them that it strikes.
func (f *Field) aim(t *Unit) (shot, struck grid.Set) {
	bearing, foes := f.Designs[t.Design].Bearing(), f.Tiles((*Unit).IsAwake)
	facings, n := grid.Facings(bearing.Shape, t.At, f.rangeOf(t), f.Clear)
	if bearing.Pick != def.PickAll {
		near := foes.And(facings[0].Or(facings[1]).Or(facings[2]).Or(facings[3]))
		for range max(1+f.Stat(t, def.StatTowerTargets), 1) {
			if near == struck {
				break
			}
			struck = struck.With(f.pick(t, bearing.Pick, near.Less(struck)))
		}
		return struck, struck
	}
	best := 0
	for _, facing := range facings[:n] {
		worth := 0
		for p := range facing.And(foes).All() {
			// A crit outweighs a plain hit, as it pins, but not two of them by much.
			if worth += 2; f.flanked(p, t) {
				worth += 3
			}
		}
		if worth > best {
			best, shot = worth, facing
		}
	}
	return shot, shot.And(foes)
}

// pick chooses one of the enemies on some tiles. The earliest to enter wins a tie.
func (f *Field) pick(t *Unit, how def.Pick, among grid.Set) def.Pos {
	var chosen *Unit
	best := 0
	for i := range f.Units {
		if u := &f.Units[i]; u.IsAwake() && among.Has(u.At) {
			if score := f.appeal(t, u, how); chosen == nil || score > best {
				chosen, best = u, score
			}
		}
	}
	return chosen.At
}

func (f *Field) appeal(t, u *Unit, how def.Pick) int {
	diver := f.Diver().At
	switch how {
	case def.PickFarthest:
		return t.At.Distance(u.At)
	case def.PickWeakest:
		return -u.Health
	case def.PickStrongest:
		return u.Health
	case def.PickThreat:
		return -diver.Distance(u.At)
	case def.PickFlanked:
		if f.flanked(u.At, t) {
			return def.MaxWidth + def.MaxHeight - diver.Distance(u.At)
		}
		return -diver.Distance(u.At)
	default:
		return -t.At.Distance(u.At)
	}
}
