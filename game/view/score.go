package view

import "math"

// What Score weighs, in hundredths of a point of an enemy's health.
const (
	perHealth = 300 // of the diver's
	perWound  = 100
	perFoe    = 600 // left awake
	perCrit   = 150
	perSleep  = 5000 // a sleeper left asleep
	decisive  = 1_000_000
)

// Score rates how a battle would stand once the turn had ended, to put the outcomes
// of like moves in order. Higher is better; a nil battle is a lost one.
func (b *Battle) Score() int {
	if b == nil || b.Units[0].Health <= 0 {
		return math.MinInt
	}
	score := 0
	for i, u := range b.Units {
		var fate Fate
		if b.Forecast != nil {
			fate = b.Forecast.Fates[i]
		}
		left := u.Health - fate.Damage
		switch {
		case u.Role == RoleDiver && fate.Dies:
			score -= decisive
		case u.Role == RoleDiver:
			score += perHealth * left
		case u.Side == SideDiver:
			score += left
		case u.Asleep:
			score += perSleep + perWound*left
		case !fate.Dies:
			score -= perFoe + perWound*left
			// A boss's next life is progress, however much health it has.
			score += decisive / 10 * u.Cycle
		}
		if fate.Crit {
			score += perCrit
		}
	}
	if b.Won || b.Forecast != nil && b.Forecast.Wins {
		score += decisive / 2
	}
	return score
}
