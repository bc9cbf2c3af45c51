// Package loot holds what can lie on a floor. A run rolls it, a battle drops
// it and has it picked up, and the run takes it back.
package loot

import (
	"fmt"

	"lodefall/game/def"
	"lodefall/game/view"
)

// Loot is one piece. Kind says which field counts; ore uses Gold, and a salve and a key need none.
type Loot struct {
	Kind     view.LootKind `json:"kind"`
	Gold     int           `json:"gold,omitempty"`
	Valuable *def.Valuable `json:"valuable,omitempty"`
	Gear     *def.Gear     `json:"gear,omitempty"`
	Part     def.Piece     `json:"part,omitzero"`
}

// Show returns the piece as the player sees it.
func (l Loot) Show(at def.Pos) view.Loot {
	v := view.Loot{Kind: l.Kind, At: at, Worth: l.Worth()}
	switch l.Kind {
	case view.LootGold:
		v.Name = fmt.Sprintf("%d Gold", l.Gold)
	case view.LootOre:
		v.Name = fmt.Sprintf("ore worth %d", l.Gold)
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

// Valid reports whether the piece holds what its kind says.
func (l Loot) Valid() bool {
	return l.Kind <= view.LootOre && (l.Kind == view.LootValuable) == (l.Valuable != nil) &&
		(l.Kind == view.LootGear) == (l.Gear != nil) && (l.Kind == view.LootPart) == (l.Part.Part != nil)
}
