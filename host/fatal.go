package host

import (
	"lodefall/game"
	"lodefall/game/command"
)

// Fatal is [game.Game.Fatal].
func (h *Host) Fatal(cmd command.Command) bool {
	return survive(h, false, func(g *game.Game) bool { return g.Fatal(cmd) })
}

// Final is [game.Game.Final].
func (h *Host) Final(cmd command.Command) bool {
	return survive(h, false, func(g *game.Game) bool { return g.Final(cmd) })
}
