package rules

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// SummonAlly brings an ally in on the free tile nearest p. At the limit, the oldest leaves for it.
func (f *Field) SummonAlly(kind *def.Enemy, p def.Pos) {
	if f.Calm || len(f.Units) == state.MaxUnits {
		return
	}
	f.DismissAllies(max(f.Tuning.Battle.Allies.Value+f.DiverStat(def.StatAllies), 1) - 1)
	free := f.Free().Less(f.Reserved)
	if f.LodeOpen() {
		free = free.Without(f.Lit())
	}
	if at, ok := free.Nearest(p); ok {
		u := f.add(state.Unit{Role: view.RoleAlly, Kind: kind, At: at, Size: 1, Health: kind.Health, MaxHealth: kind.Health})
		f.Emit(u, event.Event{Kind: event.Summoned, Left: u.Health})
		f.Raise(def.OnSummon, u, u, 0)
	}
}

// DismissAllies sends away, with no hooks, all but the newest few.
func (f *Field) DismissAllies(keep int) {
	for i := len(f.Units) - 1; i > 0; i-- {
		if u := &f.Units[i]; u.IsAlly() {
			if keep--; keep < 0 {
				f.Remove(u)
				f.Emit(u, event.Event{Kind: event.Dissolved})
			}
		}
	}
}

// AllySpeed returns how far an ally goes with a move.
func (f *Field) AllySpeed(u *state.Unit, m *def.Move) int {
	if speed := def.Or(m.Speed, u.Kind.Speed); speed > 0 {
		return max(speed+f.Stat(u, def.StatSpeed), 0)
	}
	return 0
}

// AllyDamage returns what an ally's move deals.
func (f *Field) AllyDamage(u *state.Unit, m *def.Move) int {
	if m.Damage == 0 {
		return 0
	}
	return max(m.Damage+f.Stat(u, def.StatDamage), 0)
}

// AllyActs has an ally go for the nearest enemy and make a move.
func (f *Field) AllyActs(u *state.Unit, m *def.Move) {
	f.Advance(u, f.AllySpeed(u, m))
	foe := f.nearestFoe(u)
	if u.Dead || foe == nil || m.Kind == def.Melee && u.Distance(foe) > 1 {
		return
	}
	if m.Kind == def.Cast {
		f.Emit(u, event.Event{Kind: event.Cast, Text: m.Name})
	} else if f.Log != nil {
		f.Emit(u, event.Event{Kind: event.Struck, Text: m.Name, Tiles: []def.Pos{foe.Nearest(u.At)}})
	}
	if m.Damage > 0 {
		f.Hurt(foe, Blow{By: u, Cause: u.Kind.Name, Amount: f.AllyDamage(u, m), Direct: true})
	}
	f.queueMove(u, m.Effects, foe)
	f.queueMove(u, m.After, foe)
}

// nearestFoe returns the awake enemy nearest a unit, or nil. The earliest wins a tie.
func (f *Field) nearestFoe(u *state.Unit) (nearest *state.Unit) {
	for i := range f.Units {
		if foe := &f.Units[i]; foe.IsAwake() && (nearest == nil || u.Distance(foe) < u.Distance(nearest)) {
			nearest = foe
		}
	}
	return nearest
}
