// Package progress holds what runs add up to: the Attempt that is a run's
// ledger, the Playthrough that settles it, and the Profile that outlives both.
// It knows nothing of floors or battles.
package progress

import (
	"math"

	"lodefall/game/command"
)

// mostGold is where amounts stop growing, so that none overflows on any system.
const mostGold = math.MaxInt32

// gold is an amount that is never negative.
type gold struct{ n int }

// plus adds n, if it is positive.
func (g gold) plus(n int) gold { return gold{g.n + min(max(n, 0), mostGold-g.n)} }

// minus takes n away. Overspending is refused, not clamped.
func (g gold) minus(n int) (gold, command.Refusal) {
	if n > g.n {
		return g, needsGold(n, g.n)
	}
	return gold{g.n - max(n, 0)}, command.Refusal{}
}

func needsGold(need, have int) command.Refusal {
	return command.Refusal{Reason: command.NeedsMore, What: "Gold", Need: need, Have: have}
}

// lives is a count that stops at zero.
type lives struct{ n int }

func (l lives) lose() lives { return lives{max(l.n-1, 0)} }

// sum adds two counts that are not negative, without overflow.
func sum(a, b int) int { return a + min(b, math.MaxInt-a) }
