package rules

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/state"
)

// Quarry returns what an enemy faces and goes for. Once that is gone, it is the diver.
// What stands in for the lode or the lit tile is good until the next call.
func (f *Field) Quarry(u *state.Unit) *state.Unit {
	switch {
	case u.After > event.Diver:
		if quarry := f.Unit(u.After); quarry != nil && !quarry.Dead {
			return quarry
		}
	case u.After == event.Lode && f.LodeOpen():
		f.place.ID, f.place.At, f.place.Size = event.Lode, f.Lode.At, 1
		return &f.place
	case u.After == event.Light && f.LodeOpen() && f.UnitAt(f.Lit()) == nil:
		f.place.ID, f.place.At, f.place.Size = event.Light, f.Lit(), 1
		return &f.place
	}
	return f.Diver()
}

// Victim returns whom an enemy's move is aimed at: what it is after, if it would hurt that, or else the diver.
func (f *Field) Victim(u *state.Unit) *state.Unit {
	if quarry := f.Quarry(u); quarry.ID > 0 && quarry.Side != u.Side {
		return quarry
	}
	return f.Diver()
}

// ChooseQuarry settles what an enemy is after, for the move that it intends. The earliest unit wins a tie.
func (f *Field) ChooseQuarry(u *state.Unit) {
	hunts, m := u.Kind.Hunts, u.Move()
	if m != nil {
		hunts = def.Or(m.Hunts, hunts)
	}
	switch u.After = event.Diver; {
	case hunts == def.HuntTowers:
		f.goAfter(u, (*state.Unit).IsTower, func(t *state.Unit) int { return -u.Distance(t) })
	case hunts == def.HuntDiver:
		lures := func(t *state.Unit) bool {
			return (t.IsTower() || t.IsAlly()) && u.Distance(t) <= f.Stat(t, def.StatLure)
		}
		f.goAfter(u, lures, func(t *state.Unit) int { return -u.Distance(t) })
	case m != nil && m.Kind == def.Aimed: // it faces where it shoots
	case hunts == def.HuntLode:
		u.After = event.Lode
	case hunts == def.HuntLight:
		u.After = event.Light
	case hunts == def.HuntAllies:
		leads := func(ally *state.Unit) bool { return ally.IsAwake() && ally.Kind.Hunts != def.HuntAllies && ally != u }
		f.goAfter(u, leads, func(ally *state.Unit) int { return ally.MaxHealth })
	}
}

// goAfter sends an enemy after the unit that scores best, among those that pass a test.
func (f *Field) goAfter(u *state.Unit, test func(*state.Unit) bool, score func(*state.Unit) int) {
	var best *state.Unit
	for i := range f.Units {
		if other := &f.Units[i]; test(other) && (best == nil || score(other) > score(best)) {
			best, u.After = other, other.ID
		}
	}
}
