package battle

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/field"
	"lodefall/game/internal/grid"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// peacefulRival returns the rival while it minds its own business, or nil.
func (b *Battle) peacefulRival() *field.Unit {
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
	wanted := b.chests
	for _, it := range b.items {
		if it.where == snapshot.OnGround && it.Kind != view.LootKey {
			wanted = wanted.With(it.at)
		}
	}
	if wanted.Empty() || b.f.Clock >= b.roundTime {
		wanted = b.openLifts()
	}
	b.rivalGoal, _ = wanted.Nearest(u.At)
}

func (b *Battle) moveRival(u *field.Unit) {
	f := &b.f
	// It works from the next tile, so that it never stands on an exit or in a chest.
	near := grid.Tile(b.rivalGoal).Grow()
	open := f.Free().Less(f.Perilous())
	way := []def.Pos{u.At}
	if !u.Pinned && b.ways.Search(near.And(open.With(u.At)).Less(f.Reserved), open, noTiles, u.At) {
		for range f.Speed(u) {
			if next, ok := b.ways.Next(u.At, b.rivalGoal); ok {
				u.At, way = next, append(way, next)
			}
		}
	}
	b.tellWalk(u, way)
	if !near.Has(u.At) {
		return
	}
	b.rob(u, b.rivalGoal)
	if f.Clock >= b.roundTime && b.openLifts().Has(b.rivalGoal) {
		b.items = slices.DeleteFunc(slices.Clone(b.items), func(it item) bool { return it.where == snapshot.OnRival })
		f.Remove(u)
		f.Tell(u, event.Event{Kind: event.RivalLeft})
	}
}

// rob has the rival take all that lies on a tile, in a chest or out.
func (b *Battle) rob(u *field.Unit, at def.Pos) {
	if b.chests.Has(at) {
		b.openChest(at)
	}
	for i, it := range b.items {
		if it.where == snapshot.OnGround && it.at == at && it.Kind != view.LootKey {
			b.move(i, snapshot.OnRival, def.Pos{})
			b.f.Tell(u, event.Event{Kind: event.RivalTook, Text: it.Show(at).Name})
		}
	}
}
