package effect

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// pick appends the indexes of the units that the effect happens to.
func (s scene) pick(out []uint8) []uint8 {
	who, centre := s.e.Whom(), new(s.centre())
	gap := func(i uint8) int { return s.Units[i].Distance(centre) }
	if one, named := s.named(who); named {
		// The dead can be named: a death hook asks where, and a condition whether.
		for i := range s.Units {
			if u := &s.Units[i]; u == one && (s.e.Within == 0 || u.Distance(centre) <= s.e.Within) {
				out = append(out, uint8(i))
			}
		}
		return out
	}
	tiles := s.area(who)
	if s.e.Within > 0 {
		tiles = tiles.And(centre.Tiles().Within(s.e.Within))
		if s.e.Around == def.ToDefault || s.e.Around == def.ToSelf {
			tiles = tiles.Less(centre.Tiles()) // a tower is not one of its own adjacent towers
		}
	}
	// "Enemies beside the target" does not mean the target too.
	if s.e.Around == def.ToTarget && s.target != nil && !s.target.Dead || who == def.ToNearestEnemy || who == def.ToNearestTower {
		tiles = tiles.Less(centre.Tiles())
	}
	for i := range s.Units {
		if u := &s.Units[i]; !u.Dead && tiles.Meets(u.Tiles()) && s.belongs(u, who) {
			out = append(out, uint8(i))
		}
	}
	nearer := func(a, b uint8) int { return gap(a) - gap(b) }
	switch {
	case len(out) < 2:
	case who == def.ToNearestEnemy || who == def.ToNearestTower:
		out = append(out[:0], slices.MinFunc(out, nearer))
	case s.e.Do == def.DoPush: // the farthest first, to make room
		slices.SortStableFunc(out, func(a, b uint8) int { return nearer(b, a) })
	case s.e.Do == def.DoPull:
		slices.SortStableFunc(out, nearer)
	}
	return out
}

// named returns the unit that a word for one unit names.
func (s scene) named(who def.Who) (*state.Unit, bool) {
	switch who {
	case def.ToTarget:
		return s.target, true
	case def.ToSelf, def.ToDefault:
		return s.self, true
	case def.ToSource:
		return s.Unit(s.frame.Source), true
	case def.ToDiver:
		return s.Diver(), true
	default:
		return nil, false
	}
}

// centre returns the unit that the effect happens around. A bare tile stands in for one.
func (s scene) centre() state.Unit {
	if u, _ := s.named(s.e.Around); u != nil {
		return state.Unit{At: u.At, Size: u.Size}
	}
	return state.Unit{At: s.frame.Tile, Size: 1}
}

// targetTile returns where the target is now.
func (s scene) targetTile() def.Pos {
	if s.target != nil {
		return s.target.At
	}
	return s.frame.Tile
}

func (s scene) area(who def.Who) grid.Set {
	switch who {
	case def.ToLine:
		return grid.Line(s.self.At, s.self.At.Toward(s.targetTile()), def.MaxWidth, s.Clear)
	case def.ToReached:
		return s.reached()
	default:
		return s.Board
	}
}

func (s scene) reached() grid.Set {
	if t := s.ownTower(); t != nil {
		return s.Reach(t)
	}
	var tiles grid.Set
	for i := range s.Units {
		if t := &s.Units[i]; t.IsTower() && (s.muzzle() == nil || s.isKin(t)) {
			tiles = tiles.Or(s.Reach(t))
		}
	}
	return tiles
}

// ownTower returns self or the target, whichever is a tower, standing or not.
func (s scene) ownTower() *state.Unit {
	for _, u := range [...]*state.Unit{s.self, s.target} {
		if u != nil && u.Role == view.RoleTower {
			return u
		}
	}
	return nil
}

func (s scene) belongs(u *state.Unit, who def.Who) bool {
	switch who {
	case def.ToEnemies:
		return u.IsEnemy() && (!u.Asleep || s.e.Within > 0)
	case def.ToLine:
		return u.IsEnemy()
	case def.ToTowers, def.ToNearestTower:
		return u.IsTower()
	case def.ToKin:
		return s.isKin(u)
	case def.ToAllies:
		return u != s.self && !u.Asleep && u.Side == s.self.Side
	case def.ToOthers:
		return u != s.self && (!u.Asleep || s.e.Within > 0)
	default:
		return u.IsAwake()
	}
}

// muzzle returns the Muzzle that the card or tower belongs to, or nil.
func (s scene) muzzle() *def.Part {
	switch {
	case s.frame.Card != nil:
		return s.frame.Card.Muzzle
	case s.self.Role == view.RoleTower:
		return s.Designs[s.self.Design].Muzzle()
	default:
		return nil
	}
}

func (s scene) isKin(u *state.Unit) bool {
	return u.IsTower() && s.Designs[u.Design].Muzzle() == s.muzzle()
}
