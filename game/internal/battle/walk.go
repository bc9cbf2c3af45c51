package battle

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// This file finds the diver's way, and walks it after victory, while no enemy is awake.

// maxAutoWalk bounds one walk, though taking all the loot on a board needs far fewer steps.
const maxAutoWalk = 500

// tradesPlaces reports whether a unit lets the diver trade places with it, so that nothing bars the way out.
func (b *Battle) tradesPlaces(u *state.Unit) bool {
	return b.f.Calm && u != nil && (u.IsTower() || u.Role == view.RoleRival && u.Size == 1)
}

// freeStep takes one free step. The clock ticks for each turn's worth.
func (b *Battle) freeStep(to def.Pos) {
	f := &b.f
	if u := f.UnitAt(to); u != nil {
		b.giveWay(u)
	}
	f.Jump(f.Diver(), to, event.Moved)
	if b.f.Walked++; b.f.Walked >= b.stepsATurn() {
		b.idle()
	}
}

// giveWay clears a unit's tile for the diver. A tower with nowhere to go is taken down.
func (b *Battle) giveWay(u *state.Unit) {
	from := u.At
	to, ok := b.f.Landing(u, b.f.Diver().At)
	if !ok {
		b.f.Scrap(u, 0)
		return
	}
	u.At = to
	b.f.Emit(u, event.Event{Kind: event.Moved, By: event.Diver, Tiles: []def.Pos{from, to}})
}

// idle lets a turn pass in which only the rival moves.
func (b *Battle) idle() {
	b.f.Walked = 0
	b.planRival()
	if u := b.peacefulRival(); u != nil {
		b.moveRival(u)
	}
	b.tick()
}

// autoWalk walks for Gather, ToPortal or ToLift until it arrives, or the next step would wake or hurt.
func (b *Battle) autoWalk(do command.Do) error {
	for range maxAutoWalk {
		next, refusal := b.nextAutoStep(do)
		if refusal.Refused() {
			break
		}
		b.freeStep(next)
		if err := b.resolve(); err != nil || !b.f.Calm || b.f.Hold != view.HoldNone || b.f.Outcome != state.OnFloor {
			return err
		}
	}
	return nil
}

// nextAutoStep returns the next safe step of such a walk.
func (b *Battle) nextAutoStep(do command.Do) (def.Pos, command.Refusal) {
	f := &b.f
	here := f.Diver().At
	open := f.Ground.Less(f.Tiles(func(u *state.Unit) bool { return u.Side == view.SideEnemy && !b.tradesPlaces(u) }))
	safe, towers := open.Less(b.unsafe()), f.Tiles((*state.Unit).IsTower)

	goal, what := b.lootTiles().Within(b.magnet()), "any loot"
	switch do {
	case command.ToPortal:
		goal, what = grid.Of(f.Layout.Portal...).And(f.Reserved), "the portal"
	case command.ToLift:
		goal, what = b.catchableLifts(open), "a lift"
	default:
	}
	if goal.Has(here) {
		return here, command.Refusal{Reason: command.AlreadyThere, What: what}
	}
	// With no safe way to an exit, the walk goes as far as is safe.
	if b.f.Ways.Search(goal.And(safe), safe, towers, here) ||
		do != command.Gather && b.f.Ways.Search(goal, f.Ground, f.Ground.Less(safe), here) {
		toward, _ := goal.Nearest(here)
		if next, ok := b.f.Ways.Next(here, toward); ok && safe.Has(next) {
			return next, allowed
		}
	}
	return here, command.Refusal{Reason: command.NoSafeWay, What: what}
}

// unsafe returns the tiles where something would wake or hurt.
func (b *Battle) unsafe() grid.Set {
	tiles := b.f.Hazards()
	for i := range b.f.Units {
		if u := &b.f.Units[i]; u.Asleep && !u.Dead {
			tiles = tiles.Or(b.alarm(u))
		}
	}
	return tiles
}

// catchableLifts returns the lifts that will not have closed when the diver gets there.
func (b *Battle) catchableLifts(open grid.Set) grid.Set {
	var tiles grid.Set
	for _, e := range b.exits {
		if e.kind == view.ReserveLift || e.kind == view.TimedLift &&
			b.f.Ways.Search(grid.Tile(e.at), open, b.f.Hazards(), b.f.Diver().At) &&
			b.f.Clock+(b.f.Walked+b.f.Ways.Cost())/b.stepsATurn() < e.closes {
			tiles = tiles.With(e.at)
		}
	}
	return tiles
}

// stepsATurn returns how many free steps tick the clock once.
func (b *Battle) stepsATurn() int { return max(b.f.Income(b.f.Purse(def.PaySteps).Resource), 1) }

// Route returns the tiles of the diver's shortest way to goal, or nil. It goes
// over a tile that would hurt or wake something only if there is no other way.
func (b *Battle) Route(goal def.Pos) (way []def.Pos) {
	f := &b.f
	here, target := f.Diver().At, grid.Tile(goal)
	open := f.Ground.Less(f.Tiles(func(u *state.Unit) bool { return u.Role != view.RoleDiver && !b.tradesPlaces(u) }))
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
