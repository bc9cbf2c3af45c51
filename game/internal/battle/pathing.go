package battle

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
)

// A unit of any size finds its way by its top left tile, so the sets here are of those.

// halt is why an enemy has stopped walking.
type halt uint8

const (
	done    halt = iota // it is where it wants to be, or has no speed left
	caught              // by a tile, which must have its effect first
	blocked             // by a tower, an enemy or a wall
)

// walk moves an enemy along its way for as long as its speed lasts, and returns the tower that blocks it, if one does.
// One that has chased too long does not queue behind another enemy or wait at a wall that was laid, as either could hold it for ever.
func (b *Battle) walk(u *state.Unit) (blocker *state.Unit, why halt) {
	f := &b.f
	if f.Turn.Left == 0 && u.Move().Kind != def.Melee {
		return nil, done
	}
	if blocker, why = b.walkOver(u, noTiles, noTiles); why == blocked && blocker == nil && f.Turn.Left > 0 && f.Impatience(u) > 0 {
		_, enemies := f.Sides()
		return b.walkOver(u, f.LaidWalls(), enemies.Less(u.Tiles()))
	}
	return blocker, why
}

// walkOver is walk by a way that breaks through some walls, and keeps off some tiles.
func (b *Battle) walkOver(u *state.Unit, broken, shunned grid.Set) (blocker *state.Unit, why halt) {
	f := &b.f
	towers, enemies := f.Sides()
	quarry, others := f.Quarry(u), enemies.Less(u.Tiles())
	ground := f.Ground.Or(broken).Less(shunned)
	if u.Kind.Tramples {
		ground, towers = ground.Or(f.Walls()), towers.And(quarry.Tiles())
	}
	free := ground.Less(towers).Less(others).Without(f.Diver().At).Fits(u.Size)
	goal := b.goalOf(u, quarry, ground, free, others)
	if goal.Has(u.At) {
		return nil, done
	}
	// A flier with nowhere to land goes as a walker does, and so breaks a tower.
	aloft := u.Flies() && goal.Meets(free)
	var ways *grid.Ways
	if aloft {
		goal = goal.And(free)
		ways = pathsIf(&b.f.Ways, b.f.Ways.Search(goal, f.Clear.Or(broken).Fits(u.Size), noTiles, u.At))
	} else {
		ways = b.route(u, quarry, ground, goal, free, towers.Touches(u.Size))
	}
	if ways == nil {
		return nil, blocked
	}
	var buf [def.MaxWidth + def.MaxHeight]def.Pos
	way, landed := append(buf[:0], u.At), 1
	for at := u.At; !goal.Has(at) && why == done; {
		next, ok := ways.Next(at, quarry.At)
		if ok && !free.Has(next) && !aloft {
			if inTheWay := towers.And(grid.Square(next, u.Size)); !inTheWay.Empty() {
				blocker = f.UnitAt(inTheWay.First())
			}
			why = blocked
			break
		}
		if !ok || f.Turn.Left <= 0 {
			break
		}
		f.Turn.Left -= b.stepCost(u, next)
		if at, way = next, append(way, next); free.Has(at) {
			b.stepTo(u, at, broken)
			if landed = len(way); f.TriggersTerrain(u, way[landed-2]) {
				why = caught
			}
		}
	}
	b.f.EmitWalk(u, way[:landed])
	b.leaveTrail(u, way[:landed])
	if why == caught {
		f.Enter(u, way[landed-2])
	}
	return blocker, why
}

func (b *Battle) stepTo(u *state.Unit, at def.Pos, broken grid.Set) {
	if u.At = at; broken.Meets(u.Tiles()) {
		b.f.Breach(u.Tiles())
	}
	if u.Kind.Tramples {
		b.f.Trample(u)
	}
}

// leaveTrail lays a move's terrain on the tiles that the enemy has walked off.
func (b *Battle) leaveTrail(u *state.Unit, way []def.Pos) {
	m := u.Move()
	if m.Leaves == nil || m.Kind == def.Aimed {
		return
	}
	var trail grid.Set
	for _, p := range way {
		trail = trail.Or(grid.Square(p, u.Size))
	}
	b.f.LayAll(m.Leaves, trail.Less(u.Tiles()))
}

// stepCost returns the speed that a step takes. Slow ground holds back only what is no larger than a tile.
func (b *Battle) stepCost(u *state.Unit, to def.Pos) int {
	if t := b.f.TerrainAt(to); t != nil && t.Slow && !u.Flies() && u.Size == 1 {
		return b.f.Tuning.Enemy.SlowCost.Value
	}
	return 1
}

// goalOf returns where an enemy wants to stand: beside its quarry, on the lit tile, or where it can aim from.
func (b *Battle) goalOf(u, quarry *state.Unit, ground, free, others grid.Set) grid.Set {
	f, target := &b.f, quarry.Tiles()
	if u.After == event.Light && (quarry.ID == event.Light || f.OnLit(u)) {
		return grid.Tile(f.Lit()).Touches(u.Size)
	}
	if m := u.Move(); m.Kind == def.Aimed {
		posts := b.firingTiles(m, quarry.At).Touches(u.Size).And(free)
		// An aimed enemy that is left alone closes in.
		for near := 1; f.Impatience(u) > 0 && near <= m.Range; near++ {
			if closer := posts.And(target.Within(near).Touches(u.Size)); !closer.Empty() {
				return closer
			}
		}
		if !posts.Empty() {
			return posts
		}
	}
	reach := 1
	if m := u.Move(); m.Kind == def.Melee && quarry == f.Victim(u) {
		reach = m.Reach()
	}
	ground = ground.Less(target).Without(f.Diver().At)
	beside := target.Within(reach).Touches(u.Size).And(ground.Fits(u.Size))
	if open := beside.Less(others.Touches(u.Size)); !open.Empty() {
		return open
	}
	return beside
}

// firingTiles returns the tiles from which a move can be aimed at a target.
func (b *Battle) firingTiles(m *def.Move, target def.Pos) grid.Set {
	switch m.Shape {
	case def.ShapeRow, def.ShapeColumn, def.ShapeLode, def.ShapeLifts:
		return b.f.Board
	case def.ShapeBlast, def.ShapeSpot:
		return grid.Tile(target).Within(m.Range)
	default:
		return grid.Reach(m.Shape, target, m.Range, b.f.Clear)
	}
}

// route finds a walker's way to its goal: round the towers, unless that is
// too much longer than through them. Hazards and other enemies make a tile costly,
// but a sleeper is a wall: one who queued behind it would wait for ever.
func (b *Battle) route(u, quarry *state.Unit, ground, goal, free, towers grid.Set) *grid.Ways {
	f := &b.f
	hazards, detour := f.Hazards().Touches(u.Size), b.detour(u)
	far := u.Distance(quarry) - 1 + detour
	// It goes round other enemies too, if that gets it there this round.
	if b.f.Ways.SearchWithin(min(f.Turn.Left, far), goal.And(free), free, hazards, u.At) {
		return &b.f.Ways
	}
	open := ground.Without(f.Diver().At).Less(f.Sleepers()).Fits(u.Size)
	costly := hazards.Or(open.Less(free).Less(towers))
	round := b.f.Ways.Search(goal.Less(towers), open.Less(towers), costly, u.At)
	if towers.Empty() || round && u.Move().Kind != def.Melee {
		return pathsIf(&b.f.Ways, round)
	}
	if round && b.f.Ways.Cost() <= far {
		return &b.f.Ways // no way through could be short enough
	}
	through := b.through.Search(goal, open, costly, u.At)
	if round && (!through || b.f.Ways.Cost() <= b.through.Cost()+detour) {
		return &b.f.Ways
	}
	return pathsIf(&b.through, through)
}

func pathsIf(w *grid.Ways, ok bool) *grid.Ways {
	if !ok {
		return nil
	}
	return w
}

func (b *Battle) detour(u *state.Unit) int {
	return b.f.Tuning.Enemy.Detour.Value + b.f.Stat(u, def.StatDetour)
}
