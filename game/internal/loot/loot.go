// Package loot holds what can lie on a floor. A run rolls it, a battle drops
// it and has it picked up, and the run takes it back.
package loot

import (
	"fmt"

	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Loot is one piece. Kind says which field counts; a salve and a key need none.
type Loot struct {
	Kind     view.LootKind
	Gold     int
	Valuable *def.Valuable
	Gear     *def.Gear
	Part     def.Piece
}

// Show returns the piece as the player sees it.
func (l Loot) Show(at def.Pos) view.Loot {
	v := view.Loot{Kind: l.Kind, At: at, Worth: l.Worth()}
	switch l.Kind {
	case view.LootGold:
		v.Name = fmt.Sprintf("%d Gold", l.Gold)
	case view.LootValuable:
		v.Name, v.Rarity = l.Valuable.Name, l.Valuable.Rarity
	case view.LootGear:
		v.Name, v.Rarity = l.Gear.Name, l.Gear.Rarity
	case view.LootPart:
		v.Name, v.Rarity = l.Part.Part.Name, l.Part.Rarity
	case view.LootSalve:
		v.Name = "a salve"
	default:
		v.Name = "the vault key"
	}
	return v
}

// Worth returns what the piece adds to the haul.
func (l Loot) Worth() int {
	switch l.Kind {
	case view.LootValuable:
		return l.Valuable.Price
	case view.LootGear:
		return l.Gear.Price
	default:
		return l.Gold
	}
}

// Snapshot returns the piece as it is stored.
func (l Loot) Snapshot() snapshot.Loot {
	s := snapshot.Loot{Kind: l.Kind, Gold: l.Gold, Rarity: l.Part.Rarity}
	switch l.Kind {
	case view.LootValuable:
		s.ID = l.Valuable.ID
	case view.LootGear:
		s.ID = l.Gear.ID
	case view.LootPart:
		s.ID = l.Part.Part.ID
	default:
	}
	return s
}

// Restore reads a stored piece.
func Restore(c *def.Content, s snapshot.Loot, r *snapshot.Reader) Loot {
	l := Loot{Kind: s.Kind, Gold: r.Count("loot Gold", s.Gold)}
	switch s.Kind {
	case view.LootValuable:
		l.Valuable = snapshot.Find(r, "valuable", c.Valuables, s.ID)
	case view.LootGear:
		l.Gear = snapshot.Find(r, "gear", c.Gear, s.ID)
	case view.LootPart:
		l.Part = def.Piece{Part: snapshot.Find(r, "part", c.Parts, s.ID), Rarity: s.Rarity}
	default:
		r.Require(s.Kind <= view.LootKey, "loot is a container")
	}
	return l
}
