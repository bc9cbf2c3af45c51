package effect

import (
	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// counter counts something in a battle, about the unit that an effect has picked.
type counter func(s scene, u *state.Unit, status *def.Status) int

var counts = [def.CountKinds]counter{
	def.CountNothing:         of(func(scene) int { return 0 }),
	def.CountRank:            of(func(s scene) int { return s.frame.Rank }),
	def.CountAmount:          of(func(s scene) int { return s.frame.Amount }),
	def.CountTowers:          of(func(s scene) int { return s.Count((*state.Unit).IsTower) }),
	def.CountKin:             of(func(s scene) int { return s.Count(s.isKin) }),
	def.CountEnemies:         of(func(s scene) int { return s.Count((*state.Unit).IsAwake) }),
	def.CountAdjacentEnemies: of(func(s scene) int { return s.beside((*state.Unit).IsEnemy) }),
	def.CountAdjacentTowers:  of(func(s scene) int { return s.beside((*state.Unit).IsTower) }),
	def.CountCovering:        countCovering,
	def.CountArmour:          of(func(s scene) int { return s.self.Armour }),
	def.CountStacks:          func(_ scene, u *state.Unit, status *def.Status) int { return u.Stacks(status) },
	def.CountDistance:        func(s scene, u *state.Unit, _ *def.Status) int { return s.self.Distance(u) },
	def.CountLevel:           countLevel,
	def.CountMoved:           of(func(s scene) int { return s.Moved }),
	def.CountCardsPlayed:     of(countCardsPlayed),
	def.CountHand:            of(func(s scene) int { return s.HandSize() }),
	def.CountEnergy:          of(func(s scene) int { return s.Purse(def.PayCards).Amount }),
	def.CountCoin:            of(func(s scene) int { return s.Purse(def.PayTowers).Amount }),
	def.CountCrits:           of(func(s scene) int { return s.Tally[def.TallyCrits] }),
	def.CountScrapped:        of(func(s scene) int { return s.Scrapped }),
	def.CountIntent:          func(s scene, u *state.Unit, _ *def.Status) int { return s.IntentDamage(u) },
	def.CountTurn:            of(func(s scene) int { return s.Clock + 1 }),
	def.CountHealth:          of(func(s scene) int { return s.self.Health }),
	def.CountMissingHealth:   of(func(s scene) int { return s.self.MaxHealth - s.self.Health }),
	def.CountSalves:          of(func(s scene) int { return s.Salves }),
}

// of makes a counter of one that does not care which unit was picked.
func of(count func(scene) int) counter {
	return func(s scene, _ *state.Unit, _ *def.Status) int { return count(s) }
}

func (s scene) beside(test func(*state.Unit) bool) int {
	return s.Count(func(u *state.Unit) bool { return test(u) && u.Distance(s.self) == 1 })
}

func countCovering(s scene, u *state.Unit, _ *def.Status) int {
	reaching, _ := s.Covering(u)
	return reaching
}

func countLevel(s scene, u *state.Unit, _ *def.Status) int {
	if u.Role != view.RoleTower {
		u = s.ownTower()
	}
	if u == nil {
		return 0
	}
	return int(u.Level)
}

func countCardsPlayed(s scene) int {
	if s.Playing != nil {
		return s.Played - 1
	}
	return s.Played
}
