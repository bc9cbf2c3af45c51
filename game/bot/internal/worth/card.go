package worth

import (
	"math"

	"lodefall/game/def"
)

// Deck returns what the average card of a deck gains when it is drawn, beside the
// towers that most of the Coin goes into. Cards that feed each other raise it, and cards that are alike lower it.
func (a *Appraiser) Deck(cards []*def.Card, towers Tower) (points float64) {
	v := towers.voice()
	v.habits = habitsOf(cards, towers)
	for _, c := range cards {
		points += a.card(c, v) / float64(len(cards))
	}
	return points
}

const (
	// Each energy costs so much, and each after the first more besides. A free card gains by fitting into any turn.
	energy = 0.34
	costly = 0.65
	free   = 1.4
	// once is the share that is left to a card that is played once, where others come round again.
	once = 0.33
	// powerUp is the same for a power, whose status is appraised for the rest of the battle.
	powerUp = 0.64
	// patient is the same for a card that waits in the hand. All three gain roomy by not being drawn again.
	patient = 0.7
	roomy   = 3.8
	// A card that is seldom worth its energy still has its moments.
	moments = 0.53
)

// card returns what drawing a card gains.
func (a *Appraiser) card(c *def.Card, v voice) float64 {
	if c.Unplayable {
		return 0
	}
	v.atTower = c.Target == def.TargetTower
	points, spared := a.script(c.Effects, v)*ease(c), 0.0
	if c.Retain {
		points, spared = points*patient, roomy
	}
	gain := points - energy*float64(c.Cost) - costly*float64(max(c.Cost-1, 0))
	if c.Cost == 0 {
		gain += free
	}
	gain = (gain + math.Hypot(gain, 2*moments)) / 2
	switch {
	case c.Type == def.CardPower:
		return gain*powerUp + roomy
	case c.Exhaust:
		return gain*once + roomy
	default:
		return gain + spared
	}
}

// How well a card can be aimed: with a range of one, and better for each further step. A straight line counts a share of them.
const (
	enemyNear    = 0.66
	enemyFarther = 0.26
	towerNear    = 0.91
	towerFarther = 0.075
	tileNear     = 1.2
	tileFarther  = 0.051
	straight     = 0.43
)

func ease(c *def.Card) float64 {
	const far = 5
	farther := float64(min(c.Range, far) - 1)
	if c.Range == 0 {
		farther = far - 1
	}
	if c.Straight {
		farther *= straight
	}
	switch c.Target {
	case def.TargetEnemy, def.TargetUnit:
		return enemyNear + enemyFarther*farther
	case def.TargetTower:
		return towerNear + towerFarther*farther
	case def.TargetTile:
		return tileNear + tileFarther*farther
	default:
		return 1
	}
}
