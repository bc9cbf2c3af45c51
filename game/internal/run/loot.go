package run

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/battle"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/rng"
	"lodefall/game/view"
)

// rollFloorLoot rolls all of a floor's loot before its battle, so that nothing done there can change it.
func (r *Run) rollFloorLoot(start *battle.Start) {
	t, e := &r.content.Tuning.Loot, r.here.Encounter
	// A chest needs no victory, so it is only as rich as the floors descended make it.
	d := r.dice(r.stream(rng.Loot), r.depth()+1)
	for range e.Map.Layout.Chests {
		start.Chests = append(start.Chests, r.rollPieces(d, t.Chest.Value))
	}
	if d.floor = r.Floor; r.plan.Practice() {
		return
	}
	lean := r.rollLean(d)
	start.Drops = r.rollPieces(d, t.Drops.Value)
	if r.here.feature == withVault {
		d.floor += t.VaultDepth.Value
		start.Vault = append(r.rollPieces(d, t.Vault.Value-1), r.rollKind(d, d.prize()))
		d.floor = r.Floor
	}
	if e.Boss() == nil {
		start.Drops = slices.Concat(lean, start.Drops)
		return
	}
	d.least = def.Rarity(t.BossRarity.Value)
	for range t.BossValuables.Value {
		lean = adding(lean, r.rollKind(d, view.LootValuable))
	}
	start.Boss = adding(lean, r.rollKind(d, view.LootGear))
}

// oreOn returns the worth of each ore in a lode on a floor, in the order in which they are drilled.
// A first run has none at first.
func (r *Run) oreOn(floor int) []int {
	if r.plan.Gentle && floor < r.content.Tuning.Track.FirstLode.Value {
		return nil
	}
	t := &r.content.Tuning.Lode
	percent := (100 + t.Growth.Value*(floor-1)) * max(100+r.stat(def.StatOreWorth), 0) / 100
	ore := make([]int, clamp(t.Ore.Value+r.stat(def.StatOre), 1, t.Ore.Max))
	for i := range ore {
		ore[i] = max(r.pay((t.Worth.Value+i*t.WorthStep.Value)*percent/100), 1)
	}
	return ore
}

// rollLean rolls what the floor's lean adds to its loot. Parts and cards come with the reward instead.
func (r *Run) rollLean(d *dice) []loot.Loot {
	t := &r.content.Tuning.Loot
	var extra []loot.Loot
	switch r.leanOf(r.here.Encounter) {
	case def.LeanGold:
		extra = append(extra, loot.Loot{Kind: view.LootGold, Gold: r.pay(d.pile() * t.LeanGold.Value)})
	case def.LeanGear:
		for range t.Lean.Value {
			extra = append(extra, r.rollKind(d, view.LootGear))
		}
	case def.LeanSalves:
		extra = slices.Repeat([]loot.Loot{{Kind: view.LootSalve}}, t.Lean.Value)
	default:
	}
	return extra
}

func (r *Run) rollPieces(d *dice, n int) []loot.Loot {
	t := &r.content.Tuning.Loot
	weights := []int{
		view.LootGold: t.GoldWeight.Value, view.LootValuable: t.ValuableWeight.Value, view.LootGear: t.GearWeight.Value,
		view.LootPart: t.PartWeight.Value, view.LootSalve: t.SalveWeight.Value,
	}
	if r.plan.Practice() || r.here.Encounter.Rules.OnlyGold {
		weights = weights[:view.LootGold+1]
	}
	pieces := make([]loot.Loot, n)
	for i := range pieces {
		pieces[i] = r.rollKind(d, view.LootKind(d.Weighted(weights)))
	}
	return pieces
}

// prize picks the kind of the find that a vault is sure to hold.
func (d *dice) prize() view.LootKind {
	t := &d.content.Tuning.Loot
	if d.Below(t.GearWeight.Value+t.ValuableWeight.Value) < t.GearWeight.Value {
		return view.LootGear
	}
	return view.LootValuable
}

// rollKind rolls one piece of a kind, or Gold if the pools have none.
func (r *Run) rollKind(d *dice, kind view.LootKind) loot.Loot {
	switch {
	case kind == view.LootValuable && len(d.pool.Valuables) > 0:
		return loot.Loot{Kind: kind, Valuable: d.valuable()}
	case kind == view.LootGear && len(d.pool.Gear) > 0:
		return loot.Loot{Kind: kind, Gear: d.gear()}
	case kind == view.LootPart && len(d.pool.Parts) > 0:
		return loot.Loot{Kind: kind, Part: d.parts(1)[0]}
	case kind == view.LootSalve:
		return loot.Loot{Kind: kind}
	default:
		return loot.Loot{Kind: view.LootGold, Gold: max(r.pay(d.pile()), 1)}
	}
}

// pay scales a reward or a pile by the level's pay and the diver's luck with Gold.
func (r *Run) pay(gold int) int {
	scaled := int64(gold) * int64(r.plan.Level.Pay) * int64(max(100+r.stat(def.StatGoldFound), 0)) / (100 * 100)
	return int(min(scaled, mostAmount))
}
