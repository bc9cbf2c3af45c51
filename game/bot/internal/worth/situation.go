package worth

import (
	"lodefall/game/def"
	"lodefall/game/language"
)

// usual is what each count comes to in the middle of a battle, for a player who wants it high.
var usual = [def.CountKinds]float64{
	def.CountAmount: 3, def.CountTowers: 3.7, def.CountKin: 1.4, def.CountEnemies: 3, def.CountAdjacentEnemies: 0.83,
	def.CountAdjacentTowers: 0.86, def.CountCovering: 0.98, def.CountArmour: 1.9, def.CountStacks: 0.45, def.CountDistance: 2.2,
	def.CountLevel: 1.2, def.CountMoved: 1.8, def.CountCardsPlayed: 0.95, def.CountHand: 3, def.CountEnergy: 1, def.CountCoin: 1.5,
	def.CountCrits: 2.2, def.CountScrapped: 1.2, def.CountIntent: 14, def.CountTurn: 4, def.CountHealth: 20,
	def.CountMissingHealth: 10, def.CountSalves: 1,
}

func amount(e *def.Effect, v voice) float64 {
	count := usual[e.Per] * v.habits.fed(countFeeds[e.Per]...)
	switch e.Per {
	case def.CountRank:
		count = float64(v.rank)
	case def.CountStacks:
		count *= v.habits.stacked(e.Status)
	case def.CountTowers, def.CountKin, def.CountAdjacentTowers, def.CountCovering:
		count *= v.habits.towers()
	default:
	}
	return float64(e.Amount) + float64(e.Plus)*count/float64(max(e.Every, 1))
}

// recipient returns what sort of unit an effect happens to.
func recipient(e *def.Effect, v voice) speaker {
	switch who := language.Whom(e); {
	case who == def.ToSelf:
		return v.self
	case who == def.ToDiver:
		return theDiver
	case who == def.ToTowers, who == def.ToKin, who == def.ToNearestTower, who == def.ToTarget && v.atTower:
		return aTower
	default:
		return anEnemy
	}
}

// How many units an effect finds, and the share of them that is one step away and each step further.
const (
	allEnemies = 4.1
	allTowers  = 1.6
	kin        = 1.0
	inLine     = 1.2
	beside     = 0.31
	further    = 0.16
	// aimedAt is the share that is gained when the player picks the middle.
	aimedAt = 0.049
)

// crowd returns how many units an effect usually happens to.
func crowd(e *def.Effect, v voice) float64 {
	n := 1.0
	switch language.Whom(e) {
	case def.ToEnemies, def.ToOthers, def.ToAllies:
		n = allEnemies
	case def.ToTowers:
		n = allTowers * v.habits.towers()
	case def.ToKin:
		n = kin * v.habits.towers()
	case def.ToLine:
		n = inLine
	case def.ToReached:
		n = v.reach
	default:
	}
	if e.Within == 0 {
		return n
	}
	share := beside + further*float64(e.Within-1)
	if e.Around == def.ToTarget && v.self == theDiver && !v.atTower {
		share += aimedAt
	}
	return n * min(share, 1)
}

// chances is how often each test holds when it is wanted.
var chances = [def.TestCount]float64{
	def.IsAtLeast: 0.5, def.IsBelow: 0.36, def.IsHas: 0.13, def.IsFlanked: 0.43, def.IsPinned: 0.079, def.IsCovered: 0.45,
	def.IsCornered: 0.48, def.IsNear: 0.42, def.IsAiming: 0.25, def.IsThreatened: 0.14, def.IsDead: 0.32, def.IsBoss: 0.2,
	def.IsEnemy: 0.8, def.IsTagged: 0.45,
}

func odds(c *def.Condition, v voice) float64 {
	if c == nil {
		return 1
	}
	p := chances[c.Is]
	switch c.Is {
	case def.IsHas:
		p *= v.habits.stacked(c.Status)
	case def.IsPinned:
		p *= v.habits.fed(def.DoPin, def.DoFire)
	default:
	}
	if p = min(p, 0.9); c.Not {
		return 1 - p
	}
	return p
}
