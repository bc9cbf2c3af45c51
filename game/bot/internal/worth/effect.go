package worth

import (
	"math"

	"lodefall/game/def"
	"lodefall/game/language"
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
	// A point of health or armour, the diver's and a tower's.
	wound      = 0.85
	cure       = 4.0
	armour     = 1.9
	towerWound = 1.4
	towerCure  = 0.32
	// A push or a pull of one step. Longer ones gain less for each.
	push   = 3.4
	pull   = 3.5
	longer = 0.15
	// The same when a tower is what moves, and when a tower does it, unasked.
	towerMoved = 4.1
	towerPush  = 1.7
	towerPull  = 2.3
	// Any trap, and the share of what it does that counts: less if it is laid under an enemy, and so waits for the next.
	laid      = 1.3
	trodden   = 0.65
	underfoot = 0.39
	// A pin and a shot from a trap, which catch an enemy on its way.
	snared  = 15.0
	tripped = 18.0
	// A shot out of turn, and each damage added to it.
	extraShot   = 0.89
	extraDamage = 0.66
	// added is the share of its worth that a card keeps when it comes on top of a hand.
	added = 0.37
	// choosing multiplies the best of several options.
	choosing = 1.1
	// A blow of more than bigBlow wastes a share of the rest on the dying.
	bigBlow  = 10.0
	overkill = 0.65
	// splash is the share of its damage that matters when a blow takes whoever is there.
	splash = 0.54
	// One damage from a card, and from a tower's hook.
	cardDamage = 0.85
	hookDamage = 1.2
)

// effect returns what an effect is worth for each unit that it happens to.
func (a *Appraiser) effect(e *def.Effect, v voice) float64 {
	n, to := amount(e, v), recipient(e, v)
	switch e.Do {
	case def.DoDamage:
		if v.self == aTower && to == anEnemy {
			return n * hookDamage
		}
		if language.Whom(e) == def.ToEnemies {
			n *= splash
		}
		return [...]float64{theDiver: -wound * n, aTower: -towerWound * n, anEnemy: cardDamage * (n - overkill*max(n-bigBlow, 0))}[to]
	case def.DoArmour:
		return n * [...]float64{theDiver: armour, aTower: towerCure, anEnemy: -0.7}[to]
	case def.DoHeal:
		return n * [...]float64{theDiver: cure, aTower: towerCure, anEnemy: -0.7}[to]
	case def.DoApply:
		return a.status(e.Status, int(math.Round(n)), to, v.habits)
	case def.DoPush, def.DoPull:
		return moving(e.Do, n, to, v)
	case def.DoPin:
		if v.self == anEnemy {
			return snared
		}
		return flat[e.Do]
	case def.DoLay:
		if language.Whom(e) == def.ToTarget && v.self == theDiver {
			return laid + trodden*a.Terrain(e.Terrain)
		}
		return underfoot * a.Terrain(e.Terrain)
	case def.DoFire:
		return extraShot*v.shot + extraDamage*n
	case def.DoAddCard:
		return max(n, 1) * (added*a.script(e.Card.Effects, plain(theDiver, 1))*ease(e.Card) - energy*float64(e.Card.Cost+1))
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

// moving returns what a push or a pull of so many steps is worth.
func moving(verb def.Verb, steps float64, to speaker, v voice) float64 {
	far := math.Pow(max(steps, 0), longer)
	switch {
	case to == theDiver:
		return 0
	case to == aTower:
		return far * towerMoved
	case v.self == aTower && verb == def.DoPush:
		return far * towerPush
	case v.self == aTower:
		return far * towerPull
	case verb == def.DoPush:
		return far * push
	default:
		return far * pull
	}
}

// flat is what a verb is worth whatever its amount, and each what it is worth for each of its amount.
var (
	flat = [def.VerbCount]float64{
		def.DoPin: 3.2, def.DoSwap: 6.8, def.DoLeap: 7.5, def.DoCancel: 8.2, def.DoProvoke: 1.1, def.DoDestroy: 6.3,
		def.DoBuild: 29, def.DoUpgrade: 11, def.DoScrap: -6.5, def.DoReadyDash: 7.9, def.DoSummon: -10,
	}
	each = [def.VerbCount]float64{
		def.DoDraw: 2, def.DoRecall: 1.3, def.DoEnergy: 1.2, def.DoSteps: 2.5, def.DoCoin: 17, def.DoScrap: 0.25,
	}
)
