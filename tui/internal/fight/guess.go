package fight

import (
	"math"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// What the best guess weighs, in hundredths of a point of an enemy's health.
const (
	perHealth = 300 // of the diver's
	perWound  = 100
	perFoe    = 600 // left awake
	perCrit   = 150
	perSleep  = 5000 // a sleeper left asleep
	decisive  = 1_000_000
)

// Merit judges a preview by how things would stand once the turn had ended. It
// only decides where the cursor starts.
func Merit(b *view.Battle, cmd command.Command) int {
	if b == nil || b.Units[0].Health <= 0 {
		return math.MinInt
	}
	score := 0
	for i, u := range b.Units {
		var fate view.Fate
		if b.Forecast != nil {
			fate = b.Forecast.Fates[i]
		}
		left := u.Health - fate.Damage
		switch {
		case u.Role == view.RoleDiver && fate.Dies:
			score -= decisive
		case u.Role == view.RoleDiver:
			score += perHealth * left
		case u.Tower != nil:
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
	if cmd.Do == command.Build {
		score += promise(b, cmd.At)
	}
	return score
}

// promise judges a new tower's place for later turns: by how much of the
// ground round the diver it covers, and how far behind the enemies it stands.
func promise(b *view.Battle, at def.Pos) int {
	score := 0
	for _, u := range b.Units {
		if u.At != at || u.Tower == nil {
			continue
		}
		for _, tile := range u.Tower.Reach {
			if b.Units[0].At.Distance(tile) == 1 {
				score += 10
			}
		}
	}
	nearest := def.MaxWidth + def.MaxHeight
	for _, u := range b.Units {
		if u.Side == view.SideEnemy && !u.Asleep {
			nearest = min(nearest, u.At.Distance(at))
		}
	}
	return score - nearest
}
