package battle

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// peacefulRival returns the rival while it is not hostile, or nil.
func (b *Battle) peacefulRival() *state.Unit {
	for i := range b.f.Units {
		if u := &b.f.Units[i]; u.Role == view.RoleRival && u.Asleep && !u.Dead {
			return u
		}
	}
	return nil
}

// planRival fixes where the rival goes next: to loot until the round time is
// up, and then to a lift. Fixing it now keeps loot that falls later out of the forecast.
func (b *Battle) planRival() {
	u := b.peacefulRival()
	if u == nil {
		return
	}
	wanted := b.f.Chests
	for _, it := range b.f.Items {
		if it.Where == state.OnGround && it.Kind != view.LootKey {
			wanted = wanted.With(it.At)
		}
	}
	if wanted.Empty() || b.f.Clock >= b.roundTime {
		wanted = b.openLifts()
	}
	b.f.RivalGoal, _ = wanted.Nearest(u.At)
}

func (b *Battle) moveRival(u *state.Unit) {
	f := &b.f
	// It works from the next tile, so that it never stands on an exit or in a chest.
	near := grid.Tile(b.f.RivalGoal).Grow().Touches(u.Size)
	open := f.Destinations(u).Less(f.Hazards().Touches(u.Size))
	way := []def.Pos{u.At}
	if !u.Pinned && b.f.Ways.Search(near.And(open.With(u.At)).Less(f.Reserved.Touches(u.Size)), open, noTiles, u.At) {
		for range f.Speed(u) {
			if next, ok := b.f.Ways.Next(u.At, b.f.RivalGoal); ok {
				u.At, way = next, append(way, next)
			}
		}
	}
	b.f.EmitWalk(u, way)
	if !near.Has(u.At) {
		return
	}
	b.rivalLoots(u, b.f.RivalGoal)
	if f.Clock >= b.roundTime && b.openLifts().Has(b.f.RivalGoal) {
		b.f.Items = slices.DeleteFunc(slices.Clone(b.f.Items), func(it state.Item) bool { return it.Where == state.OnRival })
		f.Remove(u)
		f.Emit(u, event.Event{Kind: event.RivalLeft})
	}
}

// rivalLoots has the rival take all that lies on a tile, in a chest or out.
func (b *Battle) rivalLoots(u *state.Unit, at def.Pos) {
	if b.f.Chests.Has(at) {
		b.openChest(at)
	}
	for i, it := range b.f.Items {
		if it.Where == state.OnGround && it.At == at && it.Kind != view.LootKey {
			b.move(i, state.OnRival, def.Pos{})
			b.f.Emit(u, event.Event{Kind: event.RivalTook, Text: it.Show(at).Name})
		}
	}
}
