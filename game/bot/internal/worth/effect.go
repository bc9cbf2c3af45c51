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
		if e.Do == def.DoWhen {
			points += odds(e.If)*a.script(e.Then, v) + (1-odds(e.If))*a.script(e.Else, v)
		} else {
			points += a.effect(e, v) * crowd(e, v) * odds(e.If)
		}
	}
	a.depth--
	return points
}

// effect returns what an effect is worth for each unit that it happens to.
func (a *Appraiser) effect(e *def.Effect, v voice) float64 {
	n, to := amount(e, v), recipient(e, v)
	switch e.Do {
	case def.DoDamage:
		return [...]float64{theDiver: -Health * n, aTower: -0.3 * n, anEnemy: 0.85 * min(n, 8+n/3)}[to]
	case def.DoArmour:
		return n * [...]float64{theDiver: armour, aTower: 0.1, anEnemy: -0.7}[to]
	case def.DoHeal:
		return n * [...]float64{theDiver: 2 * Health, aTower: 0.1, anEnemy: -0.7}[to]
	case def.DoApply:
		return a.status(e.Status, int(math.Round(n)), to)
	case def.DoPush, def.DoPull:
		return math.Sqrt(max(n, 0)) * [...]float64{aTower: 0.5, anEnemy: 2}[to]
	case def.DoLay:
		return 0.95 * a.Terrain(e.Terrain)
	case def.DoFire:
		return v.shot * (1 + n/4)
	case def.DoAddCard:
		return max(n, 1) * (a.script(e.Card.Effects, plain(theDiver, 1)) - Energy*float64(e.Card.Cost) - 0.3)
	case def.DoEach:
		v.self = to
		v.reach /= kin
		return a.script(e.Then, v)
	case def.DoChoice:
		best := 0.0
		for i := range e.Options {
			best = max(best, a.script(e.Options[i].Effects, v))
		}
		return best * 1.25
	default:
		return flat[e.Do] + each[e.Do]*n
	}
}

// flat is what a verb is worth whatever its amount, and each what it is worth for each of its amount.
var (
	flat = [def.VerbCount]float64{
		def.DoPin: 3, def.DoSwap: 4, def.DoLeap: 5, def.DoCancel: 7, def.DoProvoke: 1, def.DoDestroy: 7,
		def.DoBuild: 3.5 * Coin, def.DoUpgrade: 1.4 * Coin, def.DoScrap: -7, def.DoReadyDash: 6, def.DoSummon: -10,
	}
	each = [def.VerbCount]float64{
		def.DoDraw: draw, def.DoRecall: draw, def.DoEnergy: 0.8 * Energy, def.DoSteps: step, def.DoCoin: Coin, def.DoScrap: 0.14,
	}
)

// usual is what each count comes to in the middle of a battle, for a player who wants it high.
var usual = [def.CountKinds]float64{
	def.CountAmount: 3, def.CountTowers: 3, def.CountKin: kin, def.CountEnemies: 3, def.CountAdjacentEnemies: 1,
	def.CountAdjacentTowers: 1, def.CountCovering: 1.2, def.CountArmour: 2, def.CountStacks: 1, def.CountDistance: 2.5,
	def.CountLevel: 1.2, def.CountMoved: 2, def.CountCardsPlayed: 1.5, def.CountHand: 3, def.CountEnergy: 1, def.CountCoin: 1,
	def.CountCrits: 3, def.CountScrapped: 1, def.CountIntent: 6, def.CountTurn: 4, def.CountHealth: 20,
	def.CountMissingHealth: 10, def.CountSalves: 1,
}

// kin is how many towers of one design usually stand.
const kin = 1.4

func amount(e *def.Effect, v voice) float64 {
	count := usual[e.Per]
	if e.Per == def.CountRank {
		count = float64(v.rank)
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

// crowd returns how many units an effect usually happens to.
func crowd(e *def.Effect, v voice) float64 {
	n := 1.0
	switch e.Whom() {
	case def.ToEnemies, def.ToOthers, def.ToAllies:
		n = 3.2
	case def.ToTowers:
		n = 2.4
	case def.ToKin:
		n = kin
	case def.ToLine:
		n = 1.3
	case def.ToReached:
		n = v.reach
	default:
	}
	if e.Within > 0 {
		n *= min(0.12+0.2*float64(e.Within), 1)
	}
	return n
}

// odds returns how often a condition holds when it is wanted.
func odds(c *def.Condition) float64 {
	switch {
	case c == nil:
		return 1
	case c.Is == def.IsThreatened, c.Is == def.IsAiming, c.Is == def.IsHas, c.Is == def.IsPinned, c.Is == def.IsCornered:
		if c.Not {
			return 0.8
		}
		return 0.25
	default:
		return 0.45
	}
}
