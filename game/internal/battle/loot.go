package battle

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/field"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/loot"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// item is a piece of loot somewhere on the floor. All of it is there from the start.
type item struct {
	loot.Loot
	where snapshot.Where
	at    def.Pos
	// serial is the wave enemy that carries it.
	serial int16
}

// hidden reports whether the player cannot know of the item.
func (it item) hidden() bool {
	return it.where != snapshot.OnGround && it.where != snapshot.OnGuardian && it.where != snapshot.OnRival
}

func (it item) carriedBy(u *field.Unit) bool {
	switch it.where {
	case snapshot.OnWave:
		return u.Serial == it.serial
	case snapshot.OnGuardian:
		return u.Role == view.RoleGuardian
	case snapshot.OnRival:
		return u.Role == view.RoleRival
	case snapshot.OnBoss:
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
		u.Laden = u.Laden || slices.ContainsFunc(b.items, func(it item) bool { return it.hidden() && it.carriedBy(u) })
	}
}

// move puts an item elsewhere. The list is shared with other copies, so it is replaced.
func (b *Battle) move(i int, where snapshot.Where, at def.Pos) {
	b.f.Revealed = b.f.Revealed || b.items[i].hidden()
	b.items = slices.Clone(b.items)
	b.items[i].where, b.items[i].at, b.items[i].serial = where, at, 0
}

func (b *Battle) spill(at def.Pos, from func(item) bool) {
	for i, it := range b.items {
		if from(it) {
			b.move(i, snapshot.OnGround, at)
			b.f.Log.Add(event.Event{Kind: event.Dropped, Name: it.Show(at).Name, At: at})
		}
	}
}

// dropLoot leaves what the dead carried where they fell.
func (b *Battle) dropLoot() {
	for i := range b.f.Units {
		u := &b.f.Units[i]
		if !u.Dead || u.Enemy == nil || u.Health > 0 {
			continue
		}
		b.spill(u.At, func(it item) bool { return it.carriedBy(u) })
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
	b.chests = b.chests.Without(at)
	b.open("chest", snapshot.InChest, at)
}

func (b *Battle) open(name string, where snapshot.Where, at def.Pos) {
	b.f.Revealed = true
	b.f.Log.Add(event.Event{Kind: event.Opened, Name: name, At: at})
	b.spill(at, func(it item) bool { return it.where == where && it.at == at })
}

func (b *Battle) magnet() int {
	return max(b.f.Tuning.Loot.Magnet.Value+b.f.DiverStat(def.StatMagnet), 0)
}

// wants reports whether the diver would pick an item up. At the cap a salve stays where it is.
func (b *Battle) wants(it item) bool {
	return it.where == snapshot.OnGround &&
		(it.Kind != view.LootSalve || b.f.Salves < b.f.Tuning.Loot.SalveCap.Value+b.f.Stats[def.StatSalveCap])
}

// prizes returns the tiles where there is something for the diver to take.
func (b *Battle) prizes() grid.Set {
	tiles := b.chests
	if b.vault && b.key {
		tiles = tiles.With(b.f.Layout.Vault[0])
	}
	for i := range b.items {
		if b.wants(b.items[i]) {
			tiles = tiles.With(b.items[i].at)
		}
	}
	return tiles
}

// collect takes all that the magnet reaches. It runs only in the player's
// phase, so the haul cannot change while the diver is boarding a lift.
func (b *Battle) collect() {
	f := &b.f
	near := grid.Tile(f.Diver().At).Within(b.magnet())
	for b.prizes().Meets(near) {
		for at := range b.chests.And(near).All() {
			b.opened++
			b.openChest(at)
		}
		if b.vault && b.key && near.Has(f.Layout.Vault[0]) {
			b.vault, b.key = false, false
			b.opened++
			f.Tally[def.TallyVaults]++
			b.open("vault", snapshot.InVault, f.Layout.Vault[0])
		}
		left := make([]item, 0, len(b.items))
		for _, it := range b.items {
			if b.wants(it) && near.Has(it.at) {
				b.pickUp(it)
			} else {
				left = append(left, it)
			}
		}
		b.items = left
	}
}

func (b *Battle) pickUp(it item) {
	switch it.Kind {
	case view.LootSalve:
		b.f.Salves++
	case view.LootKey:
		b.key = true
	default:
		b.picked, b.haul = append(slices.Clip(b.picked), it.Loot), b.haul+it.Worth()
	}
	if b.f.Log != nil {
		b.f.Log.Add(event.Event{Kind: event.PickedUp, Name: it.Show(it.at).Name, At: it.at, Amount: it.Worth()})
	}
}
