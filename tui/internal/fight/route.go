package fight

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/view"
)

// Route returns the tiles of a short way to goal that keeps clear of harm if
// it can, or nil. It is only a proposal: the game checks every step.
func Route(b *view.Battle, goal def.Pos) []def.Pos {
	const risk = 20 // steps that it is worth going round
	start := b.Units[0].At
	cost, from := map[def.Pos]int{start: 0}, map[def.Pos]def.Pos{}
	for queue := []def.Pos{start}; len(queue) > 0; queue = queue[1:] {
		for _, dir := range def.Dirs {
			next, price := queue[0].Step(dir), cost[queue[0]]+1
			if !passable(b, next) {
				continue
			}
			if risky(b, []def.Pos{next}) {
				price += risk
			}
			if known, seen := cost[next]; !seen || price < known {
				cost[next], from[next] = price, queue[0]
				queue = append(queue, next)
			}
		}
	}
	if _, reached := from[goal]; !reached {
		return nil
	}
	var way []def.Pos
	for at := goal; at != start; at = from[at] {
		way = append(way, at)
	}
	slices.Reverse(way)
	return way
}

// passable reports whether a tile is worth proposing. When all is quiet, towers and rivals make way.
func passable(b *view.Battle, at def.Pos) bool {
	terrain, u := b.TerrainAt(at), b.UnitAt(at)
	vacant := u == nil || b.Calm && (u.Tower != nil || u.Role == view.RoleRival)
	return onBoard(b, at) && vacant && (terrain == nil || !terrain.Solid)
}

// risky reports whether walking over tiles would hurt, or wake something.
func risky(b *view.Battle, way []def.Pos) bool {
	return slices.ContainsFunc(way, func(at def.Pos) bool {
		terrain := b.TerrainAt(at)
		return terrain != nil && terrain.Hurts || b.Wakes(at) != nil
	})
}

func onBoard(b *view.Battle, at def.Pos) bool {
	return at.X >= 0 && at.Y >= 0 && int(at.X) < b.Width && int(at.Y) < b.Height
}
