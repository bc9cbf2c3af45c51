package effect

import (
	"lodefall/game/def"
	"lodefall/game/internal/field"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// counter counts something in a battle, about the unit that an effect has picked.
type counter func(s scene, u *field.Unit, status *def.Status) int

var counts = [def.CountKinds]counter{
	def.CountNothing:         of(func(scene) int { return 0 }),
	def.CountRank:            of(func(s scene) int { return s.frame.Rank }),
	def.CountAmount:          of(func(s scene) int { return s.frame.Amount }),
	def.CountTowers:          of(func(s scene) int { return s.Tiles((*field.Unit).IsTower).Len() }),
	def.CountKin:             of(func(s scene) int { return s.Tiles(s.isKin).Len() }),
	def.CountEnemies:         of(func(s scene) int { return s.Tiles((*field.Unit).IsAwake).Len() }),
	def.CountAdjacentEnemies: of(func(s scene) int { return s.beside((*field.Unit).IsEnemy) }),
	def.CountAdjacentTowers:  of(func(s scene) int { return s.beside((*field.Unit).IsTower) }),
	def.CountCovering:        countCovering,
	def.CountArmour:          of(func(s scene) int { return s.self.Armour }),
	def.CountStacks:          func(_ scene, u *field.Unit, status *def.Status) int { return u.Stacks(status) },
	def.CountDistance:        func(s scene, u *field.Unit, _ *def.Status) int { return s.self.At.Distance(u.At) },
	def.CountLevel:           countLevel,
	def.CountMoved:           of(func(s scene) int { return s.Moved }),
	def.CountCardsPlayed:     of(countCardsPlayed),
	def.CountHand:            of(func(s scene) int { return s.HandSize() }),
	def.CountEnergy:          of(func(s scene) int { return s.Energy }),
	def.CountCoin:            of(func(s scene) int { return s.Coin }),
	def.CountCrits:           of(func(s scene) int { return s.Tally[def.TallyCrits] }),
	def.CountScrapped:        of(func(s scene) int { return s.Scrapped }),
	def.CountIntent:          func(s scene, u *field.Unit, _ *def.Status) int { return s.IntentDamage(u) },
	def.CountTurn:            of(func(s scene) int { return s.Clock + 1 }),
	def.CountHealth:          of(func(s scene) int { return s.self.Health }),
	def.CountMissingHealth:   of(func(s scene) int { return s.self.MaxHealth - s.self.Health }),
	def.CountSalves:          of(func(s scene) int { return s.Salves }),
}

// of makes a counter of one that does not care which unit was picked.
func of(count func(scene) int) counter {
	return func(s scene, _ *field.Unit, _ *def.Status) int { return count(s) }
}

func (s scene) beside(test func(*field.Unit) bool) int {
	return s.Tiles(test).And(grid.Tile(s.self.At).Grow().Without(s.self.At)).Len()
}

func countCovering(s scene, u *field.Unit, _ *def.Status) int {
	reaching, _ := s.Covering(u)
	return reaching
}

func countLevel(s scene, u *field.Unit, _ *def.Status) int {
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
