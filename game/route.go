package game

import "lodefall/game/def"

// Route returns the tiles of the diver's shortest way to goal, clear of harm if
// it can be, or nil. It may be longer than the turn's steps allow.
func (g *Game) Route(goal def.Pos) []def.Pos {
	if g.run == nil {
		return nil
	}
	return g.run.Route(goal)
}
