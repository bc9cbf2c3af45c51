package battle

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// placeLode opens the board's lode, with the side nearest the start lit.
func (b *Battle) placeLode(ore []int, backward bool) {
	f := &b.f
	if len(f.Layout.Lode) == 0 || len(ore) == 0 {
		return
	}
	at := f.Layout.Lode[0]
	if side, ok := f.LodeSides(at).Nearest(f.Layout.Start); ok {
		f.Lode = state.Lode{State: view.LodeOpen, At: at, Lit: at.Toward(side), Backward: backward, Ore: ore}
	}
}

// endLodeRound has a diver on the lit tile drill, and seals the lode when its time is up.
func (b *Battle) endLodeRound(last bool) {
	if b.f.OnLit(b.f.Diver()) {
		b.f.Drill()
	}
	if last {
		b.f.SealLode()
	}
}

// closeLode ends the lode's last round at victory, so that keeping an enemy alive earns nothing.
func (b *Battle) closeLode() {
	if b.endLodeRound(true); b.f.Lode.State == view.LodeFalling {
		b.f.Lode.State = view.LodeSpent
	}
}

// dropOre leaves a share of what a dead enemy has eaten where it fell.
func (b *Battle) dropOre(u *state.Unit) {
	if worth := int(u.Swallowed) * b.f.Tuning.Lode.EatDrop.Value / 100; worth > 0 {
		it := state.Item{Loot: loot.Loot{Kind: view.LootOre, Gold: worth}, At: u.At}
		b.f.Items, u.Swallowed = append(slices.Clip(b.f.Items), it), 0
		b.f.Log.Add(event.Event{Kind: event.Dropped, Name: it.Show(u.At).Name, At: u.At})
	}
}

// glanceLode shows the lode, but for where it falls.
func (b *Battle) glanceLode() view.Lode {
	f := &b.f
	v := view.Lode{At: f.Lode.At, State: f.Lode.State, Ore: f.Lode.Ore, Drilled: f.Tally[def.TallyOre], Prize: b.prize}
	if f.LodeOpen() {
		v.Lit, v.Next, v.Rounds = f.Lit(), f.Lode.At.Step(f.NextLit()), max(b.lodeRounds-f.Clock, 1)
	}
	return v
}

func (b *Battle) showLode() *view.Lode {
	f := &b.f
	if f.Lode.State == view.LodeNone {
		return nil
	}
	v := b.glanceLode()
	v.FallDamage, v.FallHurt = f.FallDamage(view.SideEnemy), f.FallDamage(view.SideDiver)
	if v.State == view.LodeFalling {
		v.Falls = f.FallTiles().List()
	}
	return &v
}
