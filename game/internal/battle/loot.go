package battle

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// hidden reports whether the player cannot know of the item.
func hidden(it state.Item) bool {
	return it.Where != state.OnGround && it.Where != state.OnGuardian && it.Where != state.OnRival
}

func carries(u *state.Unit, it state.Item) bool {
	switch it.Where {
	case state.OnWave:
		return u.Serial == it.Serial
	case state.OnGuardian:
		return u.Role == view.RoleGuardian
	case state.OnRival:
		return u.Role == view.RoleRival
	case state.OnBoss:
		return u.Role == view.RoleBoss
	default:
		return false
	}
}

// markCarriers shows which enemies hold hidden loot. Were that a secret, killing
// one with none would tell the player something, and no kill could be undone.
func (b *Battle) markCarriers() {
	for i := range b.f.Units {
		u := &b.f.Units[i]
		u.CarriesLoot = u.CarriesLoot || slices.ContainsFunc(b.f.Items, func(it state.Item) bool { return hidden(it) && carries(u, it) })
	}
}

// move puts an item elsewhere. The list is shared with other copies, so it is replaced.
func (b *Battle) move(i int, where state.Where, at def.Pos) {
	b.f.Revealed = b.f.Revealed || hidden(b.f.Items[i])
	b.f.Items = slices.Clone(b.f.Items)
	b.f.Items[i].Where, b.f.Items[i].At, b.f.Items[i].Serial = where, at, 0
}

func (b *Battle) dropItems(at def.Pos, from func(state.Item) bool) {
	for i, it := range b.f.Items {
		if from(it) {
			b.move(i, state.OnGround, at)
			b.f.Log.Add(event.Event{Kind: event.Dropped, Name: it.Show(at).Name, At: at})
		}
	}
}

// dropLoot leaves what the dead carried where they fell.
func (b *Battle) dropLoot() {
	for i := range b.f.Units {
		u := &b.f.Units[i]
		if !u.Dead || u.Side != view.SideEnemy || u.Health > 0 {
			continue
		}
		b.dropItems(u.At, func(it state.Item) bool { return carries(u, it) })
		b.dropOre(u)
		b.f.Unbury()
		switch u.Role {
		case view.RoleBoss:
			b.f.Tally[def.TallyBosses]++
		case view.RoleRival:
			b.f.Tally[def.TallyRivals]++
		default:
		}
	}
}

func (b *Battle) openChest(at def.Pos) {
	b.f.Chests = b.f.Chests.Without(at)
	b.open("chest", state.InChest, at)
}

func (b *Battle) open(name string, where state.Where, at def.Pos) {
	b.f.Revealed = true
	b.f.Log.Add(event.Event{Kind: event.Opened, Name: name, At: at})
	b.dropItems(at, func(it state.Item) bool { return it.Where == where && it.At == at })
}

func (b *Battle) magnet() int {
	return max(b.f.Tuning.Loot.Magnet.Value+b.f.DiverStat(def.StatMagnet), 0)
}

// wants reports whether the diver would pick an item up. At the cap a salve stays where it is.
func (b *Battle) wants(it state.Item) bool {
	return it.Where == state.OnGround &&
		(it.Kind != view.LootSalve || b.f.Salves < b.f.Tuning.Loot.SalveCap.Value+b.f.Stats[def.StatSalveCap])
}

// lootTiles returns the tiles where there is something for the diver to take.
func (b *Battle) lootTiles() grid.Set {
	tiles := b.f.Chests
	if b.f.Vault && b.f.Key {
		tiles = tiles.With(b.f.Layout.Vault[0])
	}
	for i := range b.f.Items {
		if b.wants(b.f.Items[i]) {
			tiles = tiles.With(b.f.Items[i].At)
		}
	}
	return tiles
}

// collect takes all that the magnet reaches. It runs only in the player's
// phase, so the haul cannot change while the diver is boarding a lift.
func (b *Battle) collect() {
	f := &b.f
	near := grid.Tile(f.Diver().At).Within(b.magnet())
	for b.lootTiles().Meets(near) {
		for at := range b.f.Chests.And(near).All() {
			b.openChest(at)
		}
		if b.f.Vault && b.f.Key && near.Has(f.Layout.Vault[0]) {
			b.f.Vault, b.f.Key = false, false
			f.Tally[def.TallyVaults]++
			b.open("vault", state.InVault, f.Layout.Vault[0])
		}
		left := make([]state.Item, 0, len(b.f.Items))
		for _, it := range b.f.Items {
			if b.wants(it) && near.Has(it.At) {
				b.pickUp(it)
			} else {
				left = append(left, it)
			}
		}
		b.f.Items = left
	}
}

func (b *Battle) pickUp(it state.Item) {
	switch it.Kind {
	case view.LootSalve:
		b.f.Salves++
	case view.LootKey:
		b.f.Key = true
	default:
		b.f.Take(it.Loot)
	}
	if b.f.Log != nil {
		b.f.Log.Add(event.Event{Kind: event.PickedUp, Name: it.Show(it.At).Name, At: it.At, Amount: it.Worth()})
	}
}
