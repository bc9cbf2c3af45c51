package battle

import (
	"cmp"
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
	"lodefall/game/internal/viewof"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// View returns what the player can see of the floor, with the forecast.
func (b *Battle) View() *view.Battle {
	f := &b.f
	v := &view.Battle{
		Name: b.encounter.Name, Width: f.Layout.Width, Height: f.Layout.Height,
		Terrain: b.showTerrain(), Gates: b.showGates(), Exits: b.showExits(), Loot: b.showLoot(), Lode: b.showLode(),
		Turn: b.Turns(), Victory: b.encounter.Victory, Rounds: b.encounter.Rounds,
		Wave: b.f.Waves, Waves: len(b.encounter.Waves), NextWave: b.nextWave(), Won: b.f.Won, Calm: b.f.Calm,
		Resources: b.showResources(), Energy: f.Purse(def.PayCards).Amount, MaxEnergy: f.Income(f.Purse(def.PayCards).Resource),
		Steps: f.Purse(def.PaySteps).Amount, DashIn: b.dashIn(),
		DashRange: b.dashRange(), BuildRange: b.buildRange(), WakeRange: b.wakeRange(), TowerLimit: f.TowerLimit(),
		Coin: f.Purse(def.PayTowers).Amount, Salves: f.Salves, SalveHeal: b.salveHeal(), Key: b.f.Key,
		Draw: names(f.Draw), Discard: names(f.Discard), Gone: names(f.Gone),
		Designs: b.showDesigns(), Hold: f.Hold, Forecast: b.forecast(),
	}
	for _, c := range b.encounter.Conditions {
		term := viewof.Held(def.Held{Name: c.Name, Passive: &c.Passive, Rank: 1})
		term.Harmful = c.Harmful
		v.Conditions = append(v.Conditions, term)
	}
	v.Units = make([]view.Unit, 0, len(f.Units))
	for i := range f.Units {
		if u := &f.Units[i]; !u.Dead || u.Role == view.RoleDiver {
			v.Units = append(v.Units, b.showUnit(u))
		}
	}
	b.showCards(v)
	return v
}

// dashIn returns the turns until the dash is ready, whatever pays for it.
func (b *Battle) dashIn() int {
	h := b.f.Purse(def.PayDash)
	if h.Resource.Refill == def.RefillCooldown {
		return h.Amount
	}
	lacking, income := max(b.dashPrice()-h.Amount, 0), max(b.f.Income(h.Resource), 1)
	return (lacking + income - 1) / income
}

func (b *Battle) showResources() []view.Resource {
	out := make([]view.Resource, len(b.f.Resources))
	for i, h := range b.f.Resources {
		r := h.Resource
		out[i] = view.Resource{ID: r.ID, Name: r.Name, Text: r.Text, Pays: r.Pays, Refill: r.Refill, Amount: h.Amount, Income: b.f.Income(r), Most: r.Most}
	}
	return out
}

func names(cards []*def.Card) []string {
	out := lists.Map(cards, func(c *def.Card) string { return c.Name })
	slices.Sort(out)
	return out
}

// showDesigns shows the designs with what the diver's statuses add to them.
func (b *Battle) showDesigns() []view.Design {
	f := &b.f
	designs := slices.Clone(b.designViews())
	for i := range designs {
		d := &designs[i]
		d.Cost, d.Health = f.BuildCost(i), max(f.DesignStat(i, def.StatTowerHealth), 1)
		d.Damage = f.ShotDamage(&state.Unit{Role: view.RoleTower, Design: int16(i), Level: 1})
		d.Crit = tower.Crit(f.Content, d.Damage, f.DesignStat(i, def.StatFlankDamage))
	}
	return designs
}

func (b *Battle) showTerrain() []view.Terrain {
	var kinds []view.Laid
	var out []view.Terrain
	for p := range b.f.Board.All() {
		t := b.f.TerrainAt(p)
		if t == nil {
			continue
		}
		kind := view.Laid{Terrain: t}
		if i := slices.IndexFunc(b.f.Laid, func(l view.Laid) bool { return l.At == p }); i >= 0 {
			kind.Turns = b.f.Laid[i].Turns
		}
		i := slices.Index(kinds, kind)
		if i < 0 {
			i, kinds = len(kinds), append(kinds, kind)
			out = append(out, view.Terrain{
				Term:  viewof.Terrain(t),
				Look:  view.Look{Glyph: t.Glyph, Letter: cmp.Or(t.Letter, t.Symbol), Colour: t.Colour},
				Solid: t.Solid, Opaque: t.Opaque, Hurts: !t.Solid && b.f.Hazards().Has(p), Turns: int(kind.Turns),
			})
		}
		out[i].Tiles = append(out[i].Tiles, p)
	}
	return out
}

func (b *Battle) showGates() []view.Gate {
	gates := make([]view.Gate, len(b.f.Layout.Gates))
	for i, at := range b.f.Layout.Gates {
		gates[i].At = at
		for _, w := range b.f.Waiting {
			if w.Gate == at {
				gates[i].Waiting = append(gates[i].Waiting, w.Kind.Name)
			}
		}
		if b.nextWave() != 1 {
			continue
		}
		for n, e := range b.encounter.Waves[b.f.Waves].Enemies {
			if b.gateOf(n) == at {
				gates[i].Coming = append(gates[i].Coming, e.Name)
			}
		}
	}
	return gates
}

func (b *Battle) showExits() []view.Exit {
	exits := make([]view.Exit, len(b.exits))
	for i, e := range b.exits {
		exits[i] = view.Exit{Kind: e.kind, At: e.at, State: b.stateOf(e)}
		switch {
		case e.kind != view.TimedLift:
		case exits[i].State == view.ExitDue:
			exits[i].Turns = e.arrives - b.f.Clock
		case exits[i].State == view.ExitOpen:
			exits[i].Turns = e.closes - b.f.Clock
		}
	}
	return exits
}

func (b *Battle) showLoot() []view.Loot {
	var out []view.Loot
	for at := range b.f.Chests.All() {
		out = append(out, view.Loot{Kind: view.LootChest, At: at, Name: "a chest"})
	}
	if b.f.Vault {
		out = append(out, view.Loot{Kind: view.LootVault, At: b.f.Layout.Vault[0], Name: "the vault"})
	}
	for _, it := range b.f.Items {
		if it.Where == state.OnGround {
			out = append(out, it.Show(it.At))
		}
	}
	return out
}
