package bot

import (
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/view"
)

// FollowHint plays a hint on a fork, and goes on as the best bot would. It returns the
// battle as it would stand before the turn is ended, or something hidden is met.
func FollowHint(g *game.Game, hint command.Command) *view.Battle {
	const mostMoves = 30
	fork, b := g.Fork(), New(Best, Handicap{}, "")
	seen := fork.View().Battle
	for range mostMoves {
		if hint.Do == command.EndTurn || fork.Advance(hint) != nil {
			break
		}
		after := fork.View().Battle
		if after == nil || after.Forecast == nil && !after.Won {
			break
		}
		if seen = after; fork.Ended() || after.Won {
			break
		}
		hint = b.Choose(fork)
	}
	return seen
}
