package effect

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// pick appends the indexes of the units that the effect happens to, where it does not name one.
func (a action) pick(out []uint8) []uint8 {
	who, centre := Whom(a.e), new(a.centre())
	gap := func(i uint8) int { return a.Units[i].Distance(centre) }
	tiles := a.area(who)
	if a.e.Within > 0 {
		tiles = tiles.And(centre.Tiles().Within(a.e.Within))
		if a.e.Around == def.ToDefault || a.e.Around == def.ToSelf {
			tiles = tiles.Less(centre.Tiles()) // a tower is not one of its own adjacent towers
		}
	}
	// "Enemies beside the target" does not mean the target too.
	if a.e.Around == def.ToTarget && a.target() != nil && !a.target().Dead && !blasts(a.e) || who.Nearest() {
		tiles = tiles.Less(centre.Tiles())
	}
	for i := range a.Units {
		if u := &a.Units[i]; !u.Dead && tiles.Meets(u.Tiles()) && a.belongs(u, who) {
			out = append(out, uint8(i))
		}
	}
	switch order := verbs[a.e.Do].order; {
	case len(out) < 2:
	case who.Nearest():
		out = append(out[:0], slices.MinFunc(out, func(i, j uint8) int { return gap(i) - gap(j) }))
	case order != nil:
		slices.SortStableFunc(out, func(i, j uint8) int { return order(gap(i), gap(j)) })
	}
	return out
}

// named returns the unit that a word for one unit names.
func (a action) named(who def.Who) (*state.Unit, bool) {
	switch who {
	case def.ToTarget:
		return a.target(), true
	case def.ToSelf, def.ToDefault:
		return a.self, true
	case def.ToSource:
		return a.Unit(a.frame.Source), true
	case def.ToDiver:
		return a.Diver(), true
	default:
		return nil, false
	}
}

// centre returns the unit that the effect happens around. A bare tile stands in for one.
func (a action) centre() state.Unit {
	if u, _ := a.named(a.e.Around); u != nil && !blasts(a.e) {
		return state.Unit{At: u.At, Size: u.Size}
	}
	return state.Unit{At: a.frame.Tile, Size: 1}
}

// targetTile returns where the target is now.
func (a action) targetTile() def.Pos {
	if u := a.target(); u != nil {
		return u.At
	}
	return a.frame.Tile
}

func (a action) area(who def.Who) grid.Set {
	switch who {
	case def.ToLine:
		return grid.Line(a.self.At, a.self.At.Toward(a.targetTile()), def.MaxWidth, a.Clear)
	case def.ToReached:
		return a.reached()
	default:
		return a.Board
	}
}

func (a action) reached() grid.Set {
	if t := a.ownTower(); t != nil {
		return a.Reach(t)
	}
	var tiles grid.Set
	for i := range a.Units {
		if t := &a.Units[i]; t.IsTower() && (a.muzzle() == nil || a.isKin(t)) {
			tiles = tiles.Or(a.Reach(t))
		}
	}
	return tiles
}

// ownTower returns self or the target, whichever is a tower, standing or not.
func (a action) ownTower() *state.Unit {
	for _, u := range [...]*state.Unit{a.self, a.target()} {
		if u != nil && u.Role == view.RoleTower {
			return u
		}
	}
	return nil
}

func (a action) belongs(u *state.Unit, who def.Who) bool {
	switch who {
	case def.ToEnemies:
		return u.IsEnemy() && (!u.Asleep || a.e.Within > 0)
	case def.ToLine:
		return u.IsEnemy()
	case def.ToTowers, def.ToNearestTower:
		return u.IsTower()
	case def.ToKin:
		return a.isKin(u)
	case def.ToAllies:
		return u != a.self && !u.Asleep && u.Side == a.self.Side
	case def.ToSummoned:
		return u.IsAlly()
	case def.ToOthers:
		return u != a.self && (!u.Asleep || a.e.Within > 0)
	default:
		return u.IsAwake()
	}
}

// muzzle returns the Muzzle that the card or tower belongs to, or nil.
func (a action) muzzle() *def.Part {
	switch {
	case a.frame.Card != nil:
		return a.frame.Card.Muzzle
	case a.self.Role == view.RoleTower:
		return a.Designs[a.self.Design].Muzzle()
	default:
		return nil
	}
}

func (a action) isKin(u *state.Unit) bool {
	return u.IsTower() && a.Designs[u.Design].Muzzle() == a.muzzle()
}
