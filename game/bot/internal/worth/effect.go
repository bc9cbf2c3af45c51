package worth

import (
	"math"

	"lodefall/game/def"
)

// deepest bounds how far scripts are followed into one another.
const deepest = 5

func (a *Appraiser) script(s def.Script, v voice) (points float64) {
	if a.depth == deepest {
		return 0
	}
	a.depth++
	for i := range s {
		e := &s[i]
		if p := odds(e.If, v); e.Do == def.DoWhen {
			points += p*a.script(e.Then, v) + (1-p)*a.script(e.Else, v)
		} else {
			points += p * a.effect(e, v) * crowd(e, v) * v.habits.need(e)
		}
	}
	a.depth--
	return points
}

// What one of each is worth.
const (
	wound      = 2.8
	cure       = 4.2
	armour     = 2.2
	towerWound = 1.1
	towerCure  = 0.14
	// A push or a pull of one step. Longer ones gain less for each.
	push      = 2.1
	pull      = 2.1
	towerPush = 0.6
	// A trap may never be trodden on, and one under an enemy waits for the next.
	trodden   = 1.0
	underfoot = 0.59
	// A shot out of turn, and each damage added to it.
	extraShot   = 0.86
	extraDamage = 1.0
	// choosing is what having a choice adds.
	choosing = 1.6
	// A blow of more than bigBlow wastes a share of the rest on the dying.
	bigBlow  = 8.1
	overkill = 0.73
)

// effect returns what an effect is worth for each unit that it happens to.
func (a *Appraiser) effect(e *def.Effect, v voice) float64 {
	n, to := amount(e, v), recipient(e, v)
	switch e.Do {
	case def.DoDamage:
		return [...]float64{theDiver: -wound * n, aTower: -towerWound * n, anEnemy: 0.85 * (n - overkill*max(n-bigBlow, 0))}[to]
	case def.DoArmour:
		return n * [...]float64{theDiver: armour, aTower: towerCure, anEnemy: -0.7}[to]
	case def.DoHeal:
		return n * [...]float64{theDiver: cure, aTower: towerCure, anEnemy: -0.7}[to]
	case def.DoApply:
		return a.status(e.Status, int(math.Round(n)), to, v.habits)
	case def.DoPush:
		return math.Sqrt(max(n, 0)) * [...]float64{aTower: towerPush, anEnemy: push}[to]
	case def.DoPull:
		return math.Sqrt(max(n, 0)) * [...]float64{aTower: towerPush, anEnemy: pull}[to]
	case def.DoLay:
		if e.Whom() == def.ToTarget && v.self == theDiver {
			return trodden * a.Terrain(e.Terrain)
		}
		return underfoot * a.Terrain(e.Terrain)
	case def.DoFire:
		return extraShot*v.shot + extraDamage*n
	case def.DoAddCard:
		return max(n, 1) * (a.script(e.Card.Effects, plain(theDiver, 1))*ease(e.Card) - energy*float64(e.Card.Cost) - 0.3)
	case def.DoEach:
		v.self = to
		v.reach /= kin
		return a.script(e.Then, v)
	case def.DoChoice:
		best := 0.0
		for i := range e.Options {
			best = max(best, a.script(e.Options[i].Effects, v))
		}
		return best * choosing
	default:
		return flat[e.Do] + each[e.Do]*n
	}
}

// flat is what a verb is worth whatever its amount, and each what it is worth for each of its amount.
var (
	flat = [def.VerbCount]float64{
		def.DoPin: 5.1, def.DoSwap: 8.3, def.DoLeap: 7.3, def.DoCancel: 6.7, def.DoProvoke: 1.1, def.DoDestroy: 6.8,
		def.DoBuild: 28, def.DoUpgrade: 13, def.DoScrap: -5.8, def.DoReadyDash: 8.8, def.DoSummon: -10,
	}
	each = [def.VerbCount]float64{
		def.DoDraw: 3, def.DoRecall: 1, def.DoEnergy: 0.96, def.DoSteps: 2.8, def.DoCoin: 15, def.DoScrap: 0.18,
	}
)

// usual is what each count comes to in the middle of a battle, for a player who wants it high.
var usual = [def.CountKinds]float64{
	def.CountAmount: 3, def.CountTowers: 3.6, def.CountKin: 1.4, def.CountEnemies: 3, def.CountAdjacentEnemies: 0.91,
	def.CountAdjacentTowers: 0.77, def.CountCovering: 1.4, def.CountArmour: 2, def.CountStacks: 0.55, def.CountDistance: 3.9,
	def.CountLevel: 1.7, def.CountMoved: 1.7, def.CountCardsPlayed: 1, def.CountHand: 3, def.CountEnergy: 1, def.CountCoin: 1,
	def.CountCrits: 2.9, def.CountScrapped: 1, def.CountIntent: 15, def.CountTurn: 4, def.CountHealth: 20,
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
	switch who := e.Whom(); {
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
	allEnemies = 3.2
	allTowers  = 1.8
	kin        = 0.93
	inLine     = 1.1
	beside     = 0.41
	further    = 0.2
	// aimedAt is the share that is gained when the player picks the middle.
	aimedAt = 0.055
)

// crowd returns how many units an effect usually happens to.
func crowd(e *def.Effect, v voice) float64 {
	n := 1.0
	switch e.Whom() {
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
	def.IsAtLeast: 0.38, def.IsBelow: 0.39, def.IsHas: 0.21, def.IsFlanked: 0.22, def.IsPinned: 0.085, def.IsCovered: 0.45,
	def.IsCornered: 0.35, def.IsNear: 0.76, def.IsAiming: 0.26, def.IsThreatened: 0.12, def.IsDead: 0.35, def.IsBoss: 0.2,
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
