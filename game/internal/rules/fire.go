package rules

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
	"lodefall/game/view"
)

// Reach returns every tile that a tower can hit.
func (f *Field) Reach(t *state.Unit) grid.Set {
	return grid.Reach(f.Designs[t.Design].Bearing().Shape, t.At, f.rangeOf(t), f.Clear)
}

func (f *Field) rangeOf(t *state.Unit) int {
	return max(1, min(f.Stat(t, def.StatTowerRange), def.MaxWidth+def.MaxHeight))
}

// Shots returns how many times a tower fires when the turn ends.
func (f *Field) Shots(t *state.Unit) int {
	const most = 20
	return max(0, min(1+f.Stat(t, def.StatTowerShots), most))
}

// ShotDamage returns what a tower's shot deals from the front.
func (f *Field) ShotDamage(t *state.Unit) int {
	levels := int(t.Level-1) * f.Tuning.Tower.UpgradeDamage.Value
	return max(f.Stat(t, def.StatTowerDamage)+f.Stat(t, def.StatDamage)+levels, 0)
}

// Fire has a tower shoot once, with a bonus to its damage. It leaves sleepers alone.
func (f *Field) Fire(t *state.Unit, bonus int) {
	if t.Role != view.RoleTower || f.Shots(t) == 0 {
		return
	}
	shot, struck := f.aim(t)
	if struck.Empty() {
		return
	}
	if f.Log != nil {
		f.Emit(t, event.Event{Kind: event.Fired, Tiles: shot.List()})
	}
	damage := max(f.ShotDamage(t)+bonus, 0)
	for i := range f.Units {
		if u := &f.Units[i]; u.IsAwake() && struck.Meets(u.Tiles()) {
			blow := Blow{By: t, Cause: f.Name(t), Amount: damage, Direct: true, Crit: f.Flanks(t, u)}
			if blow.Crit {
				blow.Amount = tower.Crit(f.Content, damage, f.Stat(t, def.StatFlankDamage))
			}
			f.Hurt(u, blow)
		}
	}
	f.Raise(def.OnFire, t, t, 0)
}

// aim returns the tiles that a tower's shot covers, and those of them that it strikes.
func (f *Field) aim(t *state.Unit) (shot, struck grid.Set) {
	bearing, foes := f.Designs[t.Design].Bearing(), f.Awake()
	facings, n := grid.Facings(bearing.Shape, t.At, f.rangeOf(t), f.Clear)
	if bearing.Pick != def.PickAll {
		near := foes.And(facings[0].Or(facings[1]).Or(facings[2]).Or(facings[3]))
		for range max(1+f.Stat(t, def.StatTowerTargets), 1) {
			if near == struck {
				break
			}
			struck = struck.Or(f.pick(t, bearing.Pick, near.Less(struck)).Tiles().And(near))
		}
		return struck, struck
	}
	best := 0
	for _, facing := range facings[:n] {
		if score := f.shotWorth(t, facing.And(foes)); score > best {
			best, shot = score, facing
		}
	}
	return shot, shot.And(foes)
}

// shotWorth scores a tower's shot at the enemies on some tiles.
func (f *Field) shotWorth(t *state.Unit, hit grid.Set) (score int) {
	for !hit.Empty() {
		u := f.UnitAt(hit.First())
		hit = hit.Less(u.Tiles())
		// A crit outweighs a plain hit, as it pins, but not two of them by much.
		if score += 2; f.Flanks(t, u) {
			score += 3
		}
	}
	return score
}

// pick chooses one of the enemies on some tiles. The earliest to enter wins a tie.
func (f *Field) pick(t *state.Unit, how def.Pick, among grid.Set) *state.Unit {
	var chosen *state.Unit
	best := 0
	for i := range f.Units {
		if u := &f.Units[i]; u.IsAwake() && among.Meets(u.Tiles()) {
			if score := f.targetScore(t, u, how); chosen == nil || score > best {
				chosen, best = u, score
			}
		}
	}
	return chosen
}

func (f *Field) targetScore(t, u *state.Unit, how def.Pick) int {
	diver := f.Diver()
	switch how {
	case def.PickFarthest:
		return t.Distance(u)
	case def.PickWeakest:
		return -u.Health
	case def.PickStrongest:
		return u.Health
	case def.PickThreat:
		return -diver.Distance(u)
	case def.PickFlanked:
		if f.Flanks(t, u) {
			return def.MaxWidth + def.MaxHeight - diver.Distance(u)
		}
		return -diver.Distance(u)
	default:
		return -t.Distance(u)
	}
}
