package battle

import (
	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Route returns the tiles of the diver's shortest way to goal, or nil. It goes
// over a tile that would hurt or wake something only if there is no other way.
func (b *Battle) Route(goal def.Pos) (way []def.Pos) {
	f := &b.f
	here, target := f.Diver().At, grid.Tile(goal)
	open := f.Ground.Less(f.Tiles(func(u *state.Unit) bool { return u.Role != view.RoleDiver && !b.yields(u) }))
	unsafe := b.unsafe().Less(target)
	var ways grid.Ways
	if !open.Has(goal) || !ways.Search(target, open.Less(unsafe), noTiles, here) && !ways.Search(target, open, unsafe, here) {
		return nil
	}
	for at, ok := ways.Next(here, goal); ok; at, ok = ways.Next(at, goal) {
		way = append(way, at)
	}
	return way
}
