package effect

import (
	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// holds tests a condition of a unit. No condition always holds.
func (s scene) holds(c *def.Condition, u *state.Unit) bool {
	return c == nil || tests[c.Is](s, c, u) != c.Not
}

var tests = [def.TestCount]func(s scene, c *def.Condition, u *state.Unit) bool{
	def.IsAtLeast: func(s scene, c *def.Condition, u *state.Unit) bool {
		return counts[c.Count](s, u, c.Status) >= c.Amount
	},
	def.IsBelow:   func(_ scene, c *def.Condition, u *state.Unit) bool { return below(u.Health, u.MaxHealth, c.Amount) },
	def.IsHas:     func(_ scene, c *def.Condition, u *state.Unit) bool { return u.Stacks(c.Status) > 0 },
	def.IsPinned:  func(_ scene, _ *def.Condition, u *state.Unit) bool { return u.Pinned },
	def.IsNear:    func(s scene, c *def.Condition, u *state.Unit) bool { return u.Distance(s.Diver()) <= c.Amount },
	def.IsAiming:  func(_ scene, _ *def.Condition, u *state.Unit) bool { return !u.Aim.Empty() },
	def.IsDead:    func(_ scene, _ *def.Condition, u *state.Unit) bool { return u.Dead },
	def.IsBoss:    func(_ scene, _ *def.Condition, u *state.Unit) bool { return u.Role == view.RoleBoss },
	def.IsEnemy:   func(_ scene, _ *def.Condition, u *state.Unit) bool { return u.Side == view.SideEnemy },
	def.IsCovered: func(s scene, _ *def.Condition, u *state.Unit) bool { return countCovering(s, u, nil) > 0 },

	def.IsFlanked:    isFlanked,
	def.IsCornered:   isCornered,
	def.IsThreatened: isThreatened,
	def.IsTagged:     isTagged,
}

func isFlanked(s scene, _ *def.Condition, u *state.Unit) bool {
	_, flanking := s.Covering(u)
	return flanking > 0
}

func isCornered(s scene, _ *def.Condition, u *state.Unit) bool {
	for _, d := range def.Dirs {
		if !s.Ground.Fits(u.Size).Has(u.At.Step(d)) {
			return true
		}
	}
	return false
}

func isThreatened(s scene, _ *def.Condition, u *state.Unit) bool {
	for i := range s.Units {
		if s.Units[i].Aim.Meets(u.Tiles()) {
			return true
		}
	}
	return false
}

func isTagged(s scene, c *def.Condition, u *state.Unit) bool {
	return u.Role == view.RoleTower && s.Designs[u.Design].Has(c.Tag)
}
