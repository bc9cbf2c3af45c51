package battle

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/field"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// This file is the floor after victory, while no enemy is awake.

// longestStroll bounds one walk, though taking all the loot on a board needs far fewer steps.
const longestStroll = 500

// yields reports whether a unit lets the strolling diver trade places with it, so that nothing bars the way out.
func (b *Battle) yields(u *field.Unit) bool {
	return b.calm && u != nil && (u.IsTower() || u.Role == view.RoleRival)
}

// strollStep takes one free step. The clock ticks for each turn's worth.
func (b *Battle) strollStep(to def.Pos) {
	f := &b.f
	if u := f.UnitAt(to); u != nil {
		b.giveWay(u)
	}
	f.Jump(f.Diver(), to, event.Moved)
	if b.walked++; b.walked >= b.maxSteps() {
		b.idle()
	}
}

// giveWay clears a unit's tile for the diver. A tower with nowhere to go is taken down.
func (b *Battle) giveWay(u *field.Unit) {
	from := u.At
	to, ok := b.f.Landing(u, b.f.Diver().At)
	if !ok {
		b.f.Scrap(u, 0)
		return
	}
	u.At = to
	b.f.Tell(u, event.Event{Kind: event.Moved, By: event.Diver, Tiles: []def.Pos{from, to}})
}

// idle lets a turn pass in which only the rival moves.
func (b *Battle) idle() {
	b.walked = 0
	b.planRival()
	if u := b.peacefulRival(); u != nil {
		b.moveRival(u)
	}
	b.tick()
}

// stroll walks until the errand is done, or the next step would wake or hurt.
func (b *Battle) stroll(errand command.Do) error {
	for range longestStroll {
		next, refusal := b.strollNext(errand)
		if refusal.Refused() {
			break
		}
		b.strollStep(next)
		if err := b.resolve(); err != nil || !b.calm || b.f.Hold != view.HoldNone || b.outcome != Playing {
			return err
		}
	}
	return nil
}

// strollNext returns the next safe step of an errand.
func (b *Battle) strollNext(errand command.Do) (def.Pos, command.Refusal) {
	f := &b.f
	here := f.Diver().At
	open := f.Ground.Less(f.Tiles(func(u *field.Unit) bool { return u.Enemy != nil && !b.yields(u) }))
	safe, towers := open.Less(b.unsafe()), f.Tiles((*field.Unit).IsTower)

	goal, what := b.prizes().Within(b.magnet()), "any loot"
	switch errand {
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
	if b.ways.Search(goal.And(safe), safe, towers, here) ||
		errand != command.Gather && b.ways.Search(goal, f.Ground, f.Ground.Less(safe), here) {
		toward, _ := goal.Nearest(here)
		if next, ok := b.ways.Next(here, toward); ok && safe.Has(next) {
			return next, allowed
		}
	}
	return here, command.Refusal{Reason: command.NoSafeWay, What: what}
}

// unsafe returns the tiles where something would wake or hurt.
func (b *Battle) unsafe() grid.Set {
	tiles := b.f.Perilous()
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
			b.ways.Search(grid.Tile(e.at), open, b.f.Perilous(), b.f.Diver().At) &&
			b.f.Clock+(b.walked+b.ways.Cost())/b.maxSteps() < e.closes {
			tiles = tiles.With(e.at)
		}
	}
	return tiles
}
