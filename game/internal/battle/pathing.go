package battle

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/field"
	"lodefall/game/internal/grid"
)

// walk moves an enemy along its way for as long as its speed lasts. It returns
// the tower that blocks it, if one does, and whether a tile has caught it.
func (b *Battle) walk(u *field.Unit) (blocker *field.Unit, caught bool) {
	f := &b.f
	if b.act.left == 0 && u.Intent.Kind != def.Melee {
		return nil, false
	}
	towers, enemies := f.Sides()
	others := enemies.Without(u.At)
	free := f.Ground.Less(towers).Less(others).Without(f.Diver().At)
	goal := b.goalOf(u, free, others)
	if goal.Has(u.At) {
		return nil, false
	}
	// A flier with nowhere to land goes as a walker does, and so breaks a tower.
	aloft := u.Enemy.Flies && goal.Meets(free)
	var ways *grid.Ways
	if aloft {
		goal = goal.And(free)
		ways = found(&b.ways, b.ways.Search(goal, f.Clear, noTiles, u.At))
	} else {
		ways = b.route(u, goal, free, towers)
	}
	if ways == nil {
		return nil, false
	}
	var buf [def.MaxWidth + def.MaxHeight]def.Pos
	way, landed := append(buf[:0], u.At), 1
	for at := u.At; !goal.Has(at) && !caught; {
		next, ok := ways.Next(at, f.Diver().At)
		if ok && !free.Has(next) && !aloft {
			if other := f.UnitAt(next); other != nil && other.IsTower() {
				blocker = other
			}
			break
		}
		if !ok || b.act.left <= 0 {
			break
		}
		b.act.left -= b.stepCost(u, next)
		if at, way = next, append(way, next); free.Has(at) {
			u.At, landed = at, len(way)
			caught = f.Catches(u)
		}
	}
	b.tellWalk(u, way[:landed])
	if caught {
		f.Enter(u)
	}
	return blocker, caught
}

func (b *Battle) tellWalk(u *field.Unit, way []def.Pos) {
	if b.f.Log != nil && len(way) > 1 {
		b.f.Tell(u, event.Event{Kind: event.Moved, Tiles: append([]def.Pos(nil), way...)})
	}
}

func (b *Battle) stepCost(u *field.Unit, to def.Pos) int {
	if t := b.f.TerrainAt(to); t != nil && t.Slow && !u.Enemy.Flies {
		return b.f.Tuning.Enemy.SlowCost.Value
	}
	return 1
}

// goalOf returns the tiles that an enemy wants to stand on: beside the diver, or where it can aim from.
func (b *Battle) goalOf(u *field.Unit, free, others grid.Set) grid.Set {
	f := &b.f
	diver := grid.Tile(f.Diver().At)
	if u.Intent.Kind == def.Aimed {
		posts := b.posts(u.Intent).And(free)
		// An aimed enemy that is left alone closes in.
		for near := 1; f.Impatience(u) > 0 && near <= u.Intent.Range; near++ {
			if closer := posts.And(diver.Within(near)); !closer.Empty() {
				return closer
			}
		}
		if !posts.Empty() {
			return posts
		}
	}
	beside := diver.Grow().Less(diver).And(f.Ground)
	if open := beside.Less(others); !open.Empty() {
		return open
	}
	return beside
}

// posts returns the tiles from which a move can be aimed at the diver.
func (b *Battle) posts(m *def.Move) grid.Set {
	diver := b.f.Diver().At
	switch m.Shape {
	case def.ShapeRow, def.ShapeColumn:
		return b.f.Board
	case def.ShapeBlast, def.ShapeSpot:
		return grid.Tile(diver).Within(m.Range)
	default:
		return grid.Reach(m.Shape, diver, m.Range, b.f.Clear)
	}
}

// route finds a walker's way to its goal: round the towers, unless that is
// too much longer than through them. Hazards and other enemies make a tile dear,
// but a sleeper is a wall: one who queued behind it would wait for ever.
func (b *Battle) route(u *field.Unit, goal, free, towers grid.Set) *grid.Ways {
	f := &b.f
	open := f.Ground.Without(f.Diver().At).Less(f.Tiles(func(v *field.Unit) bool { return v.Asleep }))
	dear := f.Perilous().Or(open.Less(free).Less(towers))
	round := b.ways.Search(goal.Less(towers), open.Less(towers), dear, u.At)
	if towers.Empty() || round && u.Intent.Kind != def.Melee {
		return found(&b.ways, round)
	}
	if straight := u.At.Distance(f.Diver().At) - 1; round && b.ways.Cost() <= straight+b.detour(u) {
		return &b.ways // no way through could be short enough
	}
	through := b.through.Search(goal, open, dear, u.At)
	if round && (!through || b.ways.Cost() <= b.through.Cost()+b.detour(u)) {
		return &b.ways
	}
	return found(&b.through, through)
}

func found(w *grid.Ways, ok bool) *grid.Ways {
	if !ok {
		return nil
	}
	return w
}

func (b *Battle) detour(u *field.Unit) int {
	return b.f.Tuning.Enemy.Detour.Value + b.f.Stat(u, def.StatDetour)
}
