package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/state"
	"lodefall/game/internal/viewof"
	"lodefall/game/view"
)

func (b *Battle) showUnit(u *state.Unit) view.Unit {
	f := &b.f
	v := view.Unit{
		ID: u.ID, Side: u.Side, Role: u.Role, Name: f.Name(u), At: u.At, Size: int(u.Size), Health: u.Health, MaxHealth: u.MaxHealth,
		Armour: u.Armour, Asleep: u.Asleep, Pinned: u.Pinned,
	}
	for _, s := range u.Statuses {
		v.Statuses = append(v.Statuses, viewof.Status(s.Status, s.N, u.Role == view.RoleDiver))
	}
	switch u.Role {
	case view.RoleDiver:
		v.Name, v.Look = "You", viewof.DiverLook(b.diver)
	case view.RoleAlly:
		v.Look, v.Text = viewof.Look(u.Kind), effect.AllyText(u.Kind)
	case view.RoleTower:
		if v.Text = b.designViews()[u.Design].Text; u.Level > 1 && v.Text != "" {
			v.Text = viewof.TowerText(f.Designs[u.Design], int(u.Level))
		}
		v.Tower = &view.Tower{
			Design: int(u.Design), Level: int(u.Level), Damage: f.ShotDamage(u), Reach: f.Reach(u).List(),
			UpgradeCost: f.UpgradeCost(u), Refund: f.Refund(u, 0),
		}
	default:
		v.Look, v.Intent, v.Aura = viewof.Look(u.Kind), b.showIntent(u), f.AuraTiles(u).List()
		v.After, v.Faces = f.Quarry(u).ID, f.Quarry(u).Nearest(u.At)
		v.Text = strings.TrimSpace(b.showRole(u) + " " + viewof.Enemy(u.Kind, int(u.Cycle)+1))
		if u.CarriesLoot {
			v.Text = strings.TrimSpace("Carries loot. " + v.Text)
		}
		if u.Asleep {
			v.Alarm = b.alarm(u).And(f.Ground).List()
		}
		if u.Role == view.RoleBoss {
			v.Cycle, v.Cycles = int(u.Cycle)+1, u.Kind.CycleCount(f.Tuning)
		}
	}
	return v
}

func (b *Battle) showRole(u *state.Unit) string {
	switch {
	case u.Role == view.RoleRival && u.Asleep:
		return fmt.Sprintf("Takes loot. Turns on you near an open lift if you carry over %d.", b.rivalHaul)
	case u.Role == view.RoleGuardian && b.f.Vault:
		return "Holds the vault's key."
	case u.Eaten > 0:
		return fmt.Sprintf("Has eaten %d ore.", u.Eaten)
	case b.f.Impatience(u) > 0:
		return "Has chased too long, and speeds up."
	default:
		return ""
	}
}

func (b *Battle) showIntent(u *state.Unit) *view.Intent {
	m := u.Move()
	if m == nil {
		return nil
	}
	v := &view.Intent{
		Kind: m.Kind, Damage: b.f.IntentDamage(u), Speed: b.f.Speed(u), Tiles: u.Aim.List(), Text: effect.MoveText(m),
		Name: cmp.Or(m.Name, [...]string{def.Melee: "strike", def.Aimed: "shot", def.Cast: "rest"}[m.Kind]),
	}
	if m.Kind == def.Cast && v.Text == "" {
		v.Readies = b.readies(u)
	}
	if u.Pinned {
		v.Speed = 0
	}
	if m.Kind == def.Aimed && u.Aim.Empty() {
		v.Name, v.Text = "seeks a shot", ""
	}
	return v
}

// Glance fills in the numbers that a bot judges a position by. It allocates nothing once g has been used.
func (b *Battle) Glance(g *view.Glance) {
	f := &b.f
	*g = view.Glance{
		Died: b.f.Outcome == state.Died, Lifted: b.f.Outcome == state.Lifted, Descended: b.f.Outcome == state.Descended, Won: b.f.Won, Calm: b.f.Calm,
		Turn: b.Turns(), WavesLeft: len(b.encounter.Waves) - b.f.Waves,
		Resources: f.Resources, Salves: f.Salves,
		Unseen: f.Fork.Unseen, Haul: b.f.Haul, Lode: b.glanceLode(),
		Hand: f.Hand, Laid: f.Laid, Units: g.Units[:0],
	}
	g.Units = slices.Grow(g.Units, len(f.Units))
	for i := range f.Units {
		u := &f.Units[i]
		if u.Dead && u.Role != view.RoleDiver {
			continue
		}
		// Every field is set where it lies, which saves copying it.
		g.Units = g.Units[:len(g.Units)+1]
		m := &g.Units[len(g.Units)-1]
		m.ID, m.Side, m.Role, m.At, m.Size, m.Asleep = u.ID, u.Side, u.Role, u.At, u.Size, u.Asleep
		m.Health, m.MaxHealth, m.Armour, m.Statuses = u.Health, u.MaxHealth, u.Armour, u.Statuses
		m.Design, m.Cycle, m.Def = int(u.Design), int(u.Cycle), u.Kind
		switch u.Role {
		case view.RoleTower:
			m.Damage = f.ShotDamage(u) * f.Shots(u)
		case view.RoleAlly:
			m.Damage = f.AllyDamage(u, &u.Kind.Moves[0])
		default:
			m.Damage = 0
		}
	}
}
